#include "server/transport/line.hpp"

#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/post.hpp>
#include <span>

namespace crowdsnake::server {
namespace asio = boost::asio;
using boost::system::error_code;
namespace {

error_code last_error() { return {errno, boost::system::system_category()}; }

}  // namespace

struct Poller::State {
  asio::posix::basic_stream_descriptor<Line::executor_type> epoll;
  std::array<epoll_event, 4096> events{};
  bool waiting = false;
};

Poller::Poller(EventLoop& loop)
    : loop_(loop),
      state_(std::make_shared<State>(State{{loop.context().get_executor(), epoll_create1(EPOLL_CLOEXEC)}})) {
  loop.set_express(EventLoop::Express{[this] { dispatch(); }, [this] { wait(); }});
}

Poller::~Poller() { loop_.set_express(std::nullopt); }

void Poller::wait() {
  if (std::exchange(state_->waiting, true)) return;
  state_->epoll.async_wait(asio::posix::descriptor_base::wait_read, [alive = std::weak_ptr{state_}](error_code) {
    if (const auto state = alive.lock()) state->waiting = false;
  });
}

// A line that another's handler closes lives on until the loop runs its pending handlers, so these pointers hold.
void Poller::dispatch() {
  auto& events = state_->events;
  const int count = epoll_wait(state_->epoll.native_handle(), events.data(), static_cast<int>(events.size()), 0);
  for (const epoll_event& event : std::span{events}.first(std::max(count, 0))) {
    static_cast<Line*>(event.data.ptr)->on_ready(event.events);
  }
}

Line::Line(Poller& poller, int socket, std::function<void()> ending)
    : socket_(socket), executor_(poller.state_->epoll.get_executor()), ending_(std::move(ending)) {
  epoll_event interest{EPOLLIN | EPOLLOUT | EPOLLRDHUP | EPOLLET, {this}};
  if (epoll_ctl(poller.state_->epoll.native_handle(), EPOLL_CTL_ADD, socket, &interest) != 0) close();
}

Line::~Line() {
  if (socket_ >= 0) ::close(socket_);
}

void Line::close() {
  if (socket_ < 0) return;
  ::close(std::exchange(socket_, -1));
  // From now on every read fails at once.
  readable_ = hung_up_ = true;
  if (reader_) finish_later(std::move(reader_), asio::error::operation_aborted, 0);
  if (const auto blocked = std::move(blocked_))
    finish_later(std::move(blocked->done), asio::error::operation_aborted, 0);
}

void Line::tear_down(Completion done) {
  ending_();
  shutdown(socket_, SHUT_WR);
  discard_rest(std::move(done));
}

void Line::discard_rest(Completion done) {
  thread_local std::array<char, 4096> bin;
  read(asio::buffer(bin), [this, done = std::move(done)](error_code error, std::size_t /*size*/) mutable {
    error ? done({}, 0) : discard_rest(std::move(done));
  });
}

void Line::read(asio::mutable_buffer buffer, Completion done) {
  read_buffer_ = buffer;
  if (!readable_) {
    reader_ = std::move(done);
    return;
  }
  asio::post(executor_, [this, done = std::move(done)]() mutable { read_now(std::move(done)); });
}

void Line::read_now(Completion done) {
  const ssize_t size = recv(socket_, read_buffer_.data(), read_buffer_.size(), MSG_DONTWAIT);
  // The end of the stream brings no event of its own when it came along with the last data.
  readable_ = hung_up_ || size == static_cast<ssize_t>(read_buffer_.size());
  if (size > 0) return done({}, size);
  if (size < 0 && errno == EAGAIN) {
    readable_ = false;
    reader_ = std::move(done);
    return;
  }
  readable_ = hung_up_ = true;
  done(size == 0 ? error_code{asio::error::eof} : last_error(), 0);
}

void Line::write(const Pieces& pieces, Completion done) {
  std::array<iovec, Pieces::static_capacity> vectors;
  std::ranges::transform(pieces, vectors.begin(), [](asio::const_buffer piece) {
    return iovec{const_cast<void*>(piece.data()), piece.size()};
  });
  msghdr message{};
  message.msg_iov = vectors.data();
  message.msg_iovlen = pieces.size();
  const ssize_t size = sendmsg(socket_, &message, MSG_DONTWAIT | MSG_NOSIGNAL);
  if (size < 0 && errno == EAGAIN) {
    blocked_ = std::make_unique<BlockedWrite>(BlockedWrite{pieces, std::move(done)});
  } else {
    const error_code error = size < 0 ? last_error() : error_code{};
    finish_later(std::move(done), error, std::max<ssize_t>(size, 0));
  }
}

void Line::finish_later(Completion done, error_code error, std::size_t size) {
  asio::post(executor_, [done = std::move(done), error, size]() mutable { done(error, size); });
}

void Line::on_ready(std::uint32_t events) {
  if ((events & (EPOLLRDHUP | EPOLLHUP | EPOLLERR)) != 0) hung_up_ = true;
  if (blocked_ && (events & (EPOLLOUT | EPOLLHUP | EPOLLERR)) != 0) {
    const auto blocked = std::move(blocked_);
    write(blocked->pieces, std::move(blocked->done));
  }
  if ((events & EPOLLIN) == 0 && !hung_up_) return;
  readable_ = true;
  if (reader_) read_now(std::move(reader_));
}

}  // namespace crowdsnake::server

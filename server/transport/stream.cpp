#include "server/transport/stream.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <boost/asio/post.hpp>

#include "server/transport/poller.hpp"
#include "server/transport/prefetch.hpp"

namespace crowdsnake::server {
namespace asio = boost::asio;
using boost::system::error_code;
namespace {

#ifdef MSG_MORE
constexpr int more_flag = MSG_MORE;
#else
constexpr int more_flag = 0;
#endif

error_code system_error(int number) { return {number, boost::system::system_category()}; }

}  // namespace

Stream::Stream(Poller& poller, int socket)
    : socket_(socket), readable_(true), executor_(poller.loop().context().get_executor()) {
  if (!poller.add(socket_, *this)) close();
}

Stream::Stream(Poller& poller, Stream&& upgraded, std::function<void()> ending)
    : socket_(std::exchange(upgraded.socket_, -1)),
      express_(true),
      executor_(upgraded.executor_),
      ending_(std::move(ending)) {
  if (!poller.hand_over(socket_, *this)) close();
}

Stream::~Stream() {
  if (socket_ >= 0) ::close(socket_);
}

void Stream::close() {
  if (socket_ < 0) return;
  ::close(std::exchange(socket_, -1));
  // From now on every read fails at once.
  readable_ = hung_up_ = true;
  if (reader_) finish_later(std::move(reader_), asio::error::operation_aborted, 0);
  if (const auto blocked = std::move(blocked_))
    finish_later(std::move(blocked->done), asio::error::operation_aborted, 0);
}

void Stream::tear_down(Completion done) {
  if (ending_) ending_();
  shutdown(socket_, SHUT_WR);
  discard_rest(std::move(done));
}

void Stream::discard_rest(Completion done) {
  thread_local std::array<char, 4096> bin;
  read(asio::buffer(bin), [this, done = std::move(done)](error_code error, std::size_t /*size*/) mutable {
    error ? done({}, 0) : discard_rest(std::move(done));
  });
}

void Stream::read(asio::mutable_buffer buffer, Completion done) {
  read_buffer_ = buffer;
  if (readable_) return read_soon(std::move(done));
  reader_ = std::move(done);
}

void Stream::read_soon(Completion done) {
  asio::post(executor_, [this, done = std::move(done)]() mutable {
    reader_ = std::move(done);
    receive();
    deliver();
  });
}

void Stream::receive() {
  const ssize_t size = recv(socket_, read_buffer_.data(), read_buffer_.size(), MSG_DONTWAIT);
  if (size < 0 && errno == EAGAIN) {
    readable_ = false;
    return;
  }
  received_ = size < 0 ? -errno : size;
  hung_up_ = hung_up_ || size <= 0;
  // The end of the stream brings no event of its own when it came along with the last data.
  readable_ = hung_up_ || size == static_cast<ssize_t>(read_buffer_.size());
}

void Stream::deliver() {
  const auto result = std::exchange(received_, std::nullopt);
  if (!result || !reader_) return;
  Completion done = std::move(reader_);
  if (*result > 0) return done({}, *result);
  done(*result == 0 ? error_code{asio::error::eof} : system_error(static_cast<int>(-*result)), 0);
}

void Stream::write(const Pieces& pieces, Completion done) {
  std::array<iovec, Pieces::static_capacity> vectors;
  std::ranges::transform(pieces, vectors.begin(), [](asio::const_buffer piece) {
    return iovec{const_cast<void*>(piece.data()), piece.size()};
  });
  msghdr message{};
  message.msg_iov = vectors.data();
  message.msg_iovlen = pieces.size();
  const ssize_t size =
      sendmsg(socket_, &message, MSG_DONTWAIT | MSG_NOSIGNAL | (std::exchange(more_, false) ? more_flag : 0));
  if (size < 0 && errno == EAGAIN) {
    blocked_ = std::make_unique<BlockedWrite>(BlockedWrite{pieces, std::move(done)});
  } else if (size >= 0 && written_ != nullptr) {
    *std::exchange(written_, nullptr) = {std::move(done), static_cast<std::size_t>(size)};
  } else {
    const error_code error = size < 0 ? system_error(errno) : error_code{};
    finish_later(std::move(done), error, std::max<ssize_t>(size, 0));
  }
}

void Stream::finish_later(Completion done, error_code error, std::size_t size) {
  asio::post(executor_, [done = std::move(done), error, size]() mutable { done(error, size); });
}

// Beast keeps a stream's state right after its line, and on both sides of its read buffer.
void Stream::prefetch_read() const {
  const auto buffer_size = static_cast<std::ptrdiff_t>(read_buffer_.size());
  prefetch(reader_.address(), 0, 128);
  prefetch(readers_[0], 0, 192);
  prefetch(readers_[1], 0, 0);
  prefetch(read_buffer_.data(), -256, 0);
  prefetch(read_buffer_.data(), buffer_size, buffer_size + 320);
  prefetch(this, -64, 256);
}

void Stream::on_ready(Readiness readiness) {
  hung_up_ = hung_up_ || readiness.hung_up;
  if (blocked_ && readiness.writable) {
    const auto blocked = std::move(blocked_);
    write(blocked->pieces, std::move(blocked->done));
  }
  if (!readiness.readable && !hung_up_) return;
  readable_ = true;
  if (reader_) express_ ? receive() : read_soon(std::move(reader_));
}

}  // namespace crowdsnake::server

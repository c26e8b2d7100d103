#include "server/transport/epoll/socket_set.hpp"

#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <boost/asio/posix/stream_descriptor.hpp>

#include "server/schedule/prefetch.hpp"
#include "server/transport/epoll/tcp_socket.hpp"

namespace crowdsnake::server {
namespace asio = boost::asio;
using boost::system::error_code;
namespace {

// The state of this many phones fits in the first-level cache, beside the kernel's work on their sockets.
constexpr int group_size = 24;

// Any more are served in the next batch.
constexpr std::size_t most_events = 4096;

bool control(int epoll, int operation, int descriptor, TcpSocket& socket) {
  epoll_event interest{EPOLLIN | EPOLLOUT | EPOLLRDHUP | EPOLLET, {&socket}};
  return epoll_ctl(epoll, operation, descriptor, &interest) == 0;
}

TcpSocket& socket_of(const epoll_event& event) { return *static_cast<TcpSocket*>(event.data.ptr); }

// A phone's state leaves the cache between two of its votes. Fetched for several phones at once, the misses overlap.
// All reads then come before all handlers, so that neither pushes the other's code out.
void serve_group(std::span<const epoll_event> events) {
  for (const epoll_event& event : events) prefetch(bytes_of(socket_of(event)));
  for (const epoll_event& event : events) socket_of(event).prefetch_reader();
  for (const epoll_event& event : events) {
    socket_of(event).on_ready({.readable = (event.events & EPOLLIN) != 0,
                               .writable = (event.events & (EPOLLOUT | EPOLLHUP | EPOLLERR)) != 0,
                               .hung_up = (event.events & (EPOLLRDHUP | EPOLLHUP | EPOLLERR)) != 0});
  }
  for (const epoll_event& event : events) socket_of(event).warm_up_shortcut();
  for (const epoll_event& event : events) socket_of(event).deliver();
}

}  // namespace

AcceptedSocket::~AcceptedSocket() {
  if (descriptor_ >= 0) close(descriptor_);
}

void Arrivals::await(std::function<void()> ready) {
  acceptor_.async_wait(Acceptor::wait_read, [ready = std::move(ready)](error_code /*error*/) { ready(); });
}

// Not through Asio, which would put each socket into its own epoll set only to take it out again.
AcceptedSocket Arrivals::accept(asio::ip::tcp::endpoint& peer, error_code& error) {
  auto size = static_cast<socklen_t>(peer.capacity());
  const int descriptor = ::accept(acceptor_.native_handle(), peer.data(), &size);
  error.assign(descriptor < 0 ? errno : 0, boost::system::system_category());
  return AcceptedSocket{descriptor};
}

struct SocketSet::State {
  explicit State(EventLoop& loop) : watched(loop.context()) {}

  asio::posix::basic_stream_descriptor<Executor> watched;  // holds the set only while the loop may sleep
  std::array<epoll_event, most_events> events{};
  bool waiting = false;
};

SocketSet::SocketSet(EventLoop& loop)
    : loop_(loop), epoll_(epoll_create1(EPOLL_CLOEXEC)), state_(std::make_shared<State>(loop)) {
  if (epoll_ < 0) throw std::system_error(errno, std::generic_category(), "Cannot watch sockets");
  loop.set_priority_sockets(this);
}

SocketSet::~SocketSet() {
  loop_.set_priority_sockets(nullptr);
  disable_wakeups();
  close(epoll_);
}

bool SocketSet::add(int descriptor, TcpSocket& socket) const {
  return control(epoll_, EPOLL_CTL_ADD, descriptor, socket);
}

bool SocketSet::hand_over(int descriptor, TcpSocket& socket) const {
  return control(epoll_, EPOLL_CTL_MOD, descriptor, socket);
}

// A socket that another's handler closes lives on until the loop runs its pending handlers, so these pointers hold.
void SocketSet::serve_ready() {
  auto& events = state_->events;
  const int count = epoll_wait(epoll_, events.data(), static_cast<int>(events.size()), 0);
  for (int first = 0; first < count; first += group_size) {
    serve_group(std::span{events}.subspan(first, std::min(group_size, count - first)));
  }
}

void SocketSet::enable_wakeups() {
  if (state_->waiting) return;
  state_->waiting = true;
  if (!state_->watched.is_open()) state_->watched.assign(epoll_);
  state_->watched.async_wait(asio::posix::descriptor_base::wait_read, [alive = std::weak_ptr{state_}](error_code) {
    if (const auto state = alive.lock()) state->waiting = false;
  });
}

void SocketSet::disable_wakeups() {
  if (state_->watched.is_open()) state_->watched.release();
}

}  // namespace crowdsnake::server

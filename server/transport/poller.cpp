#include "server/transport/poller.hpp"

#include <sys/epoll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <span>

#include "server/transport/prefetch.hpp"
#include "server/transport/stream.hpp"

namespace crowdsnake::server {
namespace asio = boost::asio;
namespace {

constexpr int group_size = 24;

bool control(int set, int operation, int socket, Stream& line) {
  epoll_event interest{EPOLLIN | EPOLLOUT | EPOLLRDHUP | EPOLLET, {&line}};
  return epoll_ctl(set, operation, socket, &interest) == 0;
}

Stream& line_of(const epoll_event& event) { return *static_cast<Stream*>(event.data.ptr); }

// A phone's state leaves the cache between two of its votes. Fetched for several phones at once, the misses overlap.
// All reads then come before all handlers, so that neither pushes the other's code out.
void serve_group(std::span<const epoll_event> events) {
  for (const epoll_event& event : events) prefetch(&line_of(event), 0, 64);
  for (const epoll_event& event : events) line_of(event).prefetch_read();
  for (const epoll_event& event : events) {
    line_of(event).on_ready({.readable = (event.events & EPOLLIN) != 0,
                             .writable = (event.events & (EPOLLOUT | EPOLLHUP | EPOLLERR)) != 0,
                             .hung_up = (event.events & (EPOLLRDHUP | EPOLLHUP | EPOLLERR)) != 0});
  }
  for (const epoll_event& event : events) line_of(event).deliver();
}

}  // namespace

struct Poller::State {
  explicit State(EventLoop& loop) : watched(loop.context()) {}

  asio::posix::basic_stream_descriptor<Stream::executor_type> watched;  // holds the set only while the loop may sleep
  std::array<epoll_event, 4096> events{};
  bool waiting = false;
};

Poller::Poller(EventLoop& loop)
    : loop_(loop), set_(epoll_create1(EPOLL_CLOEXEC)), state_(std::make_shared<State>(loop)) {
  if (set_ < 0) throw std::system_error(errno, std::generic_category(), "Cannot watch sockets");
  loop.set_express(this);
}

Poller::~Poller() {
  loop_.set_express(nullptr);
  look_away();
  close(set_);
}

bool Poller::add(int socket, Stream& line) const { return control(set_, EPOLL_CTL_ADD, socket, line); }

bool Poller::hand_over(int socket, Stream& line) const { return control(set_, EPOLL_CTL_MOD, socket, line); }

// A line that another's handler closes lives on until the loop runs its pending handlers, so these pointers hold.
void Poller::serve() {
  auto& events = state_->events;
  const int count = epoll_wait(set_, events.data(), static_cast<int>(events.size()), 0);
  for (int first = 0; first < count; first += group_size) {
    serve_group(std::span{events}.subspan(first, std::min(group_size, count - first)));
  }
}

void Poller::watch() {
  if (std::exchange(state_->waiting, true)) return;
  if (!state_->watched.is_open()) state_->watched.assign(set_);
  state_->watched.async_wait(asio::posix::descriptor_base::wait_read,
                             [alive = std::weak_ptr{state_}](boost::system::error_code) {
                               if (const auto state = alive.lock()) state->waiting = false;
                             });
}

void Poller::look_away() {
  if (state_->watched.is_open()) state_->watched.release();
}

}  // namespace crowdsnake::server

#pragma once

#include "server/transport/tcp.hpp"
#include "shared/net/event_loop.hpp"

namespace crowdsnake::server {

class TcpSocket;

struct AcceptedSocket {
  int descriptor = -1;
};

// One epoll set for all connections, which the loop serves first in each batch.
class SocketSet final : public EventLoop::PrioritySockets {
 public:
  explicit SocketSet(EventLoop& loop);
  SocketSet(const SocketSet&) = delete;
  SocketSet& operator=(const SocketSet&) = delete;
  ~SocketSet();

  // Never waits. Without an error, the result must go to a `TcpSocket`.
  static AcceptedSocket accept(Acceptor& acceptor, boost::asio::ip::tcp::endpoint& peer,
                               boost::system::error_code& error);

  // These return false where the system refuses. Closing a descriptor takes it out of the set.
  bool add(int descriptor, TcpSocket& socket) const;
  bool hand_over(int descriptor, TcpSocket& socket) const;

  Executor get_executor() { return loop_.context().get_executor(); }

 private:
  struct State;

  void serve_ready() override;
  void enable_wakeups() override;
  void disable_wakeups() override;

  EventLoop& loop_;
  int epoll_;
  std::shared_ptr<State> state_;
};

}  // namespace crowdsnake::server

#pragma once

#include "server/transport/tcp.hpp"
#include "shared/net/event_loop.hpp"

namespace crowdsnake::server {

class TcpSocket;

// Closes its descriptor, unless a `TcpSocket` has taken that over.
class AcceptedSocket {
 public:
  explicit AcceptedSocket(int descriptor) : descriptor_(descriptor) {}
  AcceptedSocket(const AcceptedSocket&) = delete;
  AcceptedSocket& operator=(const AcceptedSocket&) = delete;
  ~AcceptedSocket();

  int release() { return std::exchange(descriptor_, -1); }

 private:
  int descriptor_;
};

// The connections that wait at a listening socket.
class Arrivals {
 public:
  explicit Arrivals(Acceptor& acceptor) : acceptor_(acceptor) {}

  // `ready` runs when `accept` is worth a try, or the acceptor is closed. It must keep this alive.
  void await(std::function<void()> ready);

  // Never waits.
  AcceptedSocket accept(boost::asio::ip::tcp::endpoint& peer, boost::system::error_code& error);

 private:
  Acceptor& acceptor_;
};

// One epoll set for all connections, which the loop serves first in each batch.
class SocketSet final : public EventLoop::PrioritySockets {
 public:
  explicit SocketSet(EventLoop& loop);
  SocketSet(const SocketSet&) = delete;
  SocketSet& operator=(const SocketSet&) = delete;
  ~SocketSet();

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

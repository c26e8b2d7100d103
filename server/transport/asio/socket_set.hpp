#pragma once

#include "server/transport/tcp.hpp"
#include "shared/net/event_loop.hpp"

namespace crowdsnake::server {

using AcceptedSocket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;

// Where the server's sockets come from. Asio watches them, along with all else on the loop.
class SocketSet {
 public:
  explicit SocketSet(EventLoop& loop) : executor_(loop.context().get_executor()) {}

  // Never waits. Without an error, the result must go to a `TcpSocket`.
  AcceptedSocket accept(Acceptor& acceptor, boost::asio::ip::tcp::endpoint& peer, boost::system::error_code& error) {
    AcceptedSocket socket{executor_};
    acceptor.accept(socket, peer, error);
    if (!error) socket.non_blocking(true, error);
    return socket;
  }

 private:
  Executor executor_;
};

}  // namespace crowdsnake::server

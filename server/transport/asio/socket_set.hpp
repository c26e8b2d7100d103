#pragma once

#include "server/transport/tcp.hpp"
#include "shared/net/event_loop.hpp"

namespace crowdsnake::server {

using AcceptedSocket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;

// Never waits.
inline AcceptedSocket accept_socket(Acceptor& acceptor, boost::asio::ip::tcp::endpoint& peer,
                                    boost::system::error_code& error) {
  AcceptedSocket socket{acceptor.get_executor()};
  acceptor.accept(socket, peer, error);
  if (!error) socket.non_blocking(true, error);
  return socket;
}

// Holds nothing, since Asio watches these sockets along with all else on the loop.
class SocketSet {
 public:
  explicit SocketSet(EventLoop& /*loop*/) {}
};

}  // namespace crowdsnake::server

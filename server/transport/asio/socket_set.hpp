#pragma once

#include <boost/asio/post.hpp>
#include <functional>
#include <utility>

#include "server/transport/tcp.hpp"
#include "shared/net/event_loop.hpp"

namespace crowdsnake::server {

using AcceptedSocket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;

// The connections that wait at a listening socket. Windows tells of one only by accepting it, so the first is held
// here.
class Arrivals {
 public:
  explicit Arrivals(Acceptor& acceptor) : acceptor_(acceptor), first_(acceptor.get_executor()) {}

  // `ready` runs when `accept` is worth a try, or the acceptor is closed. It must keep this alive.
  void await(std::function<void()> ready) {
    if (first_.is_open()) {
      boost::asio::post(acceptor_.get_executor(), std::move(ready));
      return;
    }
    // An error that lasts shows again in `accept`.
    acceptor_.async_accept(first_, first_peer_, [ready = std::move(ready)](boost::system::error_code) { ready(); });
  }

  // Never waits.
  AcceptedSocket accept(boost::asio::ip::tcp::endpoint& peer, boost::system::error_code& error) {
    AcceptedSocket socket{acceptor_.get_executor()};
    if (first_.is_open()) {
      std::swap(socket, first_);
      peer = first_peer_;
    } else {
      acceptor_.accept(socket, peer, error);
    }
    if (!error) socket.non_blocking(true, error);
    return socket;
  }

 private:
  Acceptor& acceptor_;
  AcceptedSocket first_;
  boost::asio::ip::tcp::endpoint first_peer_;
};

// Holds nothing, since Asio watches these sockets along with all else on the loop.
class SocketSet {
 public:
  explicit SocketSet(EventLoop& /*loop*/) {}
};

}  // namespace crowdsnake::server

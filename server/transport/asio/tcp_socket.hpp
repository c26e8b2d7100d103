#pragma once

#include "server/transport/asio/socket_set.hpp"
#include "shared/net/completion.hpp"

namespace crowdsnake::server {

// An accepted connection on a plain Asio socket, for any system.
class TcpSocket {
 public:
  TcpSocket(SocketSet& /*set*/, AcceptedSocket&& accepted) : socket_(std::move(accepted)) {}

  // Takes an idle connection over for a WebSocket.
  TcpSocket(SocketSet& /*set*/, TcpSocket&& upgraded) : socket_(std::move(upgraded.socket_)) {}

  Executor get_executor() { return socket_.get_executor(); }

  template <class Handler>
  void read(boost::asio::mutable_buffer buffer, Handler&& handler) {
    socket_.async_read_some(buffer, std::forward<Handler>(handler));
  }

  // Never waits: the error is `would_block` where nothing fits. Asio has no portable way to use `more_follows`.
  std::size_t try_write(const WriteBuffers& buffers, bool /*more_follows*/, boost::system::error_code& error) {
    return socket_.write_some(buffers, error);
  }

  // For what `try_write` could not take.
  void write_when_ready(const WriteBuffers& buffers, Completion done) {
    socket_.async_write_some(buffers, std::move(done));
  }

  void shut_down_sending() {
    boost::system::error_code ignored;
    socket_.shutdown(AcceptedSocket::shutdown_send, ignored);
  }

  // Pending reads and writes end with an error.
  void close() {
    boost::system::error_code ignored;
    socket_.close(ignored);
  }

  // Asio completes each read itself, and does not say which sockets are next.
  void set_shortcut(Shortcut& /*shortcut*/, ObjectBytes /*reader*/, const void* /*session*/) {}

 private:
  AcceptedSocket socket_;
};

}  // namespace crowdsnake::server

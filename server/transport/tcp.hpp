#pragma once

#include <boost/asio/buffer.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/container/static_vector.hpp>

#include "server/schedule/prefetch.hpp"

// The types that both kinds of `TcpSocket` work with.
namespace crowdsnake::server {

using Executor = boost::asio::io_context::executor_type;
using Acceptor = boost::asio::basic_socket_acceptor<boost::asio::ip::tcp, Executor>;

// What one call writes. A reply's head comes as a buffer for each field; any beyond these go with the next call.
using WriteBuffers = boost::container::static_vector<boost::asio::const_buffer, 32>;

// Has the first look at what a socket reads.
class Shortcut {
 public:
  // Starts to load what `take` will need into the cache.
  virtual void warm_up() const = 0;
  // If it takes the bytes, the pending read goes on waiting.
  virtual bool take(std::string_view bytes) = 0;

 protected:
  ~Shortcut() = default;
};

}  // namespace crowdsnake::server

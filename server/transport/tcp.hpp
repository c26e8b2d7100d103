#pragma once

#include <boost/asio/buffer.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/container/static_vector.hpp>

// The types that both kinds of `TcpSocket` work with.
#include "server/schedule/prefetch.hpp"

namespace crowdsnake::server {

using Executor = boost::asio::io_context::executor_type;
using Acceptor = boost::asio::basic_socket_acceptor<boost::asio::ip::tcp, Executor>;

// What one call writes. A reply's head comes as a buffer for each field; any beyond these go with the next call.
using WriteBuffers = boost::container::static_vector<boost::asio::const_buffer, 32>;

}  // namespace crowdsnake::server

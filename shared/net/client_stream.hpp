#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "shared/net/completion.hpp"

namespace crowdsnake {

struct Destination {
  std::string hostname;
  std::uint16_t port = 0;
  bool secure = false;
  bool carries_key = false;  // then only TLS or a private address will do
};

struct DialFailure {
  std::string reason;
  bool final = false;  // trying again would not help
};

// An outgoing TCP connection, with or without TLS, as one Asio stream: Beast is then compiled once for both.
class ClientStream {
 public:
  using executor_type = boost::asio::io_context::executor_type;
  using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, executor_type>;

  explicit ClientStream(boost::asio::io_context& context);
  ClientStream(const ClientStream&) = delete;
  ClientStream& operator=(const ClientStream&) = delete;
  ~ClientStream();

  // Resolves, connects, and verifies the certificate and its host name. `done` must keep the stream alive.
  void dial(const Destination& destination, std::function<void(std::optional<DialFailure>)> done);

  // Also ends a dial that is under way.
  void close();

  // The other end's IP address. Empty where there is none.
  std::string peer_address() const;

  executor_type get_executor() { return socket_.get_executor(); }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    if (!tls_) return socket_.async_read_some(buffers, std::forward<Handler>(handler));
    read_tls({boost::asio::buffer_sequence_begin(buffers), boost::asio::buffer_sequence_end(buffers)},
             std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    if (!tls_) return socket_.async_write_some(buffers, std::forward<Handler>(handler));
    write_tls({boost::asio::buffer_sequence_begin(buffers), boost::asio::buffer_sequence_end(buffers)},
              std::forward<Handler>(handler));
  }

 private:
  struct Tls;
  struct Dial;

  void read_tls(const std::vector<boost::asio::mutable_buffer>& buffers, Completion done);
  void write_tls(const std::vector<boost::asio::const_buffer>& buffers, Completion done);

  Socket socket_;
  std::unique_ptr<Tls> tls_;
  bool closed_ = false;
};

}  // namespace crowdsnake

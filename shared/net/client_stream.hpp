#pragma once

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <functional>
#include <memory>
#include <optional>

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

  // Each kind of buffer and handler would otherwise compile Asio's reading and writing anew.
  template <class Buffers>
  void async_read_some(const Buffers& buffers, Completion done) {
    read_some(first_pieces<boost::asio::mutable_buffer>(buffers), std::move(done));
  }

  template <class Buffers>
  void async_write_some(const Buffers& buffers, Completion done) {
    write_some(first_pieces<boost::asio::const_buffer>(buffers), std::move(done));
  }

 private:
  struct Tls;
  struct Dial;

  // Enough for the head of a request. The caller comes back for whatever is left.
  static constexpr std::size_t most_pieces = 16;

  template <class Buffer>
  using Pieces = std::array<Buffer, most_pieces>;

  template <class Buffer, class Buffers>
  static Pieces<Buffer> first_pieces(const Buffers& buffers) {
    Pieces<Buffer> pieces{};
    std::size_t count = 0;
    const auto end = boost::asio::buffer_sequence_end(buffers);
    for (auto next = boost::asio::buffer_sequence_begin(buffers); next != end && count < most_pieces; ++next) {
      pieces[count] = *next;
      if (pieces[count].size() > 0) ++count;
    }
    return pieces;
  }

  void read_some(const Pieces<boost::asio::mutable_buffer>& pieces, Completion done);
  void write_some(const Pieces<boost::asio::const_buffer>& pieces, Completion done);

  Socket socket_;
  std::unique_ptr<Tls> tls_;
  bool closed_ = false;
};

}  // namespace crowdsnake

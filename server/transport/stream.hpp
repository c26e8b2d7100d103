#pragma once

#include <array>
#include <boost/asio/buffer.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/container/static_vector.hpp>
#include <functional>
#include <memory>
#include <optional>

#include "shared/net/completion.hpp"

namespace crowdsnake::server {

class Poller;

// An accepted TCP connection, as an Asio stream. Asio's own socket follows each read with another that finds nothing,
// which nearly doubles the system calls of a vote. This one knows that a short read has emptied the socket.
class Stream {
 public:
  using executor_type = boost::asio::io_context::executor_type;

  // Takes the socket over. Its reads queue up with the loop's other work, so a rush of requests holds up no vote.
  Stream(Poller& poller, int socket);

  // Takes an idle line over for a WebSocket, whose reads go ahead of all else. `ending` is called when Beast starts to
  // tear the connection down: it reports the end only afterwards, and a peer can drag that out.
  Stream(Poller& poller, Stream&& upgraded, std::function<void()> ending);

  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;
  ~Stream();

  executor_type get_executor() { return executor_; }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    read(*boost::asio::buffer_sequence_begin(buffers), Completion{std::forward<Handler>(handler)});
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    Pieces pieces;
    for (const boost::asio::const_buffer piece : boost::beast::buffers_range_ref(buffers)) {
      if (pieces.size() < Pieces::static_capacity) pieces.push_back(piece);
    }
    write(pieces, Completion{std::forward<Handler>(handler)});
  }

  // Runs `start`. If the one write that it starts is taken at once, its handler runs before this returns, and not on a
  // later turn of the loop.
  template <class Start>
  void write_at_once(Start start) {
    Written written;
    written_ = &written;
    start();
    written_ = nullptr;
    if (written.done) written.done({}, written.size);
  }

  // The next write is followed by another at once, and may wait to share its packet.
  void expect_more() { more_ = true; }

  // Says that nothing more will be sent, and discards what comes until the peer has closed too. Closing with bytes
  // unread would reset the connection, and the peer might lose the last reply.
  void tear_down(Completion done);

  // Pending reads and writes end with an error.
  void close();

  // Names the objects that the reader goes on to, for `prefetch_read`.
  void set_readers(const void* socket, const void* session) { readers_ = {socket, session}; }

  // The rest is for the poller.
  void prefetch_read() const;
  struct Readiness {
    bool readable;
    bool writable;
    bool hung_up;
  };
  void on_ready(Readiness readiness);  // makes the system calls
  void deliver();                      // runs the reader

 private:
  using Pieces = boost::container::static_vector<boost::asio::const_buffer, 32>;
  struct BlockedWrite {
    Pieces pieces;
    Completion done;
  };

  struct Written {
    Completion done;
    std::size_t size = 0;
  };

  void read(boost::asio::mutable_buffer buffer, Completion done);
  void read_soon(Completion done);
  void receive();
  void write(const Pieces& pieces, Completion done);
  void discard_rest(Completion done);
  void finish_later(Completion done, boost::system::error_code error, std::size_t size);

  int socket_;
  bool express_ = false;
  bool more_ = false;
  bool readable_ = false;
  bool hung_up_ = false;
  std::optional<std::ptrdiff_t> received_;  // and not yet delivered: bytes, or an `errno` below zero
  boost::asio::mutable_buffer read_buffer_;
  Completion reader_;
  std::array<const void*, 2> readers_{};
  std::unique_ptr<BlockedWrite> blocked_;
  Written* written_ = nullptr;
  executor_type executor_;
  std::function<void()> ending_;
};

}  // namespace crowdsnake::server

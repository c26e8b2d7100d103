#pragma once

#include <boost/beast/core/buffers_range.hpp>

#include "server/transport/sockets.hpp"

namespace crowdsnake::server {

// An accepted TCP connection, as the stream that Beast reads and writes.
class Stream {
 public:
  using executor_type = Executor;

  Stream(SocketSet& set, AcceptedSocket&& accepted) : socket_(set, std::move(accepted)) {}

  class Owner {
   public:
    // Beast has begun to tear the connection down. It reports the end only afterwards, and a peer can drag that out.
    virtual void end_session() = 0;

   protected:
    ~Owner() = default;
  };

  // Takes an idle connection over for a WebSocket.
  Stream(SocketSet& set, Stream&& upgraded, Owner& owner) : socket_(set, std::move(upgraded.socket_)), owner_(&owner) {}

  executor_type get_executor() { return socket_.get_executor(); }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    socket_.read(*boost::asio::buffer_sequence_begin(buffers), std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    WriteBuffers first;
    for (const boost::asio::const_buffer buffer : boost::beast::buffers_range_ref(buffers)) {
      if (first.size() < WriteBuffers::static_capacity) first.push_back(buffer);
    }
    write(first, Completion{std::forward<Handler>(handler)});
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
  void expect_more() { more_follows_ = true; }

  // Says that nothing more will be sent, and discards what comes until the peer has closed too. Closing with bytes
  // unread would reset the connection, and the peer might lose the last reply.
  void tear_down(Completion done);

  // Pending reads and writes end with an error.
  void close() { socket_.close(); }

  // The socket may use it or not. `reader` and `session` are the objects that a read goes on to, which can then be
  // fetched into the cache ahead of it.
  void set_shortcut(Shortcut& shortcut, ObjectBytes reader, const void* session) {
    socket_.set_shortcut(shortcut, reader, session);
  }

 private:
  struct Written {
    Completion done;
    std::size_t size = 0;
  };

  void write(const WriteBuffers& buffers, Completion done);
  void discard_rest(Completion done);

  TcpSocket socket_;
  bool more_follows_ = false;
  Written* written_ = nullptr;
  Owner* owner_ = nullptr;
};

}  // namespace crowdsnake::server

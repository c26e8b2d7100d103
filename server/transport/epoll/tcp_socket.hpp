#pragma once

#include <memory>
#include <optional>

#include "server/transport/epoll/socket_set.hpp"
#include "shared/net/completion.hpp"

namespace crowdsnake::server {

// An accepted connection on Linux. Asio's own socket follows each read with another that finds nothing, which nearly
// doubles the system calls of a vote. This one knows that a short read has emptied the socket.
class TcpSocket {
 public:
  // Its reads queue up with the loop's other work, so a rush of requests holds up no vote.
  TcpSocket(SocketSet& set, AcceptedSocket&& accepted);

  // Takes an idle connection over for a WebSocket, whose reads go ahead of all else.
  TcpSocket(SocketSet& set, TcpSocket&& upgraded);

  TcpSocket(const TcpSocket&) = delete;
  TcpSocket& operator=(const TcpSocket&) = delete;
  ~TcpSocket();

  Executor get_executor() { return executor_; }

  void read(boost::asio::mutable_buffer buffer, Completion done);

  // Never waits: the error is `would_block` where nothing fits. With `more_follows`, the bytes may wait to share the
  // next write's packet.
  std::size_t try_write(const WriteBuffers& buffers, bool more_follows, boost::system::error_code& error) const;

  // For what `try_write` could not take.
  void write_when_ready(const WriteBuffers& buffers, Completion done);

  void shut_down_sending() const;

  // Pending reads and writes end with an error.
  void close();

  void set_shortcut(Shortcut& shortcut, ObjectBytes reader, const void* session) {
    shortcut_ = &shortcut;
    reader_bytes_ = reader;
    session_ = session;
  }

  // The rest is for the `SocketSet`.
  struct Readiness {
    bool readable;
    bool writable;
    bool hung_up;
  };
  void prefetch_reader() const;
  void on_ready(Readiness readiness);  // makes the system calls
  void warm_up_shortcut() const;
  void deliver();  // runs the read's handler

 private:
  struct BlockedWrite {
    WriteBuffers buffers;
    Completion done;
  };

  void queue_read(Completion done);
  void receive();
  void retry_write();
  void finish_later(Completion done, boost::system::error_code error, std::size_t size);

  int descriptor_;
  bool has_priority_ = false;
  bool readable_ = false;
  bool hung_up_ = false;
  std::optional<int> received_;  // and not yet delivered: bytes, or an `errno` below zero
  boost::asio::mutable_buffer read_buffer_;
  Completion read_done_;
  Shortcut* shortcut_ = nullptr;
  ObjectBytes reader_bytes_;
  const void* session_ = nullptr;
  std::unique_ptr<BlockedWrite> blocked_;
  Executor executor_;
};

}  // namespace crowdsnake::server

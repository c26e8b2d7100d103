#pragma once

#include "server/app/metrics.hpp"
#include "server/schedule/cycle.hpp"
#include "shared/net/event_loop.hpp"

namespace crowdsnake::server {

class Connections;
class SocketSet;

// One TCP connection. It has no timer of its own: `Connections` checks them all in turn.
class Connection {
 public:
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  // Enforces deadlines and sends pings.
  virtual void check(Time now) = 0;

  // Says goodbye, because the server is stopping.
  virtual void stop() = 0;

  // Closes at once, and unlists.
  virtual void drop() = 0;

 protected:
  // `peer` is a hash of its address.
  Connection(Connections& all, std::size_t peer);
  virtual ~Connection() { unlist(); }

  // A guest is any connection that no room has admitted. When files run short, those that have their answer go first.
  enum class Guest : std::uint8_t { waiting, answered };
  void become_guest(Guest kind);
  void become_member(bool needs_frequent_checks);

  // After this the connection must not touch the server, which pending handlers may outlive.
  void unlist();
  bool is_listed() const { return all_ != nullptr; }
  Connections& all() { return *all_; }
  std::size_t peer() const { return peer_; }

 private:
  friend class Connections;

  struct GuestEntry {
    Connection* connection;
    Guest kind;
    Time since;
  };

  void leave_guests();
  void join_cycle(Cycle<Connection>& cycle);

  Connections* all_;
  Cycle<Connection>* cycle_;
  Cycle<Connection>::Entry entry_;
  std::size_t peer_;
  std::optional<std::list<GuestEntry>::iterator> guest_entry_;
};

class Connections {
 public:
  // `woken` is called when a connection comes to a server that had none.
  Connections(EventLoop& loop, Metrics& metrics, std::function<void()> woken);
  ~Connections();

  std::size_t size() const { return frequent_.size() + rare_.size(); }

  // Drops a guest to make room for a new connection. False when all that are left deserve a little more time.
  bool drop_a_guest(Time now);
  bool has_guests() const { return !waiting_guests_.empty() || !answered_guests_.empty(); }

  void stop_all();

  // No two connections get the same, and none gets zero.
  std::uint64_t next_number() { return ++last_number_; }

  EventLoop& loop() { return loop_; }
  SocketSet& sockets() { return *sockets_; }
  Metrics& metrics() { return metrics_; }

 private:
  friend class Connection;

  using Guests = std::list<Connection::GuestEntry>;  // the stalest first

  Guests& guests(Connection::Guest kind) {
    return kind == Connection::Guest::waiting ? waiting_guests_ : answered_guests_;
  }

  EventLoop& loop_;
  Metrics& metrics_;
  std::function<void()> woken_;
  std::unique_ptr<SocketSet> sockets_;
  Cycle<Connection> frequent_;
  Cycle<Connection> rare_;
  Guests waiting_guests_;
  Guests answered_guests_;
  Time impatient_until_;
  std::uint64_t last_number_ = 0;
};

}  // namespace crowdsnake::server

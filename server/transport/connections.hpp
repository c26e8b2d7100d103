#pragma once

#include "server/cycle.hpp"
#include "server/metrics.hpp"
#include "server/transport/poller.hpp"

namespace crowdsnake::server {

class Connections;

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
  explicit Connection(Connections& all);
  virtual ~Connection() { unlist(); }

  // A guest is any connection that no room has admitted. When files run short, the stalest guest goes.
  void become_fresh_guest();
  void become_member(bool needs_frequent_checks);

  // After this the connection must not touch the server, which pending handlers may outlive.
  void unlist();
  bool is_listed() const { return all_ != nullptr; }
  Connections& all() { return *all_; }

 private:
  void leave_guests();
  void join_cycle(Cycle<Connection>& cycle);

  Connections* all_;
  Cycle<Connection>* cycle_;
  Cycle<Connection>::Entry entry_;
  std::optional<std::list<Connection*>::iterator> guest_entry_;
};

class Connections {
 public:
  // `woken` is called when a connection comes to a server that had none.
  Connections(EventLoop& loop, Metrics& metrics, std::function<void()> woken);
  ~Connections();

  std::size_t size() const { return frequent_.size() + rare_.size(); }

  // False when there is none.
  bool drop_stalest_guest();

  void stop_all();

  EventLoop& loop() { return poller_.loop(); }
  Poller& poller() { return poller_; }
  Metrics& metrics() { return metrics_; }

 private:
  friend class Connection;

  Metrics& metrics_;
  std::function<void()> woken_;
  Poller poller_;
  Cycle<Connection> frequent_;
  Cycle<Connection> rare_;
  std::list<Connection*> guests_;
};

}  // namespace crowdsnake::server

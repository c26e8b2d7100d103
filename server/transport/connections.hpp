#pragma once

#include "server/metrics.hpp"
#include "server/rota.hpp"

namespace crowdsnake::server {

class Connections;

// One TCP connection. It has no timer of its own: `Connections` checks them all, twice a second.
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
  void become_member();

  // After this the connection must not touch the server, which pending handlers may outlive.
  void unlist();
  bool is_listed() const { return all_ != nullptr; }
  Connections& all() { return *all_; }

 private:
  Connections* all_;
  Rota<Connection>::Entry entry_;
  std::optional<std::list<Connection*>::iterator> guest_entry_;
};

class Connections {
 public:
  // `woken` is called when a connection comes to a server that had none.
  Connections(EventLoop& loop, Metrics& metrics, std::function<void()> woken);
  ~Connections();

  std::size_t size() const { return rota_.size(); }

  // False when there is none.
  bool drop_stalest_guest();

  void stop_all();

  EventLoop& loop() { return loop_; }
  Metrics& metrics() { return metrics_; }

 private:
  friend class Connection;

  void check_all();

  EventLoop& loop_;
  Metrics& metrics_;
  std::function<void()> woken_;
  Rota<Connection> rota_;
  std::list<Connection*> guests_;
  Timer timer_;
};

}  // namespace crowdsnake::server

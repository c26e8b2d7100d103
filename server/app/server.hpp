#pragma once

#include "server/http/router.hpp"
#include "server/transport/listener.hpp"

namespace crowdsnake::server {

// The whole server, on one loop. It listens from the moment that it is made.
class Server {
 public:
  // `files_in_use` is how many of the process's open files something else needs, such as bots.
  Server(EventLoop& loop, const Options& options, int files_in_use = 0);

  RoomUrl own_url() const { return services_.join_urls.own_url(); }
  const std::string& host_key() const { return host_key_; }
  int number() const { return slot_.number(); }  // among the servers of its state folder

  // Runs the main room's match in the server, and returns the link to its stage.
  std::string host_main_room(const HostedRecord& record, OwnGame game);

  // For a server that runs alone.
  void say_how_to_host(const Options& options);

  // Closes every socket with 1001, and calls `done` when they are gone or within half a second.
  void stop(std::function<void()> done);

 private:
  void announce(const Options& options);
  void log_summary();
  void check_stopped();

  int files_;
  Listener listener_;
  StateFolder state_;
  std::string host_key_;
  Slot slot_;
  Services services_;
  Rooms rooms_;
  Router router_;
  Connections connections_;
  Metrics logged_;
  Timer summary_timer_;
  Timer stop_timer_;
  Time stop_deadline_;
  std::function<void()> stopped_;
};

}  // namespace crowdsnake::server

#pragma once

#include "server/services.hpp"
#include "server/socket.hpp"

namespace crowdsnake::server {

// The sockets of a room's display and remotes on this server. It keeps them told about the room.
class Hosts {
 public:
  struct Sources {
    std::function<RoomInfo(Time)> info;
    std::function<RoomInfo::Details()> details;  // for remotes alone
  };

  Hosts(Services& services, Sources sources);

  // An older display is replaced.
  void attach_display(Socket& socket, const std::string& address);
  void replace_display();
  // False where the socket is no longer the display.
  bool detach_display(const Socket& socket);

  void attach_remote(Socket& socket);
  void detach_remote(Socket& socket) { remotes_.erase(&socket); }
  void refuse_remotes(const Refusal& refusal);

  void inform_soon() { timer_.after_batch(); }

  Socket* display() const { return display_; }
  const std::string& display_address() const { return display_address_; }  // the latest one's

 private:
  void inform();

  Metrics& metrics_;
  Sources sources_;
  Socket* display_ = nullptr;
  std::string display_address_;
  std::set<Socket*> remotes_;
  RoomInfo told_;
  std::optional<RoomInfo::Details> told_details_;
  Time tell_again_;
  Timer timer_;
};

}  // namespace crowdsnake::server

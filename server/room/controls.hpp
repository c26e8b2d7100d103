#pragma once

#include "server/app/services.hpp"
#include "server/transport/socket.hpp"

namespace crowdsnake::server {

// The sockets of a room's display and remotes on this server. It keeps them told about the room.
class Controls {
 public:
  struct Sources {
    std::function<RoomInfo(Time)> info;
    std::function<RoomInfo::Details()> details;  // for remotes alone
  };

  Controls(Services& services, Sources sources);

  // An older display is replaced.
  void attach_display(Socket& socket, const std::string& address);
  void replace_display();
  // False where the socket is no longer the display.
  bool detach_display(const Socket& socket);

  struct Remote {
    std::string key;  // it is sent away once that is no longer the room's
    bool gave_proof = false;
  };
  void attach_remote(Socket& socket, const Remote& remote);
  void detach_remote(Socket& socket) { remotes_.erase(&socket); }
  void refuse_remotes(const Refusal& refusal);

  void inform_soon() { timer_.after_batch(); }

  Socket* display() const { return display_; }

  // Where the latest display was, or the remote key in force has been shown.
  bool knows(const std::string& address) const {
    return address == display_address_ || key_addresses_.contains(address);
  }
  void note_key_holder(const std::string& address);
  void forget_key_holders() { key_addresses_.clear(); }

 private:
  void inform();

  Metrics& metrics_;
  Sources sources_;
  Socket* display_ = nullptr;
  std::string display_address_;
  std::set<std::string> key_addresses_;
  std::map<Socket*, Remote> remotes_;
  RoomInfo told_;
  std::optional<RoomInfo::Details> told_details_;
  Time tell_again_;
  Timer timer_;
};

// A remote that kept its key off the network is not sent it either.
Packet pack_for_remote(RoomInfo room, bool gave_proof);

}  // namespace crowdsnake::server

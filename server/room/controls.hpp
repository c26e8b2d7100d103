#pragma once

#include "server/app/services.hpp"
#include "server/transport/socket.hpp"

namespace crowdsnake::server {

// The sockets of a room's display and remotes on this server. It keeps them told about the room.
class Controls {
 public:
  struct Sources {
    std::function<RoomInfo()> info;
    std::function<RoomInfo::Details()> details;  // for remotes alone
  };

  Controls(Services& services, Sources sources);

  // An older display is replaced.
  void attach_display(Socket& socket);
  void replace_display();
  // False where the socket is no longer the display.
  bool detach_display(const Socket& socket);
  Socket* display() const { return display_; }

  // A remote is sent away once the key in force now is no longer the room's. One that gave only a proof of its key is
  // not sent the key either.
  void attach_remote(Socket& socket, bool gave_proof);
  void detach_remote(Socket& socket) { remotes_.erase(&socket); }
  void refuse_remotes(const Refusal& refusal);
  Packet room_for_remote(bool gave_proof) const;

  void inform_soon() { timer_.after_batch(); }

 private:
  struct Remote {
    std::string key;
    bool gave_proof = false;
  };

  void inform();

  Scheduler& scheduler_;
  Metrics& metrics_;
  Sources sources_;
  Socket* display_ = nullptr;
  std::map<Socket*, Remote> remotes_;
  RoomInfo told_;
  std::optional<RoomInfo::Details> told_details_;
  Time tell_again_;
  Timer timer_;
};

}  // namespace crowdsnake::server

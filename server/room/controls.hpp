#pragma once

#include <list>

#include "server/app/services.hpp"
#include "server/room/feed.hpp"

namespace crowdsnake::server {

// A remote, or a stage, which gets the board in place of the remote's details.
struct Console {
  bool is_stage = false;
  bool gave_proof = false;  // and not its key, so it is not sent the key either
};

// The sockets of a room's display, remotes and stages on this server. It keeps them told about the room.
class Controls {
 public:
  // They need no place, and anyone may be the host of a room. Beyond this many the oldest is replaced.
  static constexpr std::size_t most_stages = 8;
  static constexpr std::size_t most_remotes = 64;

  struct Sources {
    std::function<RoomInfo()> info;
    std::function<RoomInfo::Details()> details;  // for remotes alone
  };

  Controls(Services& services, Feed& feed, Sources sources);

  // An older display is replaced.
  void attach_display(Socket& socket);
  void replace_display();
  // False where the socket is no longer the display.
  bool detach_display(const Socket& socket);
  Socket* display() const { return display_; }

  // It is sent away once the key in force now is no longer the room's.
  void attach(Socket& socket, Console console);
  void detach(const Socket& socket);
  void refuse_all(const Refusal& refusal);
  Packet room_for(Console console) const;

  bool has_consoles() const { return !consoles_.empty(); }
  // One that has stopped answering, as when its laptop sleeps, does not count.
  bool has_stage() const;

  void inform_soon() { timer_.after_batch(); }

 private:
  struct Attached {
    Attached(Feed& feed, Socket& given, Console its_kind, std::string its_key);

    Socket& socket;
    Console kind;
    std::string key;
    Feed::Subscription subscription;
  };

  void inform();

  Scheduler& scheduler_;
  Metrics& metrics_;
  Feed& feed_;
  Sources sources_;
  Socket* display_ = nullptr;
  std::list<Attached> consoles_;  // the oldest first
  RoomInfo told_;
  std::optional<RoomInfo::Details> told_details_;
  Time tell_again_;
  Timer timer_;
};

}  // namespace crowdsnake::server

#pragma once

#include "server/room/audience.hpp"
#include "server/room/roster.hpp"

namespace crowdsnake::server {

// A room, as the match that runs in the server uses it. It is what a display gets through its socket.
class Venue {
 public:
  // Starts to load the room into the cache.
  virtual void warm_up() = 0;

  virtual Roster& roster() = 0;
  virtual const Tally& count_votes() = 0;
  virtual RoomInfo info() = 0;
  // On this server.
  virtual Audience own_audience() = 0;

  virtual void set_teams(Teams teams) = 0;
  virtual void show(const World& world, std::string_view text) = 0;
  // As it was last counted. A world takes it along by itself.
  virtual void show_tally() = 0;

  virtual void match_started() = 0;
  virtual void match_stopped() = 0;

 protected:
  ~Venue() = default;
};

}  // namespace crowdsnake::server

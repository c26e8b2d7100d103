#pragma once

namespace crowdsnake::server {

// Who is at a room, as far as its hosted match cares.
struct Audience {
  bool anyone = false;
  bool host = false;  // at a stage or a remote
  bool stage = false;

  Audience& operator+=(const Audience& more) {
    anyone = anyone || more.anyone;
    host = host || more.host;
    stage = stage || more.stage;
    return *this;
  }
};

}  // namespace crowdsnake::server

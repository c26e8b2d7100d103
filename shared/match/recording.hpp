#pragma once

#include <variant>

#include "shared/game/round.hpp"

// What a match tells whoever writes its replays. A round is `Began`, then any `Played` and `Shown`, then `Ended` or
// `Abandoned`. No world here holds the join address, since replays are passed around.
namespace crowdsnake::recording {

struct Began {
  Settings settings;
  World world;
};

struct Played {
  std::int64_t tick;
  Tally tally;
};

struct Shown {
  World world;
};

struct Ended {
  Result result;
  World world;
};

struct Abandoned {};

using Entry = std::variant<Began, Played, Shown, Ended, Abandoned>;

}  // namespace crowdsnake::recording

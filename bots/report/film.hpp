#pragma once

#include <optional>
#include <string>

#include "bots/arena/vote_tape.hpp"

namespace crowdsnake::bots {

// How much of a round a film keeps.
struct FilmCut {
  int ticks_per_frame = 1;
  std::optional<int> last_seconds{};  // none for all of it
};

// A round as client-web/report/film.js reads it.
struct Film {
  std::int64_t first_tick = 0;  // at a whole second
  std::int64_t last_tick = 0;
  // Gzipped lines in Base64, each a frame: `[TALLY,WORLD]`. To pack well, links are in whole pixels, and each is given
  // as the way from the one before it.
  std::string frames{};
};

// None where a browser would have to unpack too much.
std::optional<Film> film_of(const VoteTape& tape, const FilmCut& cut);

}  // namespace crowdsnake::bots

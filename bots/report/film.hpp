#pragma once

#include <optional>
#include <string>

#include "bots/arena/vote_tape.hpp"

namespace crowdsnake::bots {

// A round as client-web/report/film.js reads it: gzipped lines in Base64. Each line is a frame, `[TALLY,WORLD]`, from
// tick 0 to the results. To pack well, links are in whole pixels, and each is given as the way from the one before it.
// None where a browser would have to unpack too much.
std::optional<std::string> film_of(const VoteTape& tape, int ticks_per_frame);

}  // namespace crowdsnake::bots

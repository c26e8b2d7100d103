#pragma once

#include "shared/game/world.hpp"
#include "shared/protocol/match_record.hpp"

// What a match's cards say, so that every screen says the same.
namespace crowdsnake {

// `round` is the one that the state's number names.
std::string title_of(Card card, const MatchState& state, const Plan::Round& round);
// How to play, or for a game that the room has played, what is new.
std::string lesson_of(const MatchState& state, const Plan& plan);
std::string stake_of(const MatchState& state, const Settings& settings);

}  // namespace crowdsnake

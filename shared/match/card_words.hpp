#pragma once

#include "shared/game/world.hpp"
#include "shared/protocol/match_record.hpp"

// What a match's cards say, so that every screen says the same.
namespace crowdsnake {

Phrase title_of(Card card, const MatchState& state, const Plan& plan);
// How to play, or for a game that the room has played, what is new.
Phrase lesson_of(const MatchState& state, const Plan& plan);
Phrase stake_of(const MatchState& state, const Settings& settings);

}  // namespace crowdsnake

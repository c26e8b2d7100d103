#pragma once

#include "bots/arena/tournament.hpp"
#include "shared/protocol/fields.hpp"

// The parts of a tournament that both its JSON and its page have.
// clang-format off
namespace crowdsnake::bots {

BOOST_DESCRIBE_STRUCT(Entrant, (), (name, bot))
BOOST_DESCRIBE_STRUCT(Rank, (), (bot, place, rating, margin, above_next, games, wins, draws, forfeits, mean_score))
BOOST_DESCRIBE_STRUCT(Pairing, (), (first, second, first_ahead, second_ahead, level))
BOOST_DESCRIBE_STRUCT(Ranking, (), (table, pairings))
BOOST_DESCRIBE_STRUCT(Game::Side, (), (bot, score, forfeit))

}  // namespace crowdsnake::bots

namespace crowdsnake {

template <> inline constexpr FieldRule rule_of<&bots::Entrant::bot>{.name = "plays"};
template <> inline constexpr FieldRule rule_of<&bots::Rank::above_next>{.decimals = 3};
template <> inline constexpr FieldRule rule_of<&bots::Rank::mean_score>{.decimals = 3};
// clang-format on

}  // namespace crowdsnake

#include "bots/arena/tournament.hpp"
#include "shared/protocol/json_writer.hpp"

// clang-format off
namespace crowdsnake::bots {

BOOST_DESCRIBE_STRUCT(Entrant, (), (name, bot))
BOOST_DESCRIBE_STRUCT(Rank, (), (bot, place, rating, margin, above_next, games, wins, draws, forfeits, mean_score))
BOOST_DESCRIBE_STRUCT(Pairing, (), (first, second, first_ahead, second_ahead, level))
BOOST_DESCRIBE_STRUCT(Ranking, (), (table, pairings))
BOOST_DESCRIBE_STRUCT(Game::Side, (), (bot, score, forfeit))
BOOST_DESCRIBE_STRUCT(Game, (), (seed, sides, replays))
BOOST_DESCRIBE_STRUCT(Tournament, (), (mode, format, seed, bots, ranking, games))

}  // namespace crowdsnake::bots

namespace crowdsnake {

template <> constexpr FieldRule rule_of<&bots::Entrant::bot>{.name = "plays"};
template <> constexpr FieldRule rule_of<&bots::Rank::above_next>{.decimals = 3};
template <> constexpr FieldRule rule_of<&bots::Rank::mean_score>{.decimals = 3};
template <> constexpr FieldRule rule_of<&bots::Tournament::ranking> = flattened_field;
template <> constexpr std::string_view type_of<bots::Tournament> = "tournament";
// clang-format on

std::string bots::json_of(const Tournament& tournament) { return write_json(tournament); }

}  // namespace crowdsnake

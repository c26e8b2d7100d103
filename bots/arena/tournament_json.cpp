#include "bots/arena/tournament_fields.hpp"
#include "shared/protocol/json_writer.hpp"

// clang-format off
namespace crowdsnake::bots {

BOOST_DESCRIBE_STRUCT(Game, (), (seed, sides, replays))
BOOST_DESCRIBE_STRUCT(Tournament, (), (mode, format, seed, bots, ranking, games))

}  // namespace crowdsnake::bots

namespace crowdsnake {

template <> constexpr FieldRule rule_of<&bots::Tournament::ranking> = flattened_field;
template <> constexpr std::string_view type_of<bots::Tournament> = "tournament";
// clang-format on

std::string bots::json_of(const Tournament& tournament) { return write_json(tournament); }

}  // namespace crowdsnake

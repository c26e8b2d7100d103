#include "shared/game/teams.hpp"

#include "shared/tally/tally.hpp"

namespace crowdsnake {

const TeamLook& look_of(int team) {
  static const auto table = std::to_array<TeamLook>({
#include "shared/game/team_rows.inc"
  });
  static_assert(std::tuple_size_v<decltype(table)> == max_teams);
  return table.at(team);
}

}  // namespace crowdsnake

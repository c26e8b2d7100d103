#include "bots/arena/referee.hpp"

#include "shared/program/log.hpp"

namespace crowdsnake::bots {
namespace {

constexpr int most_forfeits_logged = 10;  // of each bot

}  // namespace

Referee::Referee(const std::vector<Entrant>& entrants) {
  for (const Entrant& entrant : entrants) {
    conduct_.push_back({.contender = {.number = static_cast<int>(conduct_.size()), .entrant = entrant}});
  }
}

std::vector<Contender> Referee::contenders_of(const Fixture& fixture) const {
  std::vector<Contender> contenders;
  contenders.reserve(fixture.bots.size());
  for (const int bot : fixture.bots) contenders.push_back(conduct_[bot].contender);
  return contenders;
}

void Referee::note(const Game& game) {
  ++games_;
  for (const Game::Side& side : game.sides) {
    if (side.bot == Game::Side::machine || conduct_[side.bot].contender.withdrawn) continue;
    Conduct& conduct = conduct_[side.bot];
    const std::string& name = conduct.contender.entrant.name;
    ++conduct.games;
    if (side.hung) ++conduct.hangs;
    conduct.hangs_in_a_row = side.hung ? conduct.hangs_in_a_row + 1 : 0;
    if (!side.forfeit) continue;

    ++conduct.forfeits;
    if (conduct.forfeits <= most_forfeits_logged) {
      log::info("'{}' forfeits game {} (seed {}): it {}", name, games_, game.seed, *side.forfeit);
    }
    if (conduct.forfeits == most_forfeits_logged) log::info("Further forfeits of '{}' are only counted", name);
    // One seed has many games in a row, and a bot that hangs on just that one should play on.
    if (conduct.hangs_in_a_row >= most_hangs_in_a_row && 2 * conduct.hangs > conduct.games) {
      conduct.contender.withdrawn = true;
      log::info("'{}' keeps hanging, so it is withdrawn and forfeits the games not yet scheduled", name);
    }
  }
}

}  // namespace crowdsnake::bots

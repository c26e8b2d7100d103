#pragma once

#include "bots/arena/bot_round.hpp"

namespace crowdsnake::bots {

// Logs forfeits, and withdraws a bot that keeps hanging, since each time costs seconds. It is given the games in the
// schedule's order, so what it decides does not depend on which was finished first.
class Referee {
 public:
  static constexpr int most_hangs_in_a_row = 5;

  explicit Referee(const std::vector<Entrant>& entrants);

  std::vector<Contender> contenders_of(const Fixture& fixture) const;

  void note(const Game& game);

 private:
  struct Conduct {
    Contender contender{};
    int games = 0;
    int forfeits = 0;
    int hangs = 0;
    int hangs_in_a_row = 0;
  };

  std::vector<Conduct> conduct_;
  int games_ = 0;
};

}  // namespace crowdsnake::bots

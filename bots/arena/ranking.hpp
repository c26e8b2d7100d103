#pragma once

#include "bots/arena/game.hpp"

namespace crowdsnake::bots {

// A row of a tournament's table.
struct Rank {
  int bot = 0;
  int place = 1;  // equal ratings share the better one
  double rating = 0;
  double margin = 0;                   // of the rating's 95% interval, to either side
  std::optional<double> above_next{};  // the chance that it is stronger than the bot in the next row
  int games = 0;
  int wins = 0;   // with the highest score alone
  int draws = 0;  // with a share in it
  int forfeits = 0;
  double mean_score = 0;
  std::optional<std::string> first_forfeit{};
};

// How two bots did against each other, in all games that had both. One that both forfeited counts for neither.
struct Pairing {
  int first = 0;
  int second = 0;
  int first_ahead = 0;
  int second_ahead = 0;
  int level = 0;
};

struct Ranking {
  std::vector<Rank> table{};  // the best first
  std::vector<Pairing> pairings{};
};

// All of the games have the same number of sides.
Ranking ranking_of(int bots, const std::vector<Game>& games);

}  // namespace crowdsnake::bots

#pragma once

#include <vector>

namespace crowdsnake::bots {

// How often each bot has beaten each other one, as `wins[winner][loser]`. A draw is half a win for both.
using WinTable = std::vector<std::vector<double>>;

// On Elo's scale, where a lead of 400 means odds of ten to one.
struct Rating {
  double value = 0;
  double margin = 0;               // of its 95% interval, to either side
  std::vector<double> stronger{};  // by bot: the chance that this one is the stronger of the two
};

// The Bradley-Terry model, with a wide normal prior that keeps the rating of a bot finite if it wins or loses all its
// games. A rating is the posterior's mode, and the rest follows from its curvature there (Laplace's approximation).
// 1500 is the mean of the ratings, each weighted by how much the games tell about it.
std::vector<Rating> rate(const WinTable& wins);

// What each pair of sides counts for in a game with so many. One score decides all of a side's pairs, so they tell
// less than separate games would: among equals, its wins vary `(sides + 1) / 3` times as much.
constexpr double weight_of_pair(int sides) { return 3.0 / (sides + 1); }

}  // namespace crowdsnake::bots

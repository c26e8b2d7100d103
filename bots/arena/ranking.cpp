#include "bots/arena/ranking.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "bots/arena/ratings.hpp"

namespace crowdsnake::bots {
namespace {

void count_meeting(const Game::Side& first, const Game::Side& second, Pairing& pairing) {
  pairing.first = first.bot;
  pairing.second = second.bot;
  if (first.standing() > second.standing()) {
    ++pairing.first_ahead;
  } else if (first.standing() < second.standing()) {
    ++pairing.second_ahead;
  } else if (!first.forfeit) {
    ++pairing.level;
  }
}

std::vector<Pairing> pairings_in(const std::vector<Game>& games) {
  std::map<std::pair<int, int>, Pairing> by_bots;
  for (const Game& game : games) {
    for (const Game::Side& first : game.sides) {
      for (const Game::Side& second : game.sides) {
        if (first.bot < second.bot) count_meeting(first, second, by_bots[{first.bot, second.bot}]);
      }
    }
  }
  std::vector<Pairing> pairings;
  pairings.reserve(by_bots.size());
  for (const auto& [bots, pairing] : by_bots) pairings.push_back(pairing);
  return pairings;
}

WinTable win_table_of(int bots, const std::vector<Pairing>& pairings, double weight) {
  WinTable wins(bots, std::vector<double>(bots));
  for (const Pairing& pairing : pairings) {
    wins[pairing.first][pairing.second] = weight * (pairing.first_ahead + pairing.level / 2.0);
    wins[pairing.second][pairing.first] = weight * (pairing.second_ahead + pairing.level / 2.0);
  }
  return wins;
}

void count_game(const Game& game, std::vector<Rank>& by_bot) {
  const int best = std::ranges::max_element(game.sides, {}, &Game::Side::standing)->standing();
  const bool is_draw = std::ranges::count(game.sides, best, &Game::Side::standing) > 1;
  for (const Game::Side& side : game.sides) {
    Rank& rank = by_bot[side.bot];
    ++rank.games;
    rank.mean_score += (side.score - rank.mean_score) / rank.games;
    if (side.forfeit) {
      ++rank.forfeits;
      if (!rank.first_forfeit) rank.first_forfeit = side.forfeit;
    } else if (side.score == best) {
      ++(is_draw ? rank.draws : rank.wins);
    }
  }
}

}  // namespace

Ranking ranking_of(int bots, const std::vector<Game>& games) {
  Ranking ranking{.table = std::vector<Rank>(bots), .pairings = pairings_in(games)};
  std::vector<Rank>& table = ranking.table;
  for (const Game& game : games) count_game(game, table);

  const int sides = games.empty() ? 2 : static_cast<int>(games.front().sides.size());
  const std::vector<Rating> ratings = rate(win_table_of(bots, ranking.pairings, weight_of_pair(sides)));
  for (int bot = 0; bot < bots; ++bot) {
    table[bot].bot = bot;
    // In whole points, so that no rounding error parts equals.
    table[bot].rating = std::round(ratings[bot].value);
    table[bot].margin = std::ceil(ratings[bot].margin);
  }
  std::ranges::sort(table, {}, [](const Rank& rank) { return std::pair{-rank.rating, rank.bot}; });
  for (int row = 1; row < bots; ++row) {
    Rank& above = table[row - 1];
    above.above_next = ratings[above.bot].stronger[table[row].bot];
    table[row].place = table[row].rating == above.rating ? above.place : row + 1;
  }
  return ranking;
}

}  // namespace crowdsnake::bots

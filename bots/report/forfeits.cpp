#include "bots/report/forfeits.hpp"

#include <algorithm>

namespace crowdsnake::bots {
namespace {

void count_forfeit(Forfeits forfeit, std::vector<Forfeits>& of_bot) {
  const auto same_reason = [&] { return std::ranges::find(of_bot, forfeit.reason, &Forfeits::reason); };
  if (same_reason() == of_bot.end() && std::ssize(of_bot) >= Forfeits::most_reasons) forfeit.reason.reset();
  if (same_reason() == of_bot.end()) of_bot.push_back(forfeit);
  ++same_reason()->games;
}

}  // namespace

std::vector<Forfeits> forfeits_in(const Tournament& tournament) {
  std::vector<std::vector<Forfeits>> by_bot(tournament.bots.size());
  int number = 0;
  for (const Game& game : tournament.games) {
    ++number;
    for (const Game::Side& side : game.sides) {
      if (!side.forfeit) continue;
      count_forfeit({.bot = side.bot, .reason = side.forfeit, .first_game = number, .first_seed = game.seed},
                    by_bot[side.bot]);
    }
  }
  std::vector<Forfeits> all;
  for (const Rank& rank : tournament.ranking.table)
    all.insert(all.end(), by_bot[rank.bot].begin(), by_bot[rank.bot].end());
  return all;
}

}  // namespace crowdsnake::bots

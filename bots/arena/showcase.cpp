#include "bots/arena/showcase.hpp"

#include <algorithm>
#include <set>

namespace crowdsnake::bots {

void Showcase::consider(const Game& game) {
  ++games_;
  const bool each_played_alone = game.tapes.size() > 1;
  for (std::size_t index = 0; index < game.tapes.size(); ++index) {
    consider_round({.game = games_,
                    .seed = game.seed,
                    .sides = each_played_alone ? std::vector{game.sides[index]} : game.sides,
                    .tape = game.tapes[index]});
  }
}

std::vector<Highlight> Showcase::highlights(const Ranking& ranking) const {
  std::vector<int> places(ranking.table.size());
  for (const Rank& rank : ranking.table) places[rank.bot] = rank.place;

  std::vector<Highlight> all;
  all.reserve(holders_.size());
  for (const auto& [slot, holder] : holders_) all.push_back(holder.round);
  std::ranges::stable_sort(all, {}, [&](const Highlight& round) {
    return std::pair{round.occasion, places[round.bot] + places[round.rival]};
  });

  std::vector<Highlight> distinct;
  std::set<const VoteTape*> seen;
  for (Highlight& round : all) {
    if (seen.insert(round.tape.get()).second) distinct.push_back(std::move(round));
  }
  return distinct;
}

void Showcase::consider_round(const Highlight& round) {
  const bool is_duel = round.sides.size() == 2;
  if (is_duel) consider_duel(round);
  for (const Game::Side& side : round.sides) {
    if (!is_duel) offer({Occasion::first, side.bot, side.bot}, 0, round);
    if (side.forfeit) {
      offer({Occasion::forfeit, side.bot, side.bot}, 0, round);
    } else {
      offer({Occasion::best, side.bot, side.bot}, side.score, round);
      offer({Occasion::worst, side.bot, side.bot}, -side.score, round);
    }
  }
}

void Showcase::consider_duel(const Highlight& round) {
  const Game::Side& one = round.sides.front();
  const Game::Side& other = round.sides.back();
  // Any game that both played to its end shows more than one that was forfeited.
  const int merit = one.forfeit || other.forfeit ? -1 : one.score + other.score;
  offer({Occasion::duel, std::min(one.bot, other.bot), std::max(one.bot, other.bot)}, merit, round);
  if (one.standing() > other.standing()) offer({Occasion::win, one.bot, other.bot}, merit, round);
  if (other.standing() > one.standing()) offer({Occasion::win, other.bot, one.bot}, merit, round);
}

void Showcase::offer(const Slot& slot, int merit, const Highlight& round) {
  const auto held = holders_.find(slot);
  if (held != holders_.end() && held->second.merit >= merit) return;
  Holder holder{merit, round};
  std::tie(holder.round.occasion, holder.round.bot, holder.round.rival) = slot;
  holders_.insert_or_assign(slot, std::move(holder));
}

}  // namespace crowdsnake::bots

#pragma once

#include <array>
#include <map>
#include <tuple>

#include "bots/arena/ranking.hpp"

namespace crowdsnake::bots {

// Why a round is worth watching, the weightiest first. A `duel` is the highest-scoring game of two bots, and a `win`
// the highest-scoring one that `bot` won against `rival`. Where there are no duels, all bots meet in the `first` game.
enum class Occasion : std::uint8_t { duel, first, forfeit, win, best, worst };
constexpr auto names_of(Occasion /*tag*/) {
  return std::to_array<std::string_view>({"duel", "first", "forfeit", "win", "best", "worst"});
}

struct Highlight {
  Occasion occasion = Occasion::first;
  int bot = 0;
  int rival = 0;  // the bot itself, where the occasion has none
  int game = 0;   // from 1
  std::uint64_t seed = 0;
  std::vector<Game::Side> sides{};  // of this round
  std::shared_ptr<const VoteTape> tape{};

  // Every pairing can be watched once all of these can.
  bool is_essential() const { return occasion <= Occasion::first; }
};

// Keeps the best round so far for each occasion, so its size depends on the number of bots and not of games.
class Showcase {
 public:
  // Each game in turn. The earlier of two equal rounds stays.
  void consider(const Game& game);

  // Each round once, by its weightiest occasion and then by the places of its bots.
  std::vector<Highlight> highlights(const Ranking& ranking) const;

 private:
  using Slot = std::tuple<Occasion, int, int>;  // with its bot and rival

  struct Holder {
    int merit;
    Highlight round;
  };

  void consider_round(const Highlight& round);
  void consider_duel(const Highlight& round);
  void offer(const Slot& slot, int merit, const Highlight& round);

  std::map<Slot, Holder> holders_;
  int games_ = 0;
};

}  // namespace crowdsnake::bots

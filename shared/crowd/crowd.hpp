#pragma once

#include <deque>
#include <functional>
#include <queue>

#include "shared/crowd/person.hpp"
#include "shared/tally/tally.hpp"

namespace crowdsnake {

enum class Strategy : std::uint8_t { crowd, seek, random, troll, raider };
constexpr auto names_of(Strategy /*tag*/) {
  return std::to_array<std::string_view>({"crowd", "seek", "random", "troll", "raider"});
}

// Simulated players who watch one screen. It has no sockets and no clock, so the swarm runs it in real time, and the
// arena and the benchmark as fast as they can.
class Crowd {
 public:
  using Vote = std::function<void(std::size_t player, Buttons buttons)>;

  explicit Crowd(std::uint64_t seed) : random_(Random{~seed}.next()) {}

  // Players are numbered from 0, as they are added.
  void add(Strategy strategy, int team, Time now);
  void set_team(std::size_t player, int team);
  void set_aim(std::size_t player, Aim aim) { players_[player].person.aim = aim; }

  void silence(std::size_t player) { players_[player].person.cheer_threshold.reset(); }

  // Where a world has its secret, each player has the hint of their number, which is at first one more than their own.
  void set_number(std::size_t player, std::int64_t number) { players_[player].number = number; }
  // Elsewhere they have what they are told.
  void tell_hint(std::size_t player, std::optional<int> hint, Time now);

  void see(World world, Time now);

  // Makes every press and release that is due.
  void act(Time now, const Vote& vote);
  Time next_action() const { return agenda_.empty() ? Time::max() : agenda_.top().first; }

  Buttons held_by(std::size_t player) const { return players_[player].held; }

 private:
  struct Player {
    Strategy strategy;
    int team;
    std::int64_t number;
    Random random;
    Person person{};
    Time quits = Time::max();
    Time next_decision{};
    Time last_vote{};
    Buttons held{};
    std::vector<std::pair<Time, std::optional<int>>> hints{};
  };
  using Action = std::pair<Time, std::size_t>;

  const World* world_at(Time time) const;
  std::optional<int> hint_at(const Player& player, Time time) const;
  Buttons choose(Player& player, Time now);
  std::optional<Time> take_turn(Player& player, Time now);

  Random random_;
  std::vector<Player> players_;
  std::priority_queue<Action, std::vector<Action>, std::greater<>> agenda_;
  std::deque<std::pair<Time, World>> history_;
  std::vector<double> team_errors_;
  Time next_team_errors_;
};

}  // namespace crowdsnake

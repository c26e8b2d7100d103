#pragma once

#include <deque>
#include <functional>
#include <queue>

#include "shared/crowd/person.hpp"
#include "shared/tally/tally.hpp"

namespace crowdsnake {

enum class Strategy : std::uint8_t { crowd, seek, random, troll };
constexpr auto names_of(Strategy /*tag*/) {
  return std::to_array<std::string_view>({"crowd", "seek", "random", "troll"});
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

  void see(World world, Time now);

  // Makes every press and release that is due.
  void act(Time now, const Vote& vote);
  Time next_action() const { return agenda_.empty() ? Time::max() : agenda_.top().first; }

  Buttons held_by(std::size_t player) const { return players_[player].held; }

 private:
  struct Player {
    Strategy strategy;
    int team;
    Random random;
    Person person{};
    Time quits = Time::max();
    Time next_decision{};
    Time last_vote{};
    Buttons held{};
  };
  using Action = std::pair<Time, std::size_t>;

  const World* world_at(Time time) const;
  Buttons choose(Player& player, Time now);
  std::optional<Time> take_turn(Player& player, Time now);

  Random random_;
  std::vector<Player> players_;
  std::priority_queue<Action, std::vector<Action>, std::greater<>> agenda_;
  std::deque<std::pair<Time, World>> history_;
  // Two are drawn even for one team, so that a seed gives the rounds on which the published figures rest.
  std::vector<double> team_errors_ = std::vector<double>(2);
  Time next_team_errors_;
};

}  // namespace crowdsnake

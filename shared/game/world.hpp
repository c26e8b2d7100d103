#pragma once

#include <string>
#include <vector>

#include "shared/base/vec2.hpp"
#include "shared/game/settings.hpp"

namespace crowdsnake {

// `waiting` is the server's word for a room without a display.
enum class Phase : std::uint8_t { waiting, lobby, countdown, playing, paused, results };
constexpr auto names_of(Phase /*tag*/) {
  return std::to_array<std::string_view>({"waiting", "lobby", "countdown", "playing", "paused", "results"});
}

// The game as everyone sees it: all that views, watchers and bots get. On the grid the unit is a cell.
struct World {
  struct Snake {
    int team = 0;
    int score = 0;
    bool alive = true;
    Vec2 velocity{};
    std::vector<Vec2> links{};  // the head first

    bool operator==(const Snake&) const = default;
  };

  struct Food {
    Vec2 at{};
    double reach = 0;
    std::optional<int> team{};  // none where any snake may eat it

    bool feeds(int eater) const { return team.value_or(eater) == eater; }
    bool operator==(const Food&) const = default;
  };

  std::int64_t tick = 0;
  Mode mode = Mode::coop;
  Pace pace = Pace::normal;
  Phase phase = Phase::lobby;
  std::optional<double> seconds_left{};        // of the phase
  std::optional<double> round_seconds_left{};  // of the round, which stands still in a countdown or a pause
  Vec2 field{};
  std::vector<Snake> snakes{};
  std::vector<Food> food{};
  std::string join_url{};  // what the QR code holds; empty while it is hidden
  bool join_hidden = false;

  std::vector<int> scores() const {
    std::vector<int> result;
    result.reserve(snakes.size());
    for (const Snake& snake : snakes) result.push_back(snake.score);
    return result;
  }

  bool operator==(const World&) const = default;
};

}  // namespace crowdsnake

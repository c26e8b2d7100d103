#include "shared/game/daily.hpp"

namespace crowdsnake {
namespace {

constexpr std::size_t most_queued_turns = 3;

// The date's digits, such as 20270102.
std::uint64_t seed_for(Date date) {
  return static_cast<std::uint64_t>(int{date.year()}) * 10000 + std::uint64_t{unsigned{date.month()}} * 100 +
         unsigned{date.day()};
}

}  // namespace

DailyRun::DailyRun(Date date)
    : seed_(seed_for(date)),
      rules_(rules_for({.mode = Mode::grid, .move_ms = 1000 * polls_per_move / polls_per_second, .rules = 1})),
      grid_(make_grid(seed_, rules_)) {}

void DailyRun::poll(Buttons down) {
  if (over()) return;
  queue_turns(down.without(last_down_));
  last_down_ = down;
  ++polls_;
  if (polls_ % polls_per_move != 0) return;
  move(grid_, turns_.empty() ? grid_.heading : turns_.front(), rules_);
  if (!turns_.empty()) turns_.pop_front();
}

// Of two buttons that went down in one poll, the one that is a turn comes first, and may make the other one too.
void DailyRun::queue_turns(Buttons pressed) {
  for (int pass = 0; pass < 2; ++pass) {
    for (const Direction turn : {Direction::up, Direction::right, Direction::down, Direction::left}) {
      const Direction last = turns_.empty() ? grid_.heading : turns_.back();
      const Buttons button = buttons_of(turn);
      if (button.without(pressed).any() || dot(vector_of(turn), vector_of(last)) != 0) continue;
      if (turns_.size() < most_queued_turns) turns_.push_back(turn);
      pressed = pressed.without(button);
    }
  }
}

World DailyRun::world() const {
  World world{.tick = std::int64_t{polls_} * (ticks_per_second / polls_per_second),
              .mode = Mode::grid,
              .phase = over() ? Phase::results : Phase::playing};
  describe(grid_, rules_, world);
  fill_in(world);
  return world;
}

Result DailyRun::result() const {
  return {.mode = Mode::grid, .seed = seed_, .ticks = polls_, .scores = world().scores()};
}

}  // namespace crowdsnake

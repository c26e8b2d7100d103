#include "shared/game/round.hpp"

#include "shared/game/stars.hpp"

namespace crowdsnake {
namespace {

std::variant<Field, Grid> make_board(const Settings& settings, const Rules& rules) {
  if (rules.cells) return make_grid(settings.seed, rules);
  return make_field(settings.seed, rules);
}

void add_heads(const Field& field, Checksum& checksum) {
  for (const Snake& snake : field.snakes) checksum.add(snake.head());
}

void add_heads(const Grid& grid, Checksum& checksum) { checksum.add(grid.links.front()); }

}  // namespace

Round::Round(const Settings& settings, const Rules& rules)
    : settings_(settings), rules_(rules), board_(make_board(settings, rules)) {}

void Round::step(const Tally& tally) {
  if (over()) return;
  if (ticks_ == 0) goal_ = goal_for(rules_, tally.players());
  ++ticks_;
  std::visit([&](auto& board) { crowdsnake::step(board, tally, rules_); }, board_);
  std::visit([&](const auto& board) { add_heads(board, checksum_); }, board_);
}

void Round::end() {
  if (!over()) ended_early_ = true;
}

bool Round::over() const {
  if (ended_early_) return true;
  return ticks_ == rules_.round_ticks || std::visit([](const auto& board) { return is_finished(board); }, board_);
}

World Round::world(Phase phase) const {
  World world{.tick = ticks_, .mode = settings_.mode, .pace = settings_.pace, .phase = phase};
  world.twists = rules_.twists;
  world.goal = goal_;
  if (rules_.round_ticks) {
    world.round_seconds_left = static_cast<double>(*rules_.round_ticks - ticks_) / ticks_per_second;
  }
  if (phase == Phase::playing) world.seconds_left = world.round_seconds_left;
  std::visit([&](const auto& board) { describe(board, rules_, world); }, board_);
  fill_in(world);
  if (ended_early_) note_early_end(world);
  return world;
}

Result Round::result() const {
  const World last = world(Phase::results);
  Checksum checksum = checksum_;
  for (const World::Snake& snake : last.snakes) {
    for (const Vec2 link : snake.links) checksum.add(link);
  }
  for (const World::Food& food : last.food) checksum.add(food.at);
  return {.mode = settings_.mode,
          .pace = settings_.pace,
          .seed = settings_.seed,
          .ticks = ticks_,
          .scores = last.scores(),
          .checksum = checksum.value(),
          .ended_early = ended_early_};
}

}  // namespace crowdsnake

#include "shared/protocol/board_frame.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace crowdsnake {
namespace {

// Of the field's longer side. On the grid a point is its cell.
constexpr int finest_steps = 4095;
// A step along a chain is half a byte for each axis.
constexpr int longest_step = 7;

// Longer snakes are sampled more sparsely, but never on the grid, where they would cut their corners.
constexpr std::size_t most_samples = 112;
constexpr std::size_t most_cells = 576;
constexpr std::size_t most_event_samples = 12;

// Only an outside display has more.
constexpr std::size_t most_links = 4096;
constexpr std::size_t most_things = 200;

struct Spot {
  int x = 0;
  int y = 0;
};

int whole(double value, int most) {
  return value > 0 ? static_cast<int>(std::lround(std::min<double>(value, most))) : 0;
}

std::size_t divided_up(std::size_t count, std::size_t by) { return (count + by - 1) / by; }

template <class Item>
std::span<const Item> at_most(std::size_t count, const std::vector<Item>& items) {
  return std::span{items}.first(std::min(count, items.size()));
}

class FrameWriter {
 public:
  FrameWriter(Spot field, bool cells)
      : scale_(cells ? 1.0 : finest_steps / std::max<double>({1.0 * field.x, 1.0 * field.y, 1.0})) {}

  void byte(int value) { bytes_ += static_cast<char>(value); }

  // Seven bits at a time, the lowest first.
  void number(std::int64_t value) {
    for (value = std::max<std::int64_t>(value, 0); value >= 0x80; value >>= 7)
      byte(static_cast<int>(value & 0x7F) | 0x80);
    byte(static_cast<int>(value));
  }

  void count(std::size_t value) { number(static_cast<std::int64_t>(value)); }
  void share(double value) { byte(whole(value * 255, 255)); }
  void tenths(double value) { number(whole(value * 10, 1'000'000)); }

  void flags(std::initializer_list<bool> bits) {
    int value = 0;
    int bit = 1;
    for (const bool is_set : bits) {
      if (is_set) value |= bit;
      bit *= 2;
    }
    byte(value);
  }

  void point(Vec2 at) {
    const Spot spot = spot_of(at);
    byte(spot.x / 16);
    byte(spot.y / 16);
    byte(spot.x % 16 * 16 + spot.y % 16);
  }

  // The first point, and then steps to every `stride`th and to the last. Each makes up for the rounding of the one
  // before.
  void chain(std::span<const Vec2> points, std::size_t stride) {
    count(points.size());
    if (points.empty()) return;
    point(points.front());
    if (points.size() == 1) return;

    const std::vector<Spot> samples = samples_of(points, stride);
    const int unit = unit_for(samples);
    count(stride);
    number(unit);
    Spot reached = samples.front();
    const auto step_toward = [unit](int target, int& from) {
      const int step =
          std::clamp(static_cast<int>(std::lround(1.0 * (target - from) / unit)), -longest_step, longest_step);
      from += step * unit;
      return step + longest_step;
    };
    for (const Spot& sample : std::span{samples}.subspan(1)) {
      const int across = step_toward(sample.x, reached.x);
      const int down = step_toward(sample.y, reached.y);
      byte(across * 16 + down);
    }
  }

  std::string take() { return std::move(bytes_); }

 private:
  Spot spot_of(Vec2 at) const { return {whole(at.x * scale_, finest_steps), whole(at.y * scale_, finest_steps)}; }

  std::vector<Spot> samples_of(std::span<const Vec2> points, std::size_t stride) const {
    std::vector<Spot> samples;
    for (std::size_t index = 0; index + 1 < points.size(); index += stride) samples.push_back(spot_of(points[index]));
    samples.push_back(spot_of(points.back()));
    return samples;
  }

  static int unit_for(const std::vector<Spot>& samples) {
    int widest = 1;
    for (std::size_t index = 1; index < samples.size(); ++index) {
      const Spot& from = samples[index - 1];
      const Spot& to = samples[index];
      widest = std::max({widest, std::abs(to.x - from.x), std::abs(to.y - from.y)});
    }
    return (widest + longest_step - 1) / longest_step;
  }

  double scale_;
  std::string bytes_;
};

std::size_t stride_for(const World& world) {
  std::size_t links = 1;
  for (const World::Snake& snake : world.snakes) links += std::min(snake.links.size(), most_links);
  return divided_up(links, 1 + (world.cells ? most_cells : most_samples));
}

void write_snake(FrameWriter& frame, const World::Snake& snake, std::size_t stride) {
  frame.flags({snake.alive, snake.machine, snake.stunned, snake.armour.has_value(), snake.dash.has_value(),
               snake.dash && snake.dash->on});
  frame.byte(snake.team);
  frame.number(snake.score);
  const Vec2 heading = unit_or(snake.velocity, {});
  frame.byte(whole(127 + 127 * heading.x, 254));
  frame.byte(whole(127 + 127 * heading.y, 254));
  frame.share(snake.peril);
  if (snake.armour) frame.number(*snake.armour);
  if (snake.dash) {
    frame.share(snake.dash->charge);
    frame.share(snake.dash->cheer);
  }
  frame.chain(at_most(most_links, snake.links), stride);
}

void write_food(FrameWriter& frame, const World::Food& food) {
  frame.flags({food.kind == FoodKind::gold, food.kind == FoodKind::scrap, food.team.has_value(), food.worth != 1,
               food.life.has_value()});
  frame.point(food.at);
  frame.tenths(food.reach);
  if (food.team) frame.byte(*food.team);
  if (food.worth != 1) frame.number(food.worth);
  if (food.life) frame.share(*food.life);
}

void write_event(FrameWriter& frame, const Event& event) {
  frame.byte(static_cast<int>(event.kind));
  frame.byte(event.team.value_or(0));
  const std::span<const Vec2> places = at_most(most_links, event.places);
  frame.chain(places, divided_up(places.size(), most_event_samples));
}

void write_votes(FrameWriter& frame, const TeamTally& team) {
  frame.number(team.players);
  frame.number(team.action);
  for (const int votes : team.votes) frame.number(votes);
}

}  // namespace

std::string encode_board(const World& world, const Tally& tally) {
  const Spot field{whole(world.field.x, 1'000'000), whole(world.field.y, 1'000'000)};
  FrameWriter frame{field, world.cells};
  frame.flags({world.cells, world.deadly, world.fog, world.seconds_left.has_value()});
  frame.byte(static_cast<int>(world.phase));
  frame.byte(static_cast<int>(world.mode));
  frame.number(world.tick);
  frame.number(field.x);
  frame.number(field.y);
  if (world.seconds_left) frame.tenths(*world.seconds_left);

  const auto write_list = [&frame](auto items, auto write) {
    frame.count(items.size());
    for (const auto& item : items) write(frame, item);
  };
  const std::size_t stride = stride_for(world);
  write_list(std::span{world.snakes},
             [stride](FrameWriter& to, const World::Snake& snake) { write_snake(to, snake, stride); });
  write_list(at_most(most_things, world.food), write_food);
  write_list(at_most(most_things, world.rocks), [](FrameWriter& to, const Rock& rock) {
    to.point(rock.at);
    to.tenths(rock.radius);
  });
  write_list(at_most(most_things, world.events), write_event);
  const Tally votes = world.desk ? tally + *world.desk : tally;
  write_list(votes.counted(), write_votes);
  return frame.take();
}

}  // namespace crowdsnake

#include "display/window/vote_layout.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "shared/tally/direction.hpp"

namespace crowdsnake::display {
namespace {

constexpr Box round_field{{28, 152}, {1628, 1052}};
constexpr Box lobby_field{{950, 432}, {1846, 936}};

bool is_in(const Box& field, const Box& box) {
  constexpr double rounding = 1e-6;
  return box.low.x > field.low.x - rounding && box.low.y > field.low.y - rounding &&
         box.high.x < field.high.x + rounding && box.high.y < field.high.y + rounding;
}

Spoke spoke_at(Vec2 head, Direction direction, double reach, Vec2 half_label) {
  const Vec2 way = vector_of(direction);
  const Vec2 tip = head + way * reach;
  return {{head + way * 69, tip, 14}, Box::around(tip + Vec2{way.x * half_label.x, way.y * half_label.y}, half_label)};
}

class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  double between(double low, double high) { return std::uniform_real_distribution{low, high}(engine_); }

  // Half of them lie on a wall, and so a quarter in a corner.
  double coordinate(double low, double high) {
    const double half = (high - low) / 2;
    return std::clamp(between(low - half, high + half), low, high);
  }

  // With labels of one digit up to "100,000".
  Compass compass(Vec2 head) {
    Compass compass{Box::around(head, {24, 24}), {}, std::nullopt};
    const Vec2 pull = unit_or({between(-1, 1), between(-1, 1)}, {1, 0});
    compass.pull = Arrow{head + pull * 27, head + pull * 82, 18};
    for (const Direction direction : all_directions) {
      if (between(0, 1) < 0.2) continue;
      compass.spokes.push_back(spoke_at(head, direction, between(83, 125), {between(18, 85), between(18, 23)}));
    }
    return compass;
  }

 private:
  std::mt19937 engine_;
};

void expect_whole_and_apart(const std::vector<Compass>& compasses, const Box& field) {
  std::vector<Box> taken;
  taken.reserve(compasses.size());
  for (const Compass& compass : compasses) taken.push_back(compass.head);
  for (const Compass& compass : compasses) {
    EXPECT_TRUE(compass.pull && is_in(field, compass.pull->bounds()));
    for (const Spoke& spoke : compass.spokes) {
      EXPECT_TRUE(is_in(field, spoke.arrow.bounds()));
      const Box label = spoke.label.value_or(Box{});
      EXPECT_TRUE(is_in(field, label));
      EXPECT_TRUE(std::ranges::none_of(taken, [&](const Box& other) { return label.overlaps(other); }));
      taken.push_back(label);
    }
  }
}

TEST(VoteLayout, EveryLabelShowsAndNothingOverlapsOrLeavesTheField) {
  for (unsigned seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice{seed};
    const Box field = seed % 2 == 0 ? round_field : lobby_field;
    const Vec2 head{dice.coordinate(field.low.x, field.high.x), dice.coordinate(field.low.y, field.high.y)};
    const Vec2 other{std::clamp(head.x + dice.between(-150, 150), field.low.x, field.high.x),
                     std::clamp(head.y + dice.between(-150, 150), field.low.y, field.high.y)};
    const std::vector<Compass> wanted{dice.compass(head), dice.compass(other)};
    const std::vector<Compass> placed = lay_out_votes(wanted, field);
    const auto count_spokes = [](const Compass& compass) { return compass.spokes.size(); };
    ASSERT_TRUE(std::ranges::equal(wanted, placed, {}, count_spokes, count_spokes));
    expect_whole_and_apart(placed, field);
  }
}

TEST(VoteLayout, MovesNothingInTheOpenAndKeepsTheShapeInACorner) {
  for (const Vec2 head : {round_field.centre(), round_field.low + Vec2{130, 130}}) {
    Compass compass{Box::around(head, {24, 24}), {}, std::nullopt};
    for (const Direction direction : all_directions) compass.spokes.push_back(spoke_at(head, direction, 120, {20, 20}));

    const std::vector<Spoke> spokes = lay_out_votes({compass}, round_field).front().spokes;
    ASSERT_EQ(spokes.size(), all_directions.size());
    const Vec2 step = head == round_field.centre() ? Vec2{} : Vec2{30, 30};
    for (std::size_t index = 0; index < spokes.size(); ++index) {
      const Spoke& before = compass.spokes[index];
      const Vec2 label = spokes[index].label.value_or(Box{}).centre();
      EXPECT_TRUE(within(spokes[index].arrow.to, before.arrow.to + step, 1e-6));
      EXPECT_TRUE(within(label, before.label.value_or(Box{}).centre() + step, 1e-6));
    }
  }
}

}  // namespace
}  // namespace crowdsnake::display

#include "display/window/sparks.hpp"

#include <gtest/gtest.h>

namespace crowdsnake::display {
namespace {

Scene scene_of_raid() { return {.world = Round{{.mode = Mode::raid}}.world()}; }

void feed(Sparks& sparks, Scene& scene, int worth, double seconds_later) {
  scene.world.snakes.front().score += worth;
  scene.events = {{Event::Kind::ate, 0, {{800, 450}}}};
  sparks.update(scene, seconds_later);
}

TEST(Sparks, CountWhatAMealGaveAndAddUpMealsInARow) {
  Scene scene = scene_of_raid();
  Sparks sparks;
  sparks.update(scene, 0);
  feed(sparks, scene, 5, 0.1);
  EXPECT_EQ(sparks.numbers(), std::vector{5});
  feed(sparks, scene, 1, 0.1);
  EXPECT_EQ(sparks.numbers(), std::vector{6});
  feed(sparks, scene, 2, 0.5);
  EXPECT_EQ(sparks.numbers(), (std::vector{6, 2}));
}

TEST(Sparks, CountTheLinksOfACutAmongAnyNumberOfDots) {
  Scene scene = scene_of_raid();
  scene.events = {{Event::Kind::cut, 0, std::vector<Vec2>(500)}, {Event::Kind::cut, 1, std::vector<Vec2>(7)}};
  Sparks sparks;
  sparks.update(scene, 0);
  EXPECT_EQ(sparks.numbers(), (std::vector{-500, -7}));
}

}  // namespace
}  // namespace crowdsnake::display

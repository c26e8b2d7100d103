#pragma once

#include <deque>
#include <vector>

#include "shared/game/dash.hpp"
#include "shared/game/rules.hpp"
#include "shared/game/turnout.hpp"

namespace crowdsnake {

// A snake on the open field.
struct Snake {
  Motion motion{};
  std::vector<Vec2> links{};  // the head first
  std::deque<Vec2> trail{};   // where the head has been, newest first; kept under deadly rules only
  int score = 0;
  bool alive = true;
  int wall_ticks = 0;  // for which the head has pushed against a wall without a break
  int grace_ticks = 0;
  int stun_ticks = 0;
  int ticks_since_rock = ticks_per_second;
  DashMeter dash{};
  Turnout turnout{};

  Vec2 head() const { return links.front(); }
};

Snake make_snake(Vec2 head, Vec2 heading, const Rules& rules);

void steer(Snake& snake, Vec2 pull, const Rules& rules);
void move(Snake& snake, const Rules& rules);
void collide(Snake& snake, const Rules& rules);
void grow(Snake& snake, int worth, const Rules& rules);

}  // namespace crowdsnake

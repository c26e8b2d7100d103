#pragma once

#include <vector>

#include "shared/game/merit.hpp"
#include "shared/game/settings.hpp"
#include "shared/tally/steering.hpp"

namespace crowdsnake {

struct Field;
struct Rules;

// One step of a tick on the open field, after steering.
using TickStep = void (*)(Field& field, const Rules& rules);
void move_snakes(Field& field, const Rules& rules);
void collide_snakes(Field& field, const Rules& rules);
void eat_food(Field& field, const Rules& rules);

struct DashRules {
  double speed_factor = 1.5;  // times the cap
  int ticks = 2 * ticks_per_second;
  int recharge_ticks = 6 * ticks_per_second;
  // A room steers a second late, and without this would dash past more food than it gains.
  double extra_reach = 72;
};

struct CutRules {
  // These two let a lead last. Without them a round is decided in its last ten seconds.
  double armoured_share = 0.5;
  int grace_ticks = 7 * ticks_per_second;

  double scrap_reach = 36;
  // Before which nobody eats them. Otherwise the cutter swallows them unseen, and there is nothing to race for.
  int scrap_landing_ticks = ticks_per_second / 2;
  int scrap_ticks = 10 * ticks_per_second;
};

// A figure for one player and for a hall. Each further player brings less, so rooms in between go by 1 / √players.
struct BySize {
  double alone = 0;
  double hall = 0;

  double at(double players) const { return hall + (alone - hall) / std::sqrt(players); }
};

// The numbers that modes share, in pixels, seconds and ticks. Each mode's file changes some.
struct Rules {
  int version = rules_version;
  Vec2 field{1600, 900};
  int teams = 1;
  std::optional<int> round_ticks = 90 * ticks_per_second;
  bool deadly = false;  // walls and the own body kill, and the body follows the head's trail
  bool cells = false;   // the round is played on the grid
  bool fog = false;     // the food is a secret
  Pace pace = Pace::normal;
  Twists twists;
  std::optional<Level> machine;
  BySize machine_skill;              // from 0 to 1
  std::optional<BySize> usual_food;  // a minute, where the round has a goal
  std::optional<DashRules> dash;
  std::optional<CutRules> cuts;  // with these the score is the length, and the own body is harmless

  // A mode with a rule of its own adds its step here.
  std::vector<TickStep> steps{move_snakes, collide_snakes, eat_food};

  // A mode with other good moves than the way to the food puts its own here.
  MeritRule merits = merits_of_feeding;
  // How late the players see the world. Their reaction time is left out: scripts that circle between three foods would
  // be judged half a circle late, and never rest.
  Duration picture_delay{};

  Handling handling;
  double idle_wall_distance = 80;
  int wall_death_ticks = ticks_per_second;

  int start_links = 6;
  double link_radius = 12;
  double link_spacing = 24;
  double bite_distance = 20;
  int safe_links = 3;
  int grace_ticks = ticks_per_second / 2;

  int food_worth = 1;
  int common_food = 3;
  int team_food = 0;
  double team_food_span = 0.63;  // the share of the field's width in which the food of each of two teams appears
  double food_wall_distance = 180;
  double food_head_distance = 250;
  std::optional<double> food_rival_distance;  // in its place, from all heads but that of the food's own team
  std::optional<double> food_head_limit;      // further than which it does not lie
  double food_body_distance = 60;
  double food_food_distance = 0;
  double first_reach = 48;
  double last_reach = 160;
  double reach_wait_seconds = 4;
  double reach_growth = 10;

  // On the grid, where the unit is a cell.
  int move_ms = 400;
  int blocked_moves = 0;  // that the snake waits for before it dies
  int food_wall_cells = 0;
  double food_cell_reach = 0;

  int snakes() const { return teams + (machine ? 1 : 0); }
};

Rules rules_for(const Settings& settings);

// The lobby's rules: the snake follows the votes, with nothing to eat, no death and no end.
Rules practice_rules_for(const Settings& settings);

}  // namespace crowdsnake

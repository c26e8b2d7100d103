#include <gtest/gtest.h>

#include "shared/crowd/seek.hpp"
#include "shared/game/bearings.hpp"
#include "shared/game/rocks.hpp"
#include "shared/game/round.hpp"
#include "shared/game/stars.hpp"
#include "shared/match/events.hpp"

namespace crowdsnake {
namespace {

Tally room_of(int players) { return {.teams = {TeamTally{.players = players, .votes = {players}}}}; }

World last_world_of(const Settings& settings, const Tally& tally) {
  Round round{settings};
  while (!round.over()) round.step(tally);
  return round.world(Phase::results);
}

int machine_food(Level level, int players) {
  int food = 0;
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    food += last_world_of({.mode = Mode::machine, .seed = seed, .level = level}, room_of(players)).scores().back();
  }
  return food;
}

TEST(Machine, IsASecondSnakeAndNoSecondTeam) {
  const Settings settings{.mode = Mode::machine, .teams = 4};
  const World world = last_world_of(settings, room_of(30));
  EXPECT_EQ(team_count(settings), 1);
  EXPECT_EQ(world.snakes.size(), 2);
  EXPECT_TRUE(world.has_machine());
  EXPECT_FALSE(world.has_teams());
  EXPECT_EQ(world.outcome, (Outcome{Outcome::Kind::win, {1}, {"game.verdict.machine_wins"}}));
}

TEST(Machine, PlaysBetterAtAHigherLevelAndAgainstMorePlayers) {
  EXPECT_LT(machine_food(Level::easy, 1), machine_food(Level::hard, 1));
  EXPECT_LT(machine_food(Level::easy, 1), machine_food(Level::easy, 300));
  EXPECT_LT(machine_food(Level::easy, 300), machine_food(Level::hard, 300));
}

TEST(Stars, AskMoreOfALargerRoomAQuickerPaceAndALongerRound) {
  const auto top = [](const Settings& settings, int players) { return goal_for(rules_for(settings), players).back(); };
  EXPECT_LT(top({}, 1), top({}, 30));
  EXPECT_LT(top({.pace = Pace::stream}, 30), top({}, 30));
  EXPECT_LT(top({.round_seconds = 30}, 30), top({}, 30));
  EXPECT_EQ(top({.twists = {Twist::double_points}}, 30), 2 * top({}, 30));
  EXPECT_EQ(goal_for(rules_for({.round_seconds = 1}), 0), (std::vector{1, 2, 3}));
  EXPECT_TRUE(goal_for(rules_for({.mode = Mode::teams}), 30).empty());
}

TEST(Stars, TheGoalIsSetOnTheFirstTickAndStays) {
  Round round{{}};
  round.step(room_of(2));
  round.step(room_of(300));
  EXPECT_EQ(round.world().goal, goal_for(rules_for({}), 2));
}

TEST(Stars, AreAnEventAndTheOutcome) {
  const World before{.snakes = {{.score = 19, .links = {{}}}}, .goal = {10, 20, 30}};
  const World after{.tick = 1, .snakes = {{.score = 20, .links = {{}}}}, .goal = {10, 20, 30}};
  EXPECT_EQ(events_between(before, after).back().kind, Event::Kind::star);
  EXPECT_EQ(outcome_of(before).stars, 1);
  EXPECT_EQ(outcome_of(after).text.key, "game.verdict.star_2");
}

TEST(Outcome, OfARoundThatTheHostEndsDoesNotSayThatTimeIsUp) {
  for (const Mode mode : {Mode::fog, Mode::classic}) {
    Round round{{.mode = mode}};
    round.step({});
    round.end();
    EXPECT_EQ(round.world(Phase::results).outcome.value().text.key, "game.verdict.cut_short");
  }
}

TEST(Gold, LiesFarOffAndIsGoneAfterSevenSeconds) {
  Round round{{.seed = 2, .twists = {Twist::gold}}};
  while (!round.over() && !gold_of(round.world())) round.step({});
  const World offered = round.world();
  EXPECT_EQ(offered.tick, 5 * ticks_per_second);
  EXPECT_GE(distance(offered.food.back().at, offered.snakes[0].links[0]), 700);
  while (gold_of(round.world())) round.step({});
  EXPECT_EQ(round.ticks(), 12 * ticks_per_second);
}

TEST(Gold, IsWorthFiveFoodAndIsNotReplaced) {
  for (const int factor : {1, 2}) {
    const Rules rules =
        rules_for({.twists = factor == 1 ? Twists{Twist::gold} : Twists{Twist::gold, Twist::double_points}});
    Field field = make_field(2, rules);
    while (field.food.back().kind != FoodKind::gold) advance(field, rules);
    const int before = field.snakes[0].score;
    field.food.back().at = field.snakes[0].head();
    eat_food(field, rules);
    EXPECT_EQ(field.snakes[0].score - before, 5 * factor);
    EXPECT_EQ(std::ssize(field.food), rules.common_food);
  }
}

TEST(Gold, AVoteForItHasAsMuchMeritAsOneForTheNearestFood) {
  const World world{.snakes = {{.links = {{500, 400}}}},
                    .food = {{.at = {400, 400}}, {.at = {1400, 400}, .kind = FoodKind::gold}}};
  const TeamMerits merits = merits_of(world).teams[0];
  EXPECT_EQ(merits[Direction::left], 1);
  EXPECT_EQ(merits[Direction::right], 1);
  EXPECT_EQ(merits[Direction::up], 0);
}

TEST(Rocks, StunAHeadForASecondAndThenLetItSlideRound) {
  const Rules rules = rules_for({.twists = {Twist::rocks}});
  Field field = make_field(1, rules);
  field.rocks = {{{900, 455}, 50}};
  const Tally rightward{.teams = {TeamTally{.players = 1, .votes = {0, 0, 1}}}};
  int stunned_ticks = 0;
  for (int tick = 0; tick < 4 * ticks_per_second; ++tick) {
    const Vec2 before = field.snakes[0].head();
    step(field, rightward, rules);
    if (field.snakes[0].head() == before) ++stunned_ticks;
  }
  EXPECT_EQ(stunned_ticks, ticks_per_second);
  EXPECT_GT(field.snakes[0].head().x, 1000);
}

TEST(Rocks, AreSteeredPastBySeek) {
  World world{.snakes = {{.velocity = {240, 0}, .links = {{500, 400}}}}, .food = {{.at = {900, 400}}}};
  EXPECT_EQ(seek(world, world.snakes[0]), Direction::right);
  world.rocks = {{{620, 410}, 50}};
  EXPECT_EQ(seek(world, world.snakes[0]), Direction::up_right);
}

TEST(Twists, ThatDoNotFitAModeAreLeftOut) {
  const Twists all{Twist::gold, Twist::rocks, Twist::double_points};
  EXPECT_EQ(Round({.mode = Mode::grid, .twists = all}).world().twists, Twists{Twist::double_points});
  EXPECT_EQ(Round({.mode = Mode::fog, .twists = all}).world().twists, (Twists{Twist::rocks, Twist::double_points}));
  EXPECT_EQ(Round({.mode = Mode::raid, .twists = all}).world().twists, all);
}

Tally random_tally(Random& random, int teams) {
  Tally tally{.team_count = teams};
  for (int team = 0; team < teams; ++team) {
    tally.teams[team] = {.players = 3, .action = random.below(4)};
    for (int voter = 0; voter < 3; ++voter) ++tally.teams[team].votes[random.below(8)];
  }
  return tally;
}

void expect_sound(const World& world) {
  for (const World::Snake& snake : world.snakes) {
    const Vec2 head = snake.links.front();
    ASSERT_TRUE(head.x >= 0 && head.y >= 0 && head.x < world.field.x && head.y < world.field.y);
    for (const Rock& rock : world.rocks) ASSERT_GT(distance(head, rock.at), rock.radius);
    if (!snake.armour) continue;
    ASSERT_EQ(snake.score, std::ssize(snake.links));
    ASSERT_GE(snake.score, 6);
    ASSERT_LE(snake.armour, snake.score);
  }
}

TEST(EveryGame, StaysSoundUnderRandomVotesWithEveryTwist) {
  for (std::uint64_t seed = 0; seed < 3 * mode_table.size(); ++seed) {
    SCOPED_TRACE(seed);
    Random random{seed};
    const Settings settings{.mode = static_cast<Mode>(seed % mode_table.size()),
                            .pace = static_cast<Pace>(seed % 3),
                            .seed = seed,
                            .round_seconds = 30,
                            .teams = 2 + random.below(7),
                            .twists = {Twist::gold, Twist::rocks, Twist::double_points}};
    Round round{settings};
    while (!round.over()) {
      const Tally tally = random_tally(random, team_count(settings));
      for (int tick = 0; tick < 30; ++tick) round.step(tally);
      ASSERT_NO_FATAL_FAILURE(expect_sound(round.world()));
    }
  }
}

}  // namespace
}  // namespace crowdsnake

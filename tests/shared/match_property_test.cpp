// Drives matches with random commands, outages and votes, and holds all that comes out to the rules.
#include <gtest/gtest.h>

#include "shared/match/match.hpp"
#include "shared/replay/replay.hpp"

namespace crowdsnake {
namespace {

using Name = Command::Name;

constexpr int seeds = 40;
constexpr int ticks_per_match = 2500;

template <class Enum>
Enum any(Random& random) {
  return static_cast<Enum>(random.below(names_of(Enum{}).size()));
}

Command any_command(Random& random) {
  if (random.chance(0.4)) return {random.chance(0.5) ? Name::start : Name::next};
  switch (const auto name = any<Name>(random)) {
    case Name::mode: return {name, std::string{name_of(any<Mode>(random))}};
    case Name::pace: return {name, std::string{name_of(any<Pace>(random))}};
    case Name::match: return {name, std::string{name_of(any<MatchName>(random))}};
    case Name::level: return {name, std::string{name_of(any<Level>(random))}};
    case Name::teams:
    case Name::seconds: return {name, std::to_string(random.below(max_teams + 2))};
    default: return {name, std::string{name_of(any<Switch>(random))}};
  }
}

std::optional<Plan> any_plan(Random& random) {
  if (random.chance(0.4)) return std::nullopt;
  Plan plan{.name = "any", .rounds = {{.mode = any<Mode>(random)}}};
  for (int count = random.below(3); count > 0; --count) {
    plan.rounds.push_back({.mode = any<Mode>(random), .twists = {any<Twist>(random)}});
  }
  plan.rounds.emplace_back();
  return plan;
}

Tally any_tally(Random& random) {
  Tally tally{.team_count = 1 + random.below(max_teams)};
  for (int team = 0; team < tally.team_count; ++team) {
    tally.teams[team][any<Direction>(random)] = random.below(9);
    tally.teams[team].players = tally.teams[team].voters();
  }
  return tally;
}

// Builds each round's replay from the entries, and plays it again once it has ended.
struct ReplayCheck {
  bool recording = false;
  Replay replay{};
  int rounds = 0;

  void operator()(const recording::Began& began) {
    EXPECT_FALSE(recording);
    recording = true;
    replay = {.header = {.settings = began.settings}, .worlds = {began.world}};
  }
  void operator()(const recording::Played& played) {
    EXPECT_TRUE(recording);
    replay.tallies.push_back({played.tick, played.tally});
  }
  void operator()(const recording::Shown& shown) {
    EXPECT_TRUE(recording);
    replay.worlds.push_back(shown.world);
  }
  void operator()(const recording::Ended& ended) {
    (*this)(recording::Shown{ended.world});
    replay.result = ended.result;
    EXPECT_EQ(find_mismatch(replay), std::nullopt);
    recording = false;
    ++rounds;
  }
  void operator()(const recording::Abandoned& /*abandoned*/) {
    EXPECT_TRUE(recording);
    recording = false;
  }
};

void check_world(const Match& match, bool connected) {
  const World& world = match.world();
  EXPECT_TRUE(connected || (world.phase != Phase::playing && world.phase != Phase::countdown));
  EXPECT_EQ(world.outcome.has_value(), world.phase == Phase::results);
  EXPECT_EQ(world.summary.has_value(), world.phase == Phase::results);
  EXPECT_EQ(world.team_count(), match.tally().team_count);
  if (!world.match) return;
  EXPECT_LE(world.match->round, world.match->rounds);
  EXPECT_TRUE(!world.has_teams() || world.snakes.size() == world.match->points.size());
  EXPECT_TRUE(!world.card() || world.phase == Phase::lobby || world.phase == Phase::results);
}

// Within one match only a round's end changes the standings, and a restart would keep them.
void check_record(const MatchRecord& before, const MatchRecord& after, bool round_ended) {
  if (after == before) return;
  EXPECT_EQ(Match({}, {}, after).record(), after);
  if (after.id != before.id) return;
  EXPECT_EQ(after.finished, before.finished + (round_ended ? 1 : 0));
  EXPECT_TRUE(round_ended || after.points == before.points);
}

// Returns the number of rounds that were played to their end.
int check_match(std::uint64_t seed) {
  Random random{seed};
  Match match{{.mode = any<Mode>(random), .seed = seed, .round_seconds = 3, .teams = 1 + random.below(max_teams)},
              {.automatic = random.chance(0.5), .rounds = 1 + random.below(6)},
              {.plan = any_plan(random)}};
  bool connected = false;
  Tally tally;
  ReplayCheck replays;
  std::vector<Event> unpublished;
  int dealt_teams = 0;
  for (int tick = 0; tick < ticks_per_match && !testing::Test::HasFailure(); ++tick) {
    if (random.chance(connected ? 0.001 : 0.05)) connected = !connected;
    const MatchRecord before = match.record();
    match.set_connected(connected);
    while (random.chance(0.015)) match.obey(any_command(random));
    if (random.chance(0.05)) tally = any_tally(random);

    const Match::Output output = match.step(tally);
    check_world(match, connected);
    check_record(before, match.record(), output.result.has_value());
    if (!output.deals.empty()) dealt_teams = output.deals.back().count;
    EXPECT_TRUE(!connected || dealt_teams == match.tally().team_count);
    for (const recording::Entry& entry : output.recording) std::visit(replays, entry);
    EXPECT_EQ(replays.rounds, match.rounds_played());

    unpublished.insert(unpublished.end(), match.world().events.begin(), match.world().events.end());
    if (!output.published) continue;
    EXPECT_EQ(output.published->events, unpublished);
    unpublished.clear();
  }
  return replays.rounds;
}

TEST(MatchProperty, AnyCommandsOutagesAndVotesGiveSoundWorldsAndReplaysThatPlayBack) {
  int rounds = 0;
  for (int seed = 0; seed < seeds; ++seed) {
    SCOPED_TRACE(seed);
    rounds += check_match(seed);
  }
  EXPECT_GT(rounds, seeds);
}

}  // namespace
}  // namespace crowdsnake

#include "bench/simulation.hpp"

#include <algorithm>

#include "shared/game/grid.hpp"
#include "shared/game/hints.hpp"
#include "shared/game/merit.hpp"
#include "shared/match/phases.hpp"
#include "shared/tally/ballot_box.hpp"

namespace crowdsnake::bench {
namespace {

constexpr int ticks_per_sample = 10;

class SumSteering {
 public:
  explicit SumSteering(std::size_t players) : votes_(players) {}

  void cast(std::size_t player, Buttons buttons) {
    const auto direction = direction_of(buttons);
    if (!direction) return;
    if (votes_[player]) --counts_[*votes_[player]];
    votes_[player] = direction;
    ++counts_[*direction];
  }

  void steer(Motion& motion) const {
    const Vec2 velocity = pull_of(counts_) * (60.0 * counts_.voters());
    motion = {.heading = unit_or(velocity, motion.heading), .speed = length(velocity)};
  }

 private:
  std::vector<std::optional<Direction>> votes_;
  TeamTally counts_;
};

bool touch(const Snake& a, const Snake& b, const Rules& rules) {
  return std::ranges::any_of(a.links, [&](Vec2 link) {
    return std::ranges::any_of(b.links, [&](Vec2 other) { return within(link, other, 2 * rules.link_radius); });
  });
}

bool overlap(const Field& field, const Rules& rules) { return touch(field.snakes[0], field.snakes[1], rules); }

// The simulated people, and their seats in the order in which the crowd numbers them.
struct Hall {
  Crowd crowd;
  BallotBox ballots{};
  std::vector<BallotBox::Seat> seats{};
  std::vector<BallotBox::Seat> honest_seats{};
  std::vector<BallotBox::Seat> random_seats{};
  std::int64_t hint_salt = 0;

  void add(Strategy strategy, int team) {
    crowd.add(strategy, team, Time{});
    seats.push_back(ballots.join(team));
    if (strategy == Strategy::crowd) honest_seats.push_back(seats.back());
    if (strategy == Strategy::random) random_seats.push_back(seats.back());
  }

  void follow_hints(const World& world) {
    if (!world.secret || world.secret->salt == hint_salt) return;
    hint_salt = world.secret->salt;
    for (int index = 0; index < std::ssize(seats); ++index)
      ballots.set_skew(seats[index], hint_skew(hint_salt, index + 1));
  }

  double honest_resting_share() const {
    const auto rests = [this](BallotBox::Seat seat) { return ballots.say_of(seat) != Say::counts; };
    const auto resting = static_cast<double>(std::ranges::count_if(honest_seats, rests));
    return honest_seats.empty() ? 0 : resting / static_cast<double>(honest_seats.size());
  }

  std::vector<int> points_of(const std::vector<BallotBox::Seat>& some) const {
    std::vector<int> points;
    points.reserve(some.size());
    for (const BallotBox::Seat seat : some) points.push_back(ballots.account_of(seat).score.points());
    return points;
  }
};

Hall fill_hall(const Trial& trial, int teams, std::uint64_t seed) {
  Hall hall{Crowd{seed}};
  hall.ballots.set_team_count(teams);
  hall.ballots.allow_resting(trial.resting);
  Random dither{seed};
  for (int team = 0; team < teams; ++team) {
    const Trial::Team& mix = trial.teams[team];
    // Rounded at random, so that 15% of 30 is four and a half on average.
    const int trolls = static_cast<int>(mix.troll_share * mix.players + dither.uniform());
    for (int index = 0; index < mix.players; ++index) {
      hall.add(index < trolls ? Strategy::troll : mix.strategy, team);
      if (!mix.cheers) hall.crowd.silence(hall.seats.size() - 1);
    }
    for (int index = 0; index < mix.random_voters; ++index) hall.add(Strategy::random, team);
    for (int index = 0; index < mix.wall_pushers; ++index) {
      hall.add(Strategy::troll, team);
      hall.crowd.set_aim(hall.seats.size() - 1, Aim::at_wall);
    }
  }
  return hall;
}

template <class Board>
World world_of(const Board& board, const Settings& settings, const Rules& rules) {
  World world{.mode = settings.mode, .pace = settings.pace, .phase = Phase::playing};
  describe(board, rules, world);
  fill_in(world);
  return world;
}

// Notes how a round goes.
class Observer {
 public:
  Observer(const Rules& rules, TrialResult& result) : rules_(rules), result_(result) {}

  void see(const World& world, int ticks) {
    if (rules_.twists.contains(Twist::gold)) count_gold(world);
    if (ticks % ticks_per_second == 0) follow_lead(world);
    if (2 * ticks == rules_.round_ticks) std::ranges::copy(world.scores(), result_.half_time_scores.begin());
  }

 private:
  void count_gold(const World& world) {
    const int score = world.snakes[0].score;
    if (had_gold_ && !gold_of(world) && score > score_) ++result_.gold_eaten;
    had_gold_ = gold_of(world).has_value();
    score_ = score;
  }

  // A tie changes nothing.
  void follow_lead(const World& world) {
    if (world.snakes.size() < 2 || world.snakes[0].score == world.snakes[1].score) return;
    const int leader = world.snakes[0].score > world.snakes[1].score ? 0 : 1;
    if (leader_ && leader != leader_) ++result_.lead_changes;
    leader_ = leader;
  }

  const Rules& rules_;
  TrialResult& result_;
  std::optional<int> leader_;
  bool had_gold_ = false;
  int score_ = 0;
};

bool overlap(const Grid& /*grid*/, const Rules& /*rules*/) { return false; }

template <class Board>
TrialResult play(Board board, const Trial& trial, const Rules& rules, std::uint64_t seed) {
  Hall hall = fill_hall(trial, rules.teams, seed);
  BallotBox& ballots = hall.ballots;
  Wreckers wreckers{trial.wreckers, seed, ballots};
  TrialResult result;
  Observer observer{rules, result};
  int ticks = -Phases::countdown_ticks;
  int samples = 0;
  for (; ticks != rules.round_ticks && !is_finished(board); ++ticks) {
    const Time now = time_of_tick(ticks + Phases::countdown_ticks);
    if (ticks % ticks_per_world == 0) {
      World world = world_of(board, trial.settings, rules);
      hall.follow_hints(world);
      observer.see(world, ticks);
      if (ticks >= 0) ballots.judge(merits_of(world), ballots.count(now), now);
      wreckers.act(world, now);
      hall.crowd.see(std::move(world), now);
    }
    hall.crowd.act(now, [&](std::size_t player, Buttons buttons) { ballots.cast(hall.seats[player], buttons, now); });
    if (ticks < 0) continue;
    step(board, ballots.count(now), rules);
    if (ticks % ticks_per_sample != 0) continue;
    ++samples;
    if (rules.teams == 2 && overlap(board, rules)) ++result.overlap_share;
    result.resting_share += hall.honest_resting_share();
  }
  result.seconds = ticks * tick_seconds;
  result.overlap_share /= samples;
  result.resting_share /= samples;
  std::ranges::copy(world_of(board, trial.settings, rules).scores(), result.scores.begin());
  result.honest_points = hall.points_of(hall.honest_seats);
  result.random_points = hall.points_of(hall.random_seats);
  return result;
}

TrialResult play_plain_sum(const Trial& trial, const Rules& rules, std::uint64_t seed) {
  Field field = make_field(seed, rules);
  Hall hall = fill_hall(trial, 1, seed);
  SumSteering plain_sum{hall.seats.size()};
  int ticks = -Phases::countdown_ticks;
  for (; ticks != rules.round_ticks && !is_finished(field); ++ticks) {
    const Time now = time_of_tick(ticks + Phases::countdown_ticks);
    if (ticks % ticks_per_world == 0) hall.crowd.see(world_of(field, trial.settings, rules), now);
    hall.crowd.act(now, [&](std::size_t player, Buttons buttons) { plain_sum.cast(player, buttons); });
    if (ticks < 0) continue;
    plain_sum.steer(field.snakes[0].motion);
    advance(field, rules);
  }
  return {.scores = {field.snakes[0].score}, .seconds = ticks * tick_seconds};
}

}  // namespace

TrialResult simulate(const Trial& trial, const Rules& rules, std::uint64_t seed) {
  if (trial.plain_sum) return play_plain_sum(trial, rules, seed);
  if (rules.cells) return play(make_grid(seed, rules), trial, rules, seed);
  return play(make_field(seed, rules), trial, rules, seed);
}

}  // namespace crowdsnake::bench

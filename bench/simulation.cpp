#include "bench/simulation.hpp"

#include <algorithm>

#include "shared/match/phases.hpp"
#include "shared/tally/ballot_box.hpp"

namespace crowdsnake::bench {
namespace {

class OriginalSteering {
 public:
  explicit OriginalSteering(std::size_t players) : votes_(players) {}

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

bool overlap(const Field& field, const Rules& rules) {
  for (std::size_t first = 0; first < field.snakes.size(); ++first) {
    for (std::size_t second = 0; second < first; ++second) {
      if (touch(field.snakes[first], field.snakes[second], rules)) return true;
    }
  }
  return false;
}

}  // namespace

TrialResult simulate(const Trial& trial, std::uint64_t seed) {
  const Rules rules = rules_for(trial.settings);
  Field field = make_field(seed, rules);
  Crowd crowd{seed};
  BallotBox ballots;
  ballots.set_team_count(rules.teams);
  std::vector<BallotBox::Seat> seats;
  Random dither{seed};
  for (int team = 0; team < rules.teams; ++team) {
    const Trial::Team& mix = trial.teams[team];
    // Rounded at random, so that 15% of 30 is four and a half on average.
    const int trolls = static_cast<int>(mix.troll_share * mix.players + dither.uniform());
    for (int index = 0; index < mix.players; ++index) {
      crowd.add(index < trolls ? Strategy::troll : mix.strategy, team, Time{});
      seats.push_back(ballots.join(team));
    }
  }

  OriginalSteering original{seats.size()};
  int ticks = -Phases::countdown_ticks;
  int samples = 0;
  int overlaps = 0;
  for (; ticks != rules.round_ticks && !is_finished(field); ++ticks) {
    const Time now = time_of_tick(ticks + Phases::countdown_ticks);
    if (ticks % ticks_per_world == 0) {
      World world{.mode = trial.settings.mode, .pace = trial.settings.pace, .phase = Phase::playing};
      describe(field, rules, world);
      fill_in(world);
      crowd.see(std::move(world), now);
    }
    crowd.act(now, [&](std::size_t player, Buttons buttons) {
      if (trial.original) {
        original.cast(player, buttons);
      } else {
        ballots.cast(seats[player], buttons, now);
      }
    });
    if (ticks < 0) continue;
    if (trial.original) {
      original.steer(field.snakes[0].motion);
      advance(field, rules);
    } else {
      step(field, ballots.count(now), rules);
    }
    if (ticks % 10 == 0) {
      ++samples;
      overlaps += overlap(field, rules) ? 1 : 0;
    }
  }
  TrialResult result{.seconds = ticks * tick_seconds, .overlap_share = static_cast<double>(overlaps) / samples};
  for (int team = 0; team < rules.teams; ++team) result.scores[team] = field.snakes[team].score;
  return result;
}

}  // namespace crowdsnake::bench

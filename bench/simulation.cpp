#include "bench/simulation.hpp"

#include <algorithm>

#include "shared/game/game.hpp"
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

bool overlap(const Field& field, const Rules& rules) {
  return field.snakes.size() == 2 && std::ranges::any_of(field.snakes[0].links, [&](Vec2 link) {
           return std::ranges::any_of(field.snakes[1].links,
                                      [&](Vec2 other) { return within(link, other, 2 * rules.link_radius); });
         });
}

}  // namespace

Outcome simulate(const Trial& trial, std::uint64_t seed) {
  const Rules rules = rules_for(trial.settings);
  Field field = make_field(seed, rules);
  bots::Crowd crowd{seed};
  BallotBox ballots;
  std::vector<BallotBox::Seat> seats;
  Random dither{seed};
  for (int team = 0; team < rules.teams; ++team) {
    const Trial::Team& mix = trial.teams[team];
    // Rounded at random, so that 15% of 30 is four and a half on average.
    const int trolls = static_cast<int>(mix.troll_share * mix.players + dither.uniform());
    for (int index = 0; index < mix.players; ++index) {
      crowd.add(index < trolls ? bots::Strategy::troll : mix.strategy, team, Time{});
      seats.push_back(ballots.join(team));
    }
  }

  OriginalSteering original{seats.size()};
  int ticks = -Game::countdown_ticks;
  int samples = 0;
  int overlaps = 0;
  for (; ticks != rules.round_ticks && !is_finished(field); ++ticks) {
    const Time now = time_of_tick(ticks + Game::countdown_ticks);
    if (ticks % ticks_per_world == 0) {
      World world{.mode = trial.settings.mode, .pace = trial.settings.pace};
      describe(field, rules, world);
      crowd.see(std::move(world), now);
    }
    crowd.act(now, [&](std::size_t player, Buttons buttons) {
      trial.original ? original.cast(player, buttons) : ballots.cast(seats[player], buttons, now);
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
  return {{field.snakes.front().score, field.snakes.back().score},
          ticks * tick_seconds,
          static_cast<double>(overlaps) / samples};
}

}  // namespace crowdsnake::bench

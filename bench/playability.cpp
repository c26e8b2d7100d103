// How well the rules play with a simulated crowd, beside the rules of the first crowd Snake. No sockets, no clock.
// Exits with 1 where a target is missed.

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <numeric>

#include "bench/simulation.hpp"

namespace crowdsnake::bench {
namespace {

bool all_met = true;

std::string judged(double value, bool met, std::string_view target) {
  all_met = all_met && met;
  return fmt::format("{:.1f} ({}{})", value, met ? "" : "MISSED: ", target);
}

std::string at_least(double value, double target) {
  return judged(value, value >= target, fmt::format("≥ {}", target));
}

// Seeds 1 to `count`, on two threads.
std::vector<TrialResult> play_seeds(const Trial& trial, int count) {
  std::vector<TrialResult> results(count);
  const auto play_from = [&](int first) {
    for (int index = first; index < count; index += 2) results[index] = simulate(trial, index + 1);
  };
  auto other = std::async(std::launch::async, play_from, 1);
  play_from(0);
  other.get();
  return results;
}

template <class Measure>
double mean_of(const std::vector<TrialResult>& results, Measure measure) {
  double sum = 0;
  for (const TrialResult& result : results) sum += measure(result);
  return sum / static_cast<double>(results.size());
}

int seeds_for(int players) { return players <= 30 ? 1000 : players <= 300 ? 200 : 30; }

double food_a_minute(Trial trial, int players, bool original = false) {
  trial.teams[0].players = players;
  trial.original = original;
  return mean_of(play_seeds(trial, seeds_for(players)),
                 [](const TrialResult& round) { return round.scores[0] * 60 / round.seconds; });
}

void report_coop() {
  fmt::print(
      "coop, food a minute\n\n| Players | These rules | The original's | 30% trolls | On a stream | Random votes | No "
      "votes |\n");
  fmt::print("|---|---|---|---|---|---|---|\n");
  const double idle = food_a_minute({}, 0);
  for (const auto& [players, target] : {std::pair{1, 14}, {6, 20}, {30, 23}, {300, 23}, {10'000, 23}}) {
    const double crowd = food_a_minute({}, players);
    const double trolled = food_a_minute({.teams = {{{.troll_share = 0.3}}}}, players);
    const double stream = food_a_minute({.settings = {.pace = Pace::stream}}, players);
    const double random = food_a_minute({.teams = {{{.strategy = Strategy::random}}}}, players);
    const auto in_a_hall = [many = players >= 30](double value, double least) {
      return many ? at_least(value, least) : fmt::format("{:.1f}", value);
    };
    const auto under_quarter = [&](double value) {
      return judged(value, value < crowd / 4, fmt::format("< {:.1f}", crowd / 4));
    };
    fmt::print("| {} | {} | {:.1f} | {} | {} | {} | {} |\n", players, at_least(crowd, target),
               food_a_minute({}, players, true), in_a_hall(trolled, 18), in_a_hall(stream, 9), under_quarter(random),
               under_quarter(idle));
    std::fflush(stdout);
  }
}

void report_teams() {
  const auto wins = [](const std::vector<TrialResult>& rounds, int team) {
    return 100 * mean_of(rounds,
                         [=](const TrialResult& round) { return round.scores[team] > round.scores[1 - team] ? 1 : 0; });
  };
  Trial trial{.settings = {.mode = Mode::teams}, .teams = {{{.players = 30}, {.players = 30}}}};
  const std::vector<TrialResult> equal = play_seeds(trial, 4000);
  trial.teams[1].troll_share = 0.15;
  const std::vector<TrialResult> trolled = play_seeds(trial, 1000);

  const double gap = std::abs(wins(equal, 0) - wins(equal, 1));
  const double overlap = 100 * mean_of(equal, [](const TrialResult& round) { return round.overlap_share; });
  fmt::print("\nteams, 30 a side, in percent\n\n| Measure | Result |\n|---|---|\n");
  fmt::print("| Wins of equal crowds, 4,000 seeds | {:.1f} and {:.1f}: a gap of {} |\n", wins(equal, 0), wins(equal, 1),
             judged(gap, gap <= 3, "≤ 3"));
  fmt::print("| Wins of a clean crowd over one with 15% trolls | {} |\n", at_least(wins(trolled, 0), 70));
  fmt::print("| Time that the snakes overlap | {} |\n", judged(overlap, overlap < 15, "< 15"));
}

void report_classic() {
  fmt::print("\nclassic\n\n| Players | Median life in seconds |\n|---|---|\n");
  for (const int players : {1, 30, 300}) {
    std::vector<TrialResult> lives =
        play_seeds({.settings = {.mode = Mode::classic, .round_seconds = 1200}, .teams = {{{.players = players}}}},
                   seeds_for(players));
    std::ranges::sort(lives, {}, &TrialResult::seconds);
    fmt::print("| {} | {} |\n", players, at_least(lives[lives.size() / 2].seconds, 90));
  }
}

}  // namespace
}  // namespace crowdsnake::bench

int main() {
  using namespace crowdsnake::bench;
  report_coop();
  report_teams();
  report_classic();
  return all_met ? 0 : 1;
}

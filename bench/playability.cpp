// How well the rules play with a simulated crowd, beside a plain sum of its votes. No sockets, no clock.
// Arguments name the parts to run. Exits with 1 where a target is missed.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "bench/games.hpp"
#include "bench/trials.hpp"

namespace crowdsnake::bench {
namespace {

void report_coop() {
  fmt::print(
      "coop, food a minute\n\n| Players | These rules | A plain sum | 30% trolls | On a stream | Random votes | No "
      "votes |\n");
  fmt::print("|---|---|---|---|---|---|---|\n");
  const double idle = food_a_minute({}, 0);
  for (const auto& [players, target] : {std::pair{1, 16}, {6, 22}, {30, 25}, {300, 25}, {10'000, 25}}) {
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
               food_a_minute({}, players, true), in_a_hall(trolled, 18), in_a_hall(stream, 12), under_quarter(random),
               under_quarter(idle));
    std::fflush(stdout);
  }
}

void report_teams() {
  Trial trial{.settings = {.mode = Mode::teams}, .teams = {{{.players = 30}, {.players = 30}}}};
  const std::vector<TrialResult> equal = play_seeds(trial, 4000);
  trial.teams[1].troll_share = 0.15;
  const std::vector<TrialResult> trolled = play_seeds(trial, 500);
  // Resting is there to take the trolls' effect away, so whether agreement wins shows only without it.
  trial.resting = false;
  const std::vector<TrialResult> unguarded = play_seeds(trial, 1000);

  const double gap = std::abs(percent_won(equal, 0) - percent_won(equal, 1));
  const double overlap = 100 * mean_of(equal, [](const TrialResult& round) { return round.overlap_share; });
  fmt::print("\nteams, 30 a side, in percent\n\n| Measure | Result |\n|---|---|\n");
  fmt::print("| Wins of equal crowds, 4,000 seeds | {:.1f} and {:.1f}: a gap of {} |\n", percent_won(equal, 0),
             percent_won(equal, 1), judged(gap, gap <= 3, "≤ 3"));
  fmt::print("| Wins of a clean crowd over one with 15% trolls, without resting | {} |\n",
             at_least(percent_won(unguarded, 0), 70));
  fmt::print("| The same, with resting | {:.1f} |\n", percent_won(trolled, 0));
  fmt::print("| Time that the snakes overlap | {} |\n", judged(overlap, overlap < 15, "< 15"));
}

void report_deadly() {
  fmt::print("\nclassic and grid\n\n| Mode | Players | Median life in seconds | Rounds without food, in percent |\n");
  fmt::print("|---|---|---|---|\n");
  for (const Mode mode : {Mode::classic, Mode::grid}) {
    for (const int players : {1, 30, 300}) {
      const Trial trial{.settings = {.mode = mode, .round_seconds = 1200}, .teams = {{{.players = players}}}};
      const std::vector<TrialResult> lives = play_seeds(trial, seeds_for(players));
      const double life = median_of(lives, [](const TrialResult& round) { return round.seconds; });
      const double hungry = percent_of(lives, [](const TrialResult& round) { return round.scores[0] == 0; });
      const bool is_grid = mode == Mode::grid;
      fmt::print("| {} | {} | {} | {} |\n", name_of(mode), players, at_least(life, is_grid && players == 1 ? 45 : 90),
                 is_grid ? under(hungry, 5) : fmt::format("{:.1f}", hungry));
    }
  }
}

void report_wreckers() {
  using enum Wreckers::Plan;
  struct Row {
    std::string_view crowd;
    Trial::Team team{.players = 30};
    Wreckers::Script script{};
    std::optional<double> target{};
    Pace pace = Pace::normal;
  };
  const std::vector<Row> rows{
      {.crowd = "18, and 12 who push at the wall", .team = {.players = 18, .wall_pushers = 12}, .target = 21},
      {.crowd = "30, and 300 sockets that hold one direction", .script = {300, hold_one_direction}, .target = 21},
      {.crowd = "The same, with a new identity every 2 s", .script = {300, hold_one_direction, 2s}, .target = 18},
      {.crowd = "The same, with a new identity every 5 s", .script = {300, hold_one_direction, 5s}},
      {.crowd = "30, and 300 sockets that flee the food", .script = {300, flee_the_food}, .target = 21},
      {.crowd = "The same, with a new identity every 2 s", .script = {300, flee_the_food, 2s}, .target = 18},
      {.crowd = "The same, with one identity and 130 ms of lag", .script = {300, flee_the_food, {}, 130ms}},
      {.crowd = "The same, without lag and on a stream", .script = {300, flee_the_food}, .pace = Pace::stream},
      {.crowd = "30, and 300 that vote at random", .team = {.players = 30, .random_voters = 300}},
      {.crowd = "300 that vote at random", .team = {.random_voters = 300}},
  };
  fmt::print("\ncoop with wreckers, food a minute\n\n| Players | With resting | Without |\n|---|---|---|\n");
  for (const Row& row : rows) {
    Trial trial{.settings = {.pace = row.pace}, .teams = {row.team}, .wreckers = row.script};
    const double food = food_a_minute_of(play_seeds(trial, 200));
    trial.resting = false;
    fmt::print("| {} | {} | {:.1f} |\n", row.crowd,
               row.target ? at_least(food, *row.target) : fmt::format("{:.1f}", food),
               food_a_minute_of(play_seeds(trial, 40)));
  }
}

// Long rounds weigh more, as they do for a player.
double resting_percent(Mode mode, Pace pace) {
  Trial trial{.settings = {.mode = mode, .pace = pace}};
  if (row_of(mode).deadly) trial.settings.round_seconds = 300;
  trial.teams.fill({.players = 30});
  const std::vector<TrialResult> rounds = play_seeds(trial, 200);
  const double resting = mean_of(rounds, [](const TrialResult& round) { return round.resting_share * round.seconds; });
  return 100 * resting / mean_of(rounds, [](const TrialResult& round) { return round.seconds; });
}

void report_resting() {
  fmt::print(
      "\nTime that 30 honest players a team rest, in percent\n\n| Mode | Normal pace | On a stream |\n|---|---|---|\n");
  for (std::size_t index = 0; index < mode_table.size(); ++index) {
    const auto mode = static_cast<Mode>(index);
    fmt::print("| {} | {} | {} |\n", row_of(mode).name, under(resting_percent(mode, Pace::normal), 1),
               under(resting_percent(mode, Pace::stream), 3));
  }
}

double percent_outranked(const TrialResult& round) {
  std::ptrdiff_t outranked = 0;
  for (const int honest : round.honest_points) {
    outranked += std::ranges::count_if(round.random_points, [honest](int random) { return honest > random; });
  }
  const std::size_t pairs = round.honest_points.size() * round.random_points.size();
  return 100 * static_cast<double>(outranked) / static_cast<double>(pairs);
}

double mean_points(const std::vector<int>& points) {
  return std::accumulate(points.begin(), points.end(), 0.0) / static_cast<double>(points.size());
}

void report_points() {
  const std::vector<TrialResult> rounds = play_seeds({.teams = {{{.players = 30, .random_voters = 30}}}}, 200);
  fmt::print("\ncoop, points of 30 attentive and 30 random players\n\n| Measure | Result |\n|---|---|\n");
  fmt::print("| Mean points of a round | {:.0f} and {:.0f} |\n",
             mean_of(rounds, [](const TrialResult& round) { return mean_points(round.honest_points); }),
             mean_of(rounds, [](const TrialResult& round) { return mean_points(round.random_points); }));
  fmt::print("| Pairs in which the attentive one has more, in percent | {} |\n",
             at_least(mean_of(rounds, percent_outranked), 95));
}

// Those who draw share the win.
double percent_of_wins(const std::vector<TrialResult>& rounds, int team) {
  return 100 * mean_of(rounds, [team](const TrialResult& round) {
           const int top = std::ranges::max(round.scores);
           return round.scores[team] == top ? 1 / static_cast<double>(std::ranges::count(round.scores, top)) : 0;
         });
}

void report_many_teams() {
  fmt::print(
      "\nteams, shares of the wins in percent\n\n| Teams | Seeds | Shares | Furthest from even |\n|---|---|---|---|\n");
  // With these seeds, a share's standard error is about one point.
  for (const auto& [teams, seeds] : {std::pair{3, 2500}, {4, 2000}, {8, 1200}}) {
    Trial trial{.settings = {.mode = Mode::teams, .teams = teams}};
    trial.teams.fill({.players = 6});
    const std::vector<TrialResult> rounds = play_seeds(trial, seeds);
    std::vector<double> shares;
    double furthest = 0;
    for (int team = 0; team < teams; ++team) {
      shares.push_back(percent_of_wins(rounds, team));
      furthest = std::max(furthest, std::abs(shares.back() - 100.0 / teams));
    }
    fmt::print("| {} of 6 players | {} | {:.1f} | {} |\n", teams, seeds, fmt::join(shares, ", "),
               judged(furthest, furthest <= 3, "≤ 3"));
  }
  constexpr int seeds = 500;
  const std::vector<TrialResult> rounds =
      play_seeds({.settings = {.mode = Mode::teams}, .teams = {{{.players = 4}, {.players = 40}}}}, seeds);
  fmt::print("| 4 players against 40 | {} | {:.1f}, {:.1f} | |\n", seeds, percent_of_wins(rounds, 0),
             percent_of_wins(rounds, 1));
}

}  // namespace
}  // namespace crowdsnake::bench

int main(int argc, char** argv) {
  using namespace crowdsnake::bench;
  const std::vector<std::pair<std::string_view, void (*)()>> parts{
      {"coop", report_coop},       {"stars", report_stars},   {"teams", report_teams},
      {"deadly", report_deadly},   {"raid", report_raid},     {"fog", report_fog},
      {"machine", report_machine}, {"twists", report_twists}, {"wreckers", report_wreckers},
      {"resting", report_resting}, {"points", report_points}, {"fairness", report_many_teams}};
  std::vector<std::string_view> names{argv + 1, argv + argc};
  const bool wants_all = names.empty();
  for (const auto& [name, report] : parts) {
    if (wants_all || std::erase(names, name) > 0) report();
    std::fflush(stdout);
  }
  for (const std::string_view name : names) fmt::print(stderr, "There is no part '{}'.\n", name);
  return all_targets_met() && names.empty() ? 0 : 1;
}

#include "bench/games.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "bench/trials.hpp"
#include "bots/arena/arena.hpp"
#include "shared/game/stars.hpp"

namespace crowdsnake::bench {
namespace {

constexpr std::array all_paces{Pace::normal, Pace::relaxed, Pace::stream};

// Of the rounds in which one did trail. A draw is no win.
double percent_of_comebacks(std::vector<TrialResult> rounds) {
  const auto early_lead = [](const TrialResult& round) {
    return round.half_time_scores[0] - round.half_time_scores[1];
  };
  std::erase_if(rounds, [&](const TrialResult& round) { return early_lead(round) == 0; });
  return percent_of(
      rounds, [&](const TrialResult& round) { return early_lead(round) * (round.scores[0] - round.scores[1]) < 0; });
}

double percent_won_by_raider(int games, Duration delay) {
  const std::atomic<bool> interrupted = false;
  bots::ArenaOptions options;
  options.settings.mode = Mode::raid;
  options.games = games;
  options.delay = delay;
  options.bots = {"raider", "seek"};
  const ArenaReport report = bots::run_arena(options, interrupted, [](const ArenaReport& /*so_far*/) {}).report;
  return 100.0 * report.bots.front().wins / games;
}

// Only the normal pace has a target, at the sizes that it names.
void report_machine_row(Pace pace, int players) {
  const bool has_target = pace == Pace::normal && (players == 1 || players >= 30);
  const int crowd_seeds = has_target && players == 30 ? 400 : 200;
  const int seeds = players == 1 ? 1000 : crowd_seeds;
  fmt::print("| {} | {} | {} |", name_of(pace), players, seeds);
  for (const auto& [level, aim] : {std::pair{Level::easy, 85}, {Level::normal, 50}, {Level::hard, 15}}) {
    const Trial trial{.settings = {.mode = Mode::machine, .pace = pace, .level = level},
                      .teams = {{{.players = players}}}};
    const double won = percent_won(play_seeds(trial, seeds), 0);
    fmt::print(" {} |", has_target ? from_to(won, aim - 10, aim + 10) : fmt::format("{:.1f}", won));
  }
  fmt::print("\n");
}

}  // namespace

void report_stars() {
  fmt::print("\ncoop, rounds that earn one, two and three stars, in percent\n\n");
  fmt::print("| Pace | 1 player | 6 | 30 |\n|---|---|---|---|\n");
  for (const Pace pace : all_paces) {
    fmt::print("| {} |", name_of(pace));
    for (const int players : {1, 6, 30}) {
      const Trial trial{.settings = {.pace = pace}, .teams = {{{.players = players}}}};
      const std::vector<TrialResult> rounds = play_seeds(trial, 200);
      std::vector<double> shares;
      for (const int score : goal_for(rules_for(trial.settings), players)) {
        shares.push_back(percent_of(rounds, [score](const TrialResult& round) { return round.scores[0] >= score; }));
      }
      fmt::print(" {:.0f} |", fmt::join(shares, ", "));
    }
    fmt::print("\n");
  }
}

void report_raid() {
  Trial trial{.settings = {.mode = Mode::raid}, .teams = {{{.players = 30}, {.players = 30}}}};
  const std::vector<TrialResult> equal = play_seeds(trial, 1500);
  trial.teams[1].cheers = false;
  const std::vector<TrialResult> silent = play_seeds(trial, 1000);

  fmt::print("\nraid, 30 a side\n\n| Measure | Result |\n|---|---|\n");
  fmt::print("| Wins of equal crowds, in percent of 1,500 seeds | {:.1f} and {:.1f} |\n", percent_won(equal, 0),
             percent_won(equal, 1));
  fmt::print("| Changes of the lead in their median round | {} |\n",
             at_least(median_of(equal, [](const TrialResult& round) { return round.lead_changes; }), 3));
  fmt::print("| Wins of whoever trails at half time, in percent | {} |\n",
             from_to(percent_of_comebacks(equal), 30, 45));
  fmt::print("| Wins of a crowd that dashes over one that never cheers, in percent | {} |\n",
             at_least(percent_won(silent, 0), 65));
  fmt::print("| Wins of `raider` over `seek`, in percent of 200 arena games | {} |\n",
             at_least(percent_won_by_raider(200, {}), 75));
  fmt::print("| The same, where both see the world 300 ms late | {:.1f} |\n", percent_won_by_raider(200, 300ms));
}

void report_fog() {
  const Trial fog{.settings = {.mode = Mode::fog}};
  const double alone = food_a_minute(fog, 1);
  const double classroom = food_a_minute(fog, 30);
  const double hall = food_a_minute(fog, 300);
  fmt::print("\nfog\n\n| Measure | Result |\n|---|---|\n");
  fmt::print("| Food a minute with 1, 6, 30 and 300 players | {:.1f}, {:.1f}, {:.1f}, {:.1f} |\n", alone,
             food_a_minute(fog, 6), classroom, hall);
  fmt::print("| 30 players ÷ one | {} |\n", at_least(classroom / alone, 3));
  fmt::print("| 300 players, in percent of their food in `coop` | {} |\n",
             at_least(100 * hall / food_a_minute({}, 300), 80));
}

void report_machine() {
  fmt::print("\nmachine, wins of the crowd in percent\n\n");
  fmt::print("| Pace | Players | Seeds | easy | normal | hard |\n|---|---|---|---|---|---|\n");
  for (const int players : {1, 2, 5, 30, 300}) report_machine_row(Pace::normal, players);
  for (const Pace pace : {Pace::relaxed, Pace::stream}) {
    for (const int players : {1, 30}) report_machine_row(pace, players);
  }
}

void report_twists() {
  fmt::print(
      "\ncoop with a twist, 30 players\n\n| Twist | Score a minute | Gold eaten in a round, of six |\n|---|---|---|\n");
  for (const Twist twist : {Twist::gold, Twist::rocks}) {
    const std::vector<TrialResult> rounds =
        play_seeds({.settings = {.twists = {twist}}, .teams = {{{.players = 30}}}}, 200);
    fmt::print("| {} | {:.1f} | {:.1f} |\n", name_of(twist), food_a_minute_of(rounds),
               mean_of(rounds, [](const TrialResult& round) { return round.gold_eaten; }));
  }
}

}  // namespace crowdsnake::bench

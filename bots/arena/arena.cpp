#include "bots/arena/arena.hpp"

#include <numeric>
#include <span>

#include "bots/arena/command_bot.hpp"
#include "bots/arena/estimate.hpp"
#include "bots/arena/play_games.hpp"
#include "shared/crowd/crowd.hpp"

namespace crowdsnake::bots {
namespace {

using Scores = std::vector<double>;

constexpr std::string_view machine_name = "the machine";

bool meets_machine(const ArenaOptions& options) {
  return options.bots.size() == 1 && row_of(options.settings.mode).machine;
}

std::vector<std::string> players_for(const ArenaOptions& options) {
  std::vector<std::string> bots = options.bots;
  const int teams = team_count(options.settings);
  if (teams > 1 && std::ssize(bots) > teams) throw std::invalid_argument("There are more bots than teams.");
  while (std::ssize(bots) < teams) bots.emplace_back(name_of(Strategy::seek));
  return bots;
}

// In the order of the report's bots, with the machine last.
std::vector<Game::Side> sides_by_bot(const Game& game) {
  std::vector<Game::Side> sides = game.sides;
  std::ranges::sort(sides, {},
                    [](const Game::Side& side) { return std::pair{side.bot == Game::Side::machine, side.bot}; });
  return sides;
}

void count_outcome(const std::vector<Game::Side>& sides, ArenaReport& report) {
  if (sides.size() < 2) return;
  const auto best = std::ranges::max_element(sides, {}, &Game::Side::standing);
  if (std::ranges::count(sides, best->standing(), &Game::Side::standing) > 1) {
    ++report.draws;
  } else {
    ++report.bots[best - sides.begin()].wins;
  }
}

// The games of one seed are not independent, so they count as one sample.
Estimate estimate_by_seed(const Scores& scores, std::size_t games_per_seed) {
  Scores means;
  for (std::size_t first = 0; first < scores.size(); first += games_per_seed) {
    const auto games = std::span{scores}.subspan(first, std::min(games_per_seed, scores.size() - first));
    means.push_back(std::accumulate(games.begin(), games.end(), 0.0) / static_cast<double>(games.size()));
  }
  return estimate_mean(means);
}

// The machine, if it plays, is the last of its bots.
Tournament tournament_between(const ArenaOptions& options, std::vector<Entrant> entrants) {
  const Settings& settings = options.settings;
  if (meets_machine(options)) entrants.push_back({.name = std::string{machine_name}});
  return {.mode = settings.mode,
          .format = team_count(settings) > 1 ? Format::round_robin : Format::alone,
          .seed = settings.seed,
          .bots = std::move(entrants),
          .planned_games = options.games};
}

void add_with_machine_as_bot(Game game, Tournament& tournament) {
  Game::Side& last = game.sides.back();
  if (last.bot == Game::Side::machine) last.bot = static_cast<int>(tournament.bots.size()) - 1;
  tournament.add(std::move(game));
}

}  // namespace

Comparison run_arena(const ArenaOptions& options, const std::atomic<bool>& interrupted,
                     const std::function<void(const ArenaReport&)>& progress) {
  const std::vector<std::string> bots = players_for(options);
  ArenaReport report{.mode = options.settings.mode, .seed = options.settings.seed};
  for (std::size_t bot = 0; bot < bots.size(); ++bot) {
    const bool has_name = bot < options.names.size() && !options.names[bot].empty();
    report.bots.push_back({.name = has_name ? options.names[bot] : bots[bot]});
  }
  if (meets_machine(options)) report.bots.push_back({.name = std::string{machine_name}});

  const int games_per_seed = team_count(options.settings);
  const int count = static_cast<int>(bots.size());
  const Schedule schedule{.first_seed = options.settings.seed,
                          .seatings = games_per_seed > 1 ? rotations(count) : each_alone(count),
                          .games = options.games};
  const Time start = Clock::now();
  std::vector<Scores> scores(report.bots.size());
  Scores leads;
  std::int64_t ticks = 0;
  const std::vector<Entrant> entrants = entrants_of(bots, options.names);
  Tournament tournament = tournament_between(options, entrants);
  play_games(options, entrants, schedule, interrupted, [&](const Game& game) {
    const std::vector<Game::Side> sides = sides_by_bot(game);
    for (std::size_t bot = 0; bot < sides.size(); ++bot) {
      if (report.games == 0 && sides[bot].not_run) throw not_a_bot(bots[bot]);
      scores[bot].push_back(sides[bot].score);
      if (sides[bot].forfeit) ++report.bots[bot].forfeits;
    }
    ++report.games;
    ticks += game.ticks;
    leads.push_back(sides.front().score - sides.back().score);
    count_outcome(sides, report);
    if (options.report) add_with_machine_as_bot(game, tournament);
    progress(report);
  });

  for (std::size_t bot = 0; bot < scores.size(); ++bot)
    report.bots[bot].score = estimate_by_seed(scores[bot], games_per_seed);
  if (scores.size() == 2) report.lead = estimate_by_seed(leads, games_per_seed);
  report.times_real_time = static_cast<double>(ticks) * tick_seconds / to_seconds(Clock::now() - start);
  tournament.ranking = ranking_of(static_cast<int>(tournament.bots.size()), tournament.games);
  return {report, std::move(tournament)};
}

}  // namespace crowdsnake::bots

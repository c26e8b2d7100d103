#include "bots/arena/arena.hpp"

#include <numeric>

#include "bots/arena/estimate.hpp"
#include "bots/arena/process.hpp"
#include "shared/crowd/crowd.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake::bots {
namespace {

// A good bot could keep a snake alive for ever.
constexpr int longest_life_seconds = 600;

using Scores = std::vector<double>;

std::vector<std::string> players_for(const ArenaOptions& options) {
  std::vector<std::string> bots = options.bots;
  const int teams = team_count(options.settings);
  if (teams > 1 && std::ssize(bots) > teams) throw std::invalid_argument("There are more bots than teams.");
  while (std::ssize(bots) < teams) bots.emplace_back(name_of(Strategy::seek));
  return bots;
}

// Returns the sides in the order of the bots. With teams, the first bot has the side `turn`.
BotRound play_game(const ArenaOptions& options, Settings settings, int turn, std::optional<Recorder>& recorder,
                   const std::atomic<bool>& interrupted) {
  if (!rules_for(settings).round_ticks) settings.round_seconds = longest_life_seconds;
  std::vector<std::string> bots = players_for(options);
  if (team_count(settings) > 1) {
    std::rotate(bots.begin(), bots.end() - turn, bots.end());
    BotRound played = play_round(settings, bots, options.delay, recorder, interrupted);
    std::rotate(played.sides.begin(), played.sides.begin() + turn, played.sides.end());
    return played;
  }
  if (bots.size() == 1) return play_round(settings, bots, options.delay, recorder, interrupted);
  BotRound game;
  for (const std::string& bot : bots) {
    const BotRound alone = play_round(settings, {bot}, options.delay, recorder, interrupted);
    game.sides.push_back(alone.sides.front());
    game.ticks += alone.ticks;
  }
  return game;
}

void count_outcome(const std::vector<BotSide>& sides, ArenaReport& report) {
  if (sides.size() < 2) return;
  const auto standing = [](const BotSide& side) { return side.forfeit ? -1 : side.score; };
  const auto best = std::ranges::max_element(sides, {}, standing);
  if (std::ranges::count(sides, standing(*best), standing) > 1) {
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

}  // namespace

ArenaReport run_arena(const ArenaOptions& options, const std::atomic<bool>& interrupted,
                      const std::function<void(const ArenaReport&)>& progress) {
  std::optional<Recorder> recorder;
  if (options.record) recorder.emplace(*options.record);
  ArenaReport report{.mode = options.settings.mode, .seed = options.settings.seed};
  for (const std::string& bot : players_for(options)) report.bots.push_back({.name = bot});
  if (report.bots.size() == 1 && row_of(report.mode).machine) report.bots.push_back({.name = "the machine"});

  const int games_per_seed = team_count(options.settings);
  const Time start = Clock::now();
  std::vector<Scores> scores(report.bots.size());
  Scores leads;
  std::int64_t ticks = 0;
  try {
    while (report.games < options.games) {
      Settings settings = options.settings;
      settings.seed += report.games / games_per_seed;
      const BotRound game = play_game(options, settings, report.games % games_per_seed, recorder, interrupted);
      ++report.games;
      ticks += game.ticks;
      for (std::size_t bot = 0; bot < game.sides.size(); ++bot) {
        scores[bot].push_back(game.sides[bot].score);
        if (const auto& forfeit = game.sides[bot].forfeit) {
          ++report.bots[bot].forfeits;
          log::info("'{}' forfeits game {} (seed {}): it {}", report.bots[bot].name, report.games, settings.seed,
                    *forfeit);
        }
      }
      leads.push_back(game.sides.front().score - game.sides.back().score);
      count_outcome(game.sides, report);
      progress(report);
    }
  } catch (const Interrupted&) {
    log::info("Interrupted after {} of {} games", report.games, options.games);
  }

  for (std::size_t bot = 0; bot < scores.size(); ++bot)
    report.bots[bot].score = estimate_by_seed(scores[bot], games_per_seed);
  if (scores.size() == 2) report.lead = estimate_by_seed(leads, games_per_seed);
  report.times_real_time = static_cast<double>(ticks) * tick_seconds / to_seconds(Clock::now() - start);
  return report;
}

}  // namespace crowdsnake::bots

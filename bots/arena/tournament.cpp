#include "bots/arena/tournament.hpp"

#include <fmt/format.h>

#include "bots/arena/play_games.hpp"
#include "shared/tally/tally.hpp"

namespace crowdsnake::bots {
namespace {

Format format_of(const ArenaOptions& options) {
  const bool has_rivals = row_of(options.settings.mode).teams > 1;
  if (!options.one_field) return has_rivals ? Format::round_robin : Format::alone;
  if (!has_rivals) {
    throw std::invalid_argument(
        fmt::format("--one-field needs a game with teams, and {} has none.", name_of(options.settings.mode)));
  }
  if (std::ssize(options.bots) < fewest_rivals || std::ssize(options.bots) > max_teams) {
    throw std::invalid_argument(
        fmt::format("One field holds {} to {} bots, not {}.", fewest_rivals, max_teams, options.bots.size()));
  }
  return Format::one_field;
}

Seatings seatings_for(Format format, int bots) {
  if (format == Format::round_robin) return round_robin(bots);
  return format == Format::one_field ? rotations(bots) : each_alone(bots);
}

}  // namespace

void Tournament::add(Game game) {
  showcase.consider(game);
  game.tapes.clear();
  games.push_back(std::move(game));
}

Tournament run_tournament(const ArenaOptions& options, const std::atomic<bool>& interrupted,
                          const std::function<void(int played, int planned)>& progress) {
  Tournament tournament{.mode = options.settings.mode,
                        .format = format_of(options),
                        .seed = options.settings.seed,
                        .bots = entrants_of(options.bots, options.names)};
  const int bots = static_cast<int>(tournament.bots.size());
  const bool one_field = tournament.format == Format::one_field;
  Schedule schedule{
      .first_seed = tournament.seed, .seatings = seatings_for(tournament.format, bots), .shuffled = one_field};
  const int seeds = (options.games + schedule.games_per_seed() - 1) / schedule.games_per_seed();
  schedule.games = seeds * schedule.games_per_seed();
  tournament.planned_games = schedule.games;

  ArenaOptions seated = options;
  seated.settings.teams = one_field ? bots : fewest_rivals;
  progress(0, schedule.games);
  play_games(seated, tournament.bots, schedule, interrupted, [&](const Game& game) {
    tournament.add(game);
    progress(static_cast<int>(tournament.games.size()), schedule.games);
  });
  tournament.ranking = ranking_of(bots, tournament.games);
  return tournament;
}

}  // namespace crowdsnake::bots

#include "bots/arena/play_games.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <deque>
#include <future>
#include <thread>

#include "bots/arena/process.hpp"
#include "bots/arena/referee.hpp"
#include "shared/platform/open_files.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake::bots {
namespace {

// A good bot could keep a snake alive for ever.
constexpr int longest_life_seconds = 600;

// A command is kept from inheriting only the files with lower numbers.
constexpr int most_arena_files = 1024;

constexpr Duration interruption_poll = 50ms;

// How many games are under way or waiting, once so many have been taken. Those go ahead with a bot that is withdrawn
// meanwhile, so this is small at first, and has nothing to do with the number of cores.
int games_ahead(int taken) { return std::min(4 + taken / 2, 1024); }

int jobs_for(const ArenaOptions& options, const Schedule& schedule) {
  const int files = std::min(raise_open_file_limit(), most_arena_files) - spare_files;
  const int files_per_game = team_count(options.settings) * Process::open_files + 1;
  return std::max(1, std::min({options.jobs_or_cores(), schedule.games, files / files_per_game}));
}

Game play_game(const ArenaOptions& options, std::uint64_t seed, const std::vector<Contender>& contenders,
               std::optional<Recorder> recorder, const std::atomic<bool>& stopping) {
  if (stopping) throw Interrupted{};
  Settings settings = options.settings;
  settings.seed = seed;
  if (!rules_for(settings).round_ticks) settings.round_seconds = longest_life_seconds;
  if (std::ssize(contenders) == team_count(settings)) {
    return play_round(settings, contenders, options, recorder, stopping);
  }
  Game game{.seed = seed};
  for (const Contender& contender : contenders) {
    const Game alone = play_round(settings, {contender}, options, recorder, stopping);
    game.sides.push_back(alone.sides.front());
    game.ticks += alone.ticks;
    game.replays.insert(game.replays.end(), alone.replays.begin(), alone.replays.end());
    game.tapes.insert(game.tapes.end(), alone.tapes.begin(), alone.tapes.end());
  }
  return game;
}

// Plays games on threads of its own, in the order in which they come. Those that are left at its end are broken off.
class GamePool {
 public:
  GamePool(const ArenaOptions& options, int jobs) : options_(options), threads_(jobs) {
    if (options.record) recorder_.emplace(*options.record);
  }
  GamePool(const GamePool&) = delete;
  GamePool& operator=(const GamePool&) = delete;

  // The threads are waited for next, since they are the last member.
  ~GamePool() { stopping_ = true; }

  std::future<Game> play(std::uint64_t seed, std::vector<Contender> contenders) {
    const auto task = std::make_shared<std::packaged_task<Game()>>([this, seed, players = std::move(contenders)] {
      return play_game(options_, seed, players, recorder_ ? std::optional{recorder_->another()} : std::nullopt,
                       stopping_);
    });
    std::future<Game> game = task->get_future();
    boost::asio::post(threads_, [task] { (*task)(); });
    return game;
  }

 private:
  const ArenaOptions& options_;
  std::optional<Recorder> recorder_;
  std::atomic<bool> stopping_ = false;
  boost::asio::thread_pool threads_;
};

}  // namespace

void play_games(const ArenaOptions& options, const std::vector<Entrant>& entrants, const Schedule& schedule,
                const std::atomic<bool>& interrupted, const std::function<void(const Game&)>& take) {
  Referee referee{entrants};
  GamePool pool{options, jobs_for(options, schedule)};
  std::deque<std::future<Game>> ahead;
  int scheduled = 0;
  for (int taken = 0; taken < schedule.games; ++taken) {
    for (; scheduled < std::min(taken + games_ahead(taken), schedule.games); ++scheduled) {
      const Fixture fixture = schedule.fixture(scheduled);
      ahead.push_back(pool.play(fixture.seed, referee.contenders_of(fixture)));
    }
    while (!interrupted && ahead.front().wait_for(interruption_poll) != std::future_status::ready) continue;
    if (interrupted) return log::info("Interrupted after {} of {} games", taken, schedule.games);
    const Game game = ahead.front().get();
    ahead.pop_front();
    take(game);
    referee.note(game);
  }
}

}  // namespace crowdsnake::bots

#include "bots/arena/bot_round.hpp"

#include "bots/arena/command_bot.hpp"
#include "bots/arena/vote_tape.hpp"
#include "shared/crowd/crowd.hpp"
#include "shared/game/hints.hpp"
#include "shared/tally/ballot_box.hpp"

namespace crowdsnake::bots {
namespace {

// No two sides of any games share one. A lone side takes the place of the first of two.
std::uint64_t crowd_seed(const Settings& settings, int team) {
  return settings.seed * std::max(team_count(settings), 2) + team;
}

// A built-in strategy or a command, and its place in the ballot box.
class Side {
 public:
  Side(const Contender& contender, int team, const Settings& settings, BallotBox& ballots,
       const std::atomic<bool>& interrupted)
      : ballots_(ballots), seat_(ballots.join(team)), number_(team + 1), outcome_{.bot = contender.number} {
    const std::string& bot = contender.entrant.bot;
    if (contender.withdrawn) {
      outcome_.forfeit = "was withdrawn";
      ballots_.leave(seat_);
    } else if (const auto strategy = named<Strategy>(bot)) {
      crowd_.emplace(crowd_seed(settings, team)).add(*strategy, team, Time{});
    } else {
      const Welcome welcome{.client = number_, .team = team, .teams = team_count(settings)};
      command_.emplace(bot, encode(welcome), interrupted);
    }
  }

  void see(const World& world, Time now) {
    if (crowd_) crowd_->see(world, now);
    try {
      if (command_) ballots_.cast(seat_, command_->answer(encode(as_seen_by(world, number_))), now);
    } catch (const Misconduct& misconduct) {
      outcome_.forfeit = misconduct.what();
      outcome_.hung = misconduct.kind == Misconduct::Kind::hung;
      outcome_.not_run = misconduct.kind == Misconduct::Kind::not_run && command_ && !command_->has_answered();
      command_.reset();
      ballots_.leave(seat_);
    }
  }

  void act(Time now) {
    if (crowd_) crowd_->act(now, [&](std::size_t /*player*/, Buttons buttons) { ballots_.cast(seat_, buttons, now); });
  }

  bool has_forfeited() const { return outcome_.forfeit.has_value(); }

  Game::Side outcome(int score) const {
    Game::Side side = outcome_;
    if (!side.forfeit) side.score = score;
    return side;
  }

 private:
  BallotBox& ballots_;
  BallotBox::Seat seat_;
  int number_;
  std::optional<Crowd> crowd_;
  std::optional<CommandBot> command_;
  Game::Side outcome_;
};

// Returns the name of the file, unless it could not be made.
std::optional<std::string> begin_replay(Recorder& recorder, const Round& round,
                                        const std::vector<Contender>& contenders) {
  std::vector<std::string> names;
  names.reserve(contenders.size());
  for (const Contender& contender : contenders) names.push_back(contender.entrant.name);
  recorder.begin(round.settings(), round.world(), names);
  const auto path = recorder.path();
  return path ? std::optional{path->filename().string()} : std::nullopt;
}

std::vector<int> forfeits_among(const std::deque<Side>& sides) {
  std::vector<int> teams;
  for (int team = 0; team < std::ssize(sides); ++team) {
    if (sides[team].has_forfeited()) teams.push_back(team);
  }
  return teams;
}

Game game_of(const Result& result, const std::deque<Side>& sides, const std::optional<std::string>& replay) {
  Game played{.seed = result.seed, .ticks = result.ticks};
  if (replay) played.replays.push_back(*replay);
  for (std::size_t team = 0; team < sides.size(); ++team)
    played.sides.push_back(sides[team].outcome(result.scores[team]));
  if (row_of(result.mode).machine) played.sides.push_back({.score = result.scores.back()});
  return played;
}

}  // namespace

Game play_round(const Settings& settings, const std::vector<Contender>& contenders, const ArenaOptions& options,
                std::optional<Recorder>& recorder, const std::atomic<bool>& interrupted) {
  BallotBox ballots;
  ballots.set_team_count(team_count(settings));
  std::deque<Side> sides;
  for (const Contender& contender : contenders)
    sides.emplace_back(contender, static_cast<int>(sides.size()), settings, ballots, interrupted);

  Round round{settings};
  const auto replay = recorder ? begin_replay(*recorder, round, contenders) : std::nullopt;
  const auto tape = options.report ? std::make_shared<VoteTape>(settings) : nullptr;
  std::deque<std::pair<Time, World>> in_flight;
  while (!round.over()) {
    if (interrupted) throw Interrupted{};
    const Time now = time_of_tick(round.ticks());
    if (round.ticks() % ticks_per_world == 0) {
      in_flight.emplace_back(now + options.delay, round.world());
      if (recorder) recorder->add(in_flight.back().second);
    }
    for (; !in_flight.empty() && in_flight.front().first <= now; in_flight.pop_front()) {
      for (Side& side : sides) side.see(in_flight.front().second, now);
    }
    for (Side& side : sides) side.act(now);
    const Tally& tally = ballots.count(now);
    round.step(tally);
    if (tape) tape->add(tally);
    if (recorder) recorder->add(TickTally{round.ticks(), tally});
  }

  Result result = round.result();
  result.forfeits = forfeits_among(sides);
  if (recorder) recorder->end(result, round.world());
  Game played = game_of(result, sides, replay);
  if (tape) {
    tape->set_forfeits(result.forfeits);
    played.tapes.push_back(tape);
  }
  return played;
}

}  // namespace crowdsnake::bots

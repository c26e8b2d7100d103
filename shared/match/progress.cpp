#include "shared/match/progress.hpp"

#include <algorithm>

#include "shared/base/random.hpp"
#include "shared/game/rules.hpp"
#include "shared/match/card_words.hpp"
#include "shared/match/standings.hpp"
#include "shared/protocol/messages.hpp"

namespace crowdsnake {
namespace {

// An id stays exact in JavaScript.
constexpr std::uint64_t id_count = std::uint64_t{1} << 48;

int capped_points(std::int64_t points) { return static_cast<int>(std::min<std::int64_t>(points, most_points)); }

}  // namespace

Progress::Progress(MatchRecord record, std::uint64_t id_seed) : record_(std::move(record)), id_seed_(id_seed) {
  if (record_.plan && record_.plan->rounds.empty()) record_.plan.reset();
  if (record_.id == 0 || !fits_plan()) start_over();
}

void Progress::start_over() {
  Random random{id_seed_ ^ static_cast<std::uint64_t>(record_.id)};
  record_.id = static_cast<std::int64_t>(1 + random.next() % id_count);
  record_.finished = 0;
  record_.points.clear();
  gained_.clear();
}

void Progress::set_plan(std::optional<Plan> plan) {
  record_.plan = std::move(plan);
  start_over();
}

void Progress::begin_round() { worth_ = worth_of_next_round(); }

void Progress::finish_round(const std::vector<int>& scores) {
  ++record_.finished;
  gained_.clear();
  if (worth_ == 0) return;
  record_.points = points();
  for (std::size_t team = 0; team < record_.points.size(); ++team) {
    gained_.push_back(capped_points(std::int64_t{scores[team]} * worth_));
    record_.points[team] = capped_points(std::int64_t{record_.points[team]} + gained_.back());
  }
}

// A match's lobby has a snake for each team, so that players can find theirs.
Settings Progress::for_lobby(Settings settings) const {
  if (is_match()) settings.mode = Mode::teams;
  // The lobby must not name the host's pace where no round is played at it.
  const auto has_pace = [](const Plan::Round& round) { return round.pace.has_value(); };
  if (record_.plan && !record_.plan->rounds.empty() && std::ranges::all_of(record_.plan->rounds, has_pace)) {
    settings.pace = record_.plan->rounds.front().pace.value_or(settings.pace);
  }
  if (is_match() || record_.teams) settings.teams = teams();
  settings.round_seconds = record_.seconds;
  settings.level = record_.level.value_or(settings.level);
  return settings;
}

Settings Progress::for_next_round(Settings settings) const {
  settings = for_lobby(settings);
  if (!record_.plan || is_decided()) return settings;
  const Plan::Round& round = record_.plan->rounds[record_.finished];
  settings.mode = round.mode;
  settings.pace = round.pace.value_or(settings.pace);
  settings.level = round.level.value_or(settings.level);
  settings.twists.insert(round.twists.begin(), round.twists.end());
  if (!settings.round_seconds) settings.round_seconds = round.seconds;
  return settings;
}

Choices Progress::choices(const Settings& settings) const {
  return {record_.plan ? record_.plan->name : std::string{name_of(MatchName::free)}, teams(),
          record_.seconds.value_or(0), record_.level.value_or(settings.level), record_.language.value_or("")};
}

std::optional<MatchState> Progress::state(Phase phase, std::optional<Card> card, const Settings& settings) const {
  if (!record_.plan) return std::nullopt;
  const bool after_round = phase == Phase::results || is_decided();
  MatchState state{.id = record_.id,
                   .name = record_.plan->name,
                   .round = round_id(after_round).round,
                   .rounds = static_cast<int>(record_.plan->rounds.size()),
                   .worth = phase == Phase::lobby ? worth_of_next_round() : worth_,
                   .points = points(),
                   .places = places_of(points()),
                   .card = card};
  if (after_round) state.gained = gained_;
  if (is_decided()) state.winner = sole_leader(state.points);
  if (card) state.title = title_of(*card, state, *record_.plan);
  if (card == Card::title) state.text = lesson_of(state, *record_.plan);
  if (tells_aim(phase) && !after_round) state.stake = stake_of(state, for_next_round(settings));
  return state;
}

int Progress::teams() const { return record_.teams.value_or(record_.plan ? record_.plan->teams : fewest_rivals); }

bool Progress::fits_plan() const {
  if (!record_.plan) return !has_points();
  return record_.finished <= std::ssize(record_.plan->rounds) && std::ssize(points()) == teams();
}

int Progress::worth_of_next_round() const {
  if (!record_.plan || is_decided()) return 0;
  const std::vector<Plan::Round>& rounds = record_.plan->rounds;
  const Plan::Round& round = rounds[record_.finished];
  if (round.is_for_all()) return 0;
  if (&round != &rounds.back()) return round.worth;
  const int ticks = rules_for(for_next_round({})).round_ticks.value_or(0);
  return capped_points(worth_of_final(points(), round.worth, ticks / ticks_per_second));
}

std::vector<int> Progress::points() const { return has_points() ? record_.points : std::vector<int>(teams()); }

}  // namespace crowdsnake

#include "server/points/scorekeeper.hpp"

#include "shared/game/hints.hpp"
#include "shared/game/merit.hpp"

namespace crowdsnake::server {
namespace {

// Of voting, for a mean to earn an award.
constexpr float least_steady_seconds = 10;

}  // namespace

Scorekeeper::Scorekeeper(Services& services, const std::string& room, Roster& roster, const Door& door, Relay& relay,
                         Handlers handlers)
    : scheduler_(services.scheduler),
      roster_(roster),
      door_(door),
      relay_(relay),
      handlers_(std::move(handlers)),
      file_(services.state.points_path(services.number, room, "ledger"), "the players' points"),
      rank_timer_(scheduler_, [this] { rank(); }) {
  const std::optional<LedgerRecord> saved = file_.load();
  if (!saved || scheduler_.since_1970() / 1s - saved->saved >= lapse_seconds) return;
  ledger_.merge(*saved);
  match_ = saved->match;
  rank_soon();
}

void Scorekeeper::see(const World& world, const Tally& room) {
  if (!has_world_) relay_.want_ledger();
  has_world_ = true;
  if (tick_ && (world.phase == Phase::lobby || world.tick < *tick_)) abandon_round();
  follow_match(world);
  if (!world.fog) last_salt_.reset();
  if (world.secret) last_salt_ = world.secret->salt;

  BallotBox& ballots = roster_.ballots();
  ballots.allow_resting(!world.resting_off);
  if (world.phase == Phase::playing) {
    ballots.judge(merits_of(world), room, scheduler_.now());
  } else {
    ballots.stop_judging();
  }

  // A podium that is shown anew after a restart has the lobby's phase.
  const bool shows_results = world.phase == Phase::results || world.card() == Card::podium;
  if (tick_) is_too_large_ = room.players() > static_cast<int>(Ledger::most_lines);
  const bool rankings_off = world.rankings_off || is_too_large_;
  const bool has_changed = shows_results != shows_results_ || rankings_off != rankings_off_;
  shows_results_ = shows_results;
  rankings_off_ = rankings_off;
  if (world.phase == Phase::results && tick_) end_round(world);
  if (world.phase != Phase::results && world.phase != Phase::lobby) tick_ = world.tick;
  if (shows_results && has_changed) rank_soon();
  tell_says();
}

void Scorekeeper::lose_world() {
  has_world_ = false;
  shows_results_ = false;
  roster_.ballots().stop_judging();
  tell_says();
}

void Scorekeeper::hear(const LedgerRecord& part) {
  if (part.match != match_ && part.match != ledger_.record().match) return;
  ledger_.merge(part);
  is_saved_ = false;
  rank_soon();
}

void Scorekeeper::rank_soon() {
  is_ranked_ = false;
  if (relay_.has_peers()) return rank_timer_.by(scheduler_.now() + wait_for_peers);
  rank_timer_.after_batch();
}

int Scorekeeper::points_of(const Player& player) const {
  const Ledger::Line* line = line_of(player.ticket.id);
  const int in_round = tick_ ? roster_.ballots().account_of(player.seat).score.points() : 0;
  return (line == nullptr ? 0 : line->points) + in_round;
}

std::optional<Report> Scorekeeper::report_for(const Player& player) const {
  const Ledger::Line* line = shows_results_ && is_ranked_ ? line_of(player.ticket.id) : nullptr;
  if (line == nullptr) return std::nullopt;
  Report report{.points = line->points, .gained = line->round == ledger_.record().round ? line->gained : 0};
  if (rankings_off_) return report;
  report.rank = ledger_.rank_of(line->points);
  report.of = ledger_.ranked();
  return report;
}

const Ledger& Scorekeeper::ledger() {
  if (!is_ranked_) rank();
  return ledger_;
}

// A display that names no match plays one without an end.
void Scorekeeper::follow_match(const World& world) {
  if (world.match) {
    match_ = world.match->id;
  } else if (world.round_id) {
    match_ = world.round_id->match;
  } else if (world.phase != Phase::lobby) {
    match_ = 0;
  }
}

void Scorekeeper::end_round(const World& world) {
  const int rounds_before = ledger_.record().match == match_ ? ledger_.record().round : 0;
  LedgerRecord part{.match = match_, .round = world.round_id ? world.round_id->round : rounds_before + 1};
  if (world.match) part.team_points = world.match->points;

  for (const auto& [id, player] : roster_.players()) {
    part.lines.push_back(line_for(player.ticket, roster_.ballots().account_of(player.seat).score, world, part.round));
    part.lines.back().simulated = player.is_simulated();
  }
  for (const Leaver& leaver : roster_.leavers().all()) {
    const Score& score = leaver.account.score;
    if (score.points() > 0) part.lines.push_back(line_for(leaver.ticket, score, world, part.round));
  }
  abandon_round();
  if (!is_too_large_) relay_.round_entered(part);
  hear(part);
}

void Scorekeeper::abandon_round() {
  tick_.reset();
  roster_.ballots().clear_scores();
  roster_.leavers().clear_scores();
}

Ledger::Line Scorekeeper::line_for(const Ticket& ticket, const Score& score, const World& world, int round) const {
  const Ledger::Line* known = line_of(ticket.id);
  const Ledger::Line before = known == nullptr ? Ledger::Line{} : *known;
  const double steadiness = score.seconds_voted >= least_steady_seconds ? std::max(score.mean_merit(), 0.0) : 0;
  return {.id = ticket.id,
          .number = ticket.number,
          .points = std::min(before.points + score.points(), most_points),
          .rounds = before.rounds + 1,
          .round = round,
          .team = world.has_teams() ? std::optional{ticket.team} : before.team,
          .gained = score.points(),
          .first_turns = score.first_turns,
          .cheers = score.cheers,
          .steadiness = static_cast<int>(1000 * steadiness)};
}

const Ledger::Line* Scorekeeper::line_of(std::uint64_t id) const {
  return ledger_.record().match == match_ ? ledger_.find(id) : nullptr;
}

void Scorekeeper::tell_says() {
  for (const BallotBox::Seat seat : roster_.ballots().take_changed_says()) {
    if (const Player* player = roster_.at(seat)) handlers_.say_changed(*player);
  }
}

void Scorekeeper::rank() {
  rank_timer_.cancel();
  ledger_.rank([this](std::uint64_t id) { return door_.is_removed(id); });
  is_ranked_ = true;
  ++edition_;
  // Before anyone is told, so that no crash takes back what a pad has shown.
  if (!is_saved_) save();
  if (!shows_results_ || ledger_.record().match != match_) return;
  handlers_.ranked(honours());
}

Honours Scorekeeper::honours() const {
  if (is_too_large_) return {match_, ledger_.record().round};
  Honours honours = ledger_.honours();
  if (!last_salt_) return honours;
  const std::vector<std::int64_t> players = ledger_.numbers_in_round();
  if (!players.empty()) honours.hints = sum_up_hints(*last_salt_, players);
  return honours;
}

void Scorekeeper::save() {
  is_saved_ = true;
  LedgerRecord record = ledger_.record();
  std::erase_if(record.lines, [](const Ledger::Line& line) { return line.simulated; });
  if (record.lines.empty()) return file_.remove();
  record.saved = scheduler_.since_1970() / 1s;
  file_.save(record);
}

}  // namespace crowdsnake::server

#include "server/hosted/tape.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "shared/match/events.hpp"
#include "shared/replay/replay.hpp"

namespace crowdsnake::server {
namespace {

constexpr int counts_per_team = 2 + static_cast<int>(all_directions.size());

// A tally's counts, numbered through.
template <class AnyTally>
auto& count_at(AnyTally& tally, int index) {
  auto& team = tally.teams[index / counts_per_team];
  const int part = index % counts_per_team;
  if (part == 0) return team.players;
  return part == 1 ? team.action : team.votes[part - 2];
}

// Without the seed, from which the next round's food would follow, since a stage shows the name to the room.
std::string file_name_for(Mode mode, std::time_t began) {
  return fmt::format("{:%Y-%m-%d_%H%M%S}_{}.jsonl", fmt::gmtime(began), name_of(mode));
}

// Gives a tape's tallies back, tick by tick. A tape from another server may hold anything.
class TapePlayer {
 public:
  TapePlayer(const Tape& tape, int teams) : rest_(tape.changes), tally_{.team_count = teams} {}

  const Tally& tally_at(std::int64_t tick) {
    while (!rest_.empty() && rest_.front() < 0 && last_change_ - rest_.front() <= tick) {
      last_change_ -= rest_.front();
      rest_ = rest_.subspan(1);
      for (; rest_.size() >= 2 && rest_.front() >= 0; rest_ = rest_.subspan(2)) {
        if (rest_[0] < tally_.team_count * counts_per_team) count_at(tally_, rest_[0]) = std::max(rest_[1], 0);
      }
    }
    return tally_;
  }

 private:
  std::span<const int> rest_;
  Tally tally_;
  std::int64_t last_change_ = 0;
};

}  // namespace

std::optional<Tape> TapeRecorder::take(const recording::Entry& entry, std::chrono::microseconds now) {
  if (const auto* began = std::get_if<recording::Began>(&entry)) {
    const std::string name = file_name_for(began->settings.mode, now / 1s);
    tape_ = Tape{.listing = {.id = now / 1ms, .mode = began->settings.mode, .name = name},
                 .header = encode(ReplayHeader{.settings = began->settings})};
    tally_ = {};
    last_change_ = 0;
  }
  if (std::holds_alternative<recording::Abandoned>(entry)) tape_.reset();
  if (const auto* played = std::get_if<recording::Played>(&entry)) add(*played);

  const auto* ended = std::get_if<recording::Ended>(&entry);
  if (ended == nullptr || !tape_) return std::nullopt;
  tape_->listing.scores = ended->result.scores;
  if (tape_->ticks == ended->result.ticks) tape_->ending = encode(ReplayEnd{ended->result});
  tape_->changes.shrink_to_fit();
  return std::exchange(tape_, std::nullopt);
}

void TapeRecorder::add(const recording::Played& played) {
  if (!tape_ || tape_->changes.size() >= Tape::most_changes) return;
  tape_->ticks = played.tick;
  for (int index = 0; index < played.tally.team_count * counts_per_team; ++index) {
    const int count = count_at(played.tally, index);
    if (count == count_at(tally_, index)) continue;
    count_at(tally_, index) = count;
    if (last_change_ != played.tick) tape_->changes.push_back(static_cast<int>(last_change_ - played.tick));
    last_change_ = played.tick;
    tape_->changes.insert(tape_->changes.end(), {index, count});
  }
}

std::string replay_of(const Tape& tape) {
  const ReplayLine first_line = decode_replay_line(tape.header);
  const auto* header = std::get_if<ReplayHeader>(&first_line);
  if (header == nullptr || !header->has_known_rules()) return {};

  std::string text;
  // Once a line does not fit, none does.
  bool is_full = false;
  const auto write = [&](const std::string& line) {
    is_full = is_full || text.size() + line.size() >= longest_download;
    if (!is_full) text.append(line).append("\n");
  };

  Round round{header->settings};
  TapePlayer player{tape, team_count(header->settings)};
  World shown = round.world(Phase::countdown);
  write(tape.header);
  write(encode(shown));
  std::optional<Tally> written;
  for (std::int64_t tick = 1; tick <= std::min(tape.ticks, Replay::max_ticks) && !is_full; ++tick) {
    const Tally& tally = player.tally_at(tick);
    if (written != tally) write(encode(TickTally{tick, tally}));
    written = tally;
    round.step(tally);
    if (tick % ticks_per_world != 0 && tick != tape.ticks) continue;
    const bool is_last = tick == tape.ticks && !tape.ending.empty();
    World world = round.world(is_last ? Phase::results : Phase::playing);
    world.events = events_between(shown, world);
    write(encode(world));
    shown = std::move(world);
  }
  if (!tape.ending.empty()) write(tape.ending);
  return text;
}

void Tapes::add(Tape tape) {
  tapes_.insert(tapes_.begin(), std::make_shared<const Tape>(std::move(tape)));
  const auto changes = [this] {
    const auto add_size = [](std::size_t sum, const auto& one) { return sum + one->changes.size(); };
    return std::accumulate(tapes_.begin(), tapes_.end(), std::size_t{0}, add_size);
  };
  while (tapes_.size() > most_tapes || changes() > most_changes) tapes_.pop_back();
}

std::shared_ptr<const Tape> Tapes::find(std::optional<std::int64_t> id) const {
  const auto found = std::ranges::find_if(tapes_, [id](const auto& tape) { return !id || tape->listing.id == *id; });
  return found == tapes_.end() ? nullptr : *found;
}

std::vector<RoomInfo::Replay> Tapes::list() const {
  std::vector<RoomInfo::Replay> listings;
  listings.reserve(tapes_.size());
  for (const auto& tape : tapes_) listings.push_back(tape->listing);
  return listings;
}

}  // namespace crowdsnake::server

#pragma once

#include <memory>

#include "shared/match/recording.hpp"
#include "shared/protocol/messages.hpp"

namespace crowdsnake::server {

// A round in the little that it takes to play it again: about a fiftieth of its replay.
struct Tape {
  // A tape must fit into one note between servers. A longer round is cut short.
  static constexpr std::size_t most_changes = 120'000;

  RoomInfo::Replay listing{};
  std::string header{};  // the first and last lines of the replay; one that is cut short has no last
  std::string ending{};
  std::int64_t ticks = 0;
  // A negative number says how many ticks pass. Any other names a count of the tally, whose new value follows.
  std::vector<int> changes{};
};

class TapeRecorder {
 public:
  // Returns the tape once its round has ended. `now` is the time since 1970.
  std::optional<Tape> take(const recording::Entry& entry, std::chrono::microseconds now);

 private:
  void add(const recording::Played& played);

  std::optional<Tape> tape_;
  Tally tally_;
  std::int64_t last_change_ = 0;
};

// It is cut short where it would be longer.
inline constexpr std::size_t longest_download = std::size_t{32} << 20;
std::string replay_of(const Tape& tape);

// A room's latest tapes, within a limit.
class Tapes {
 public:
  static constexpr std::size_t most_tapes = 10;
  static constexpr std::size_t most_changes = 2 * Tape::most_changes;

  void add(Tape tape);

  // The latest where no id is given. Null where there is none.
  std::shared_ptr<const Tape> find(std::optional<std::int64_t> id) const;
  std::vector<RoomInfo::Replay> list() const;

 private:
  std::vector<std::shared_ptr<const Tape>> tapes_;  // the newest first
};

}  // namespace crowdsnake::server

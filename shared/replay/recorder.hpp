#pragma once

#include <ctime>

#include "shared/match/recording.hpp"
#include "shared/replay/new_file.hpp"
#include "shared/replay/replay.hpp"

namespace crowdsnake {

// The name of a replay's file, without its ending. `began` is in seconds since 1970.
std::string replay_stem(const Settings& settings, std::time_t began);

// Writes one replay per round into a folder, as the round is played. A failed write ends that replay with a warning.
class Recorder {
 public:
  // Throws with a sentence for the user where the folder cannot be made.
  explicit Recorder(std::filesystem::path folder);

  // Into the same folder, for a round that is played at the same time.
  Recorder another() const;

  // The names, one for each team or none, go into the header and the file's name.
  void begin(const Settings& settings, const World& world, const std::vector<std::string>& names = {});

  // Of the replay that is being written.
  std::optional<std::filesystem::path> path() const { return file_ ? std::optional{file_->path()} : std::nullopt; }

  // These do nothing between rounds. Each skips what repeats the last of its kind.
  void add(const TickTally& tally);
  void add(const World& world);
  void end(const Result& result, const World& world);
  void abandon() { file_.reset(); }

  // Whichever of those a match asks for.
  void take(const std::vector<recording::Entry>& entries);

 private:
  Recorder() = default;

  void write(std::string line);

  std::filesystem::path folder_;
  std::optional<NewFile> file_;
  std::optional<Tally> last_tally_;
  std::int64_t last_tick_ = -1;
};

}  // namespace crowdsnake

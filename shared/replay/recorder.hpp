#pragma once

#include "shared/match/recording.hpp"
#include "shared/replay/new_file.hpp"
#include "shared/replay/replay.hpp"

namespace crowdsnake {

// Writes one replay per round into a folder, as the round is played. A failed write ends that replay with a warning.
class Recorder {
 public:
  // Throws with a sentence for the user where the folder cannot be made.
  explicit Recorder(std::filesystem::path folder);

  void begin(const Settings& settings, const World& world);

  // These do nothing between rounds. Each skips what repeats the last of its kind.
  void add(const TickTally& tally);
  void add(const World& world);
  void end(const Result& result, const World& world);
  void abandon() { file_.reset(); }

  // Whichever of those a match asks for.
  void take(const recording::Entry& entry);

 private:
  void write(std::string line);

  std::filesystem::path folder_;
  std::optional<NewFile> file_;
  std::optional<Tally> last_tally_;
  std::int64_t last_tick_ = -1;
};

}  // namespace crowdsnake

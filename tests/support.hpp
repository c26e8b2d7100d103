#pragma once

#include <cstdlib>
#include <filesystem>
#include <stdexcept>

#include "shared/base/time.hpp"
#include "shared/protocol/messages.hpp"  // before `start`, or GCC takes the command of that name for a shadow
#include "shared/tally/tally.hpp"

namespace crowdsnake {

inline constexpr Time start{1h};

inline Tally votes(std::initializer_list<std::pair<Direction, int>> counts) {
  Tally tally;
  for (const auto& [direction, count] : counts) tally.teams[0][direction] = count;
  tally.teams[0].players = tally.voters();
  return tally;
}

class TempFolder {
 public:
  TempFolder() {
    std::string name = std::filesystem::temp_directory_path() / "crowdsnake-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("no temporary folder");
    path_ = name;
  }
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder() { std::filesystem::remove_all(path_); }

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace crowdsnake

#include "shared/platform/audio_defaults.hpp"

#include <unistd.h>

#include <cstdlib>
#include <fstream>

namespace crowdsnake {
namespace {

// A list of folders, of which the last has the least say.
constexpr const char* search_path = "XDG_CONFIG_DIRS";

std::string config_folders() {
  const char* folders = std::getenv(search_path);
  return folders == nullptr || *folders == '\0' ? "/etc/xdg" : folders;
}

}  // namespace

AudioDefaults::AudioDefaults() : own_folders_(config_folders()) {
  std::error_code error;
  std::string folder = std::filesystem::temp_directory_path(error) / "crowdsnake-XXXXXX";
  // The game is still worth playing with its sound fixed to one output.
  if (error || mkdtemp(folder.data()) == nullptr) return;
  lent_folder_ = folder;
  std::ofstream{lent_folder_ / "alsoft.conf"} << "[pulse]\nallow-moves = true\n";
  setenv(search_path, (own_folders_ + ":" + folder).c_str(), 1);
}

AudioDefaults::~AudioDefaults() {
  if (lent_folder_.empty()) return;
  setenv(search_path, own_folders_.c_str(), 1);
  std::error_code ignored;
  std::filesystem::remove_all(lent_folder_, ignored);
}

}  // namespace crowdsnake

#pragma once

#include <filesystem>
#include <string>

namespace crowdsnake {

// While this lives, an OpenAL that starts lets the desktop move its sound to another output, such as a projector's.
// OpenAL takes that setting only from a file, so one is lent to it, in the place that yields to the user's own files.
class AudioDefaults {
 public:
  AudioDefaults();
  AudioDefaults(const AudioDefaults&) = delete;
  AudioDefaults& operator=(const AudioDefaults&) = delete;
  ~AudioDefaults();

 private:
  std::string own_folders_;
  std::filesystem::path lent_folder_;
};

}  // namespace crowdsnake

#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "shared/platform/files.hpp"

namespace crowdsnake::server {

// One of a folder's numbered records, held by this program for as long as it runs. Programs that run side by side get
// different ones, and one that starts again can find its own.
class Slot {
 public:
  struct Entry {
    int number = 0;  // from 1
    std::string text;
    bool held = false;
  };

  // Returns the number of an entry that is not held, or none for a new one.
  using Choose = std::function<std::optional<int>(const std::vector<Entry>&)>;

  // None where the folder cannot be read.
  static std::vector<Entry> list(const std::filesystem::path& folder);

  // Where the folder cannot be written, this is the first slot, and nothing is held.
  Slot(std::filesystem::path folder, const Choose& choose);

  int number() const { return number_; }

  // Throws `std::system_error`.
  void write(const std::string& text) const;

  void release() { lock_.reset(); }

 private:
  std::filesystem::path folder_;
  int number_ = 1;
  std::unique_ptr<FileLock> lock_;
};

}  // namespace crowdsnake::server

#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

namespace crowdsnake {

// A file that did not exist before: `STEM.EXTENSION`, or else `STEM-2.EXTENSION` and so on. Throws `std::system_error`.
class NewFile {
 public:
  NewFile(const std::filesystem::path& folder, const std::string& stem, const std::string& extension);

  // The line reaches the system at once, so that a crash loses nothing before it.
  void write_line(std::string text);

  const std::filesystem::path& path() const { return path_; }

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  std::filesystem::path path_;
  std::unique_ptr<std::FILE, Close> file_;
};

}  // namespace crowdsnake

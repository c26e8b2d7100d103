#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace crowdsnake {

// For every path that a user gives. On Windows a path made straight from a `std::string` garbles all but ASCII.
inline std::filesystem::path path_from_text(std::string_view text) { return std::u8string{text.begin(), text.end()}; }

// Where this user's programs keep what outlives a restart.
std::filesystem::path user_state_folder();

// Opens a file for writing that did not exist before. Null where it does. Throws `std::system_error`.
std::FILE* create_new_file(const std::filesystem::path& path);

// With all that leads to it, for its owner alone. Throws `std::system_error`.
void make_private_folder(const std::filesystem::path& path);

enum class Existing { keep, replace };

// The file appears whole or not at all, readable by its owner alone. Throws `std::system_error`.
void write_private_file(const std::filesystem::path& path, std::string_view text, Existing existing);

// Holds a file against other programs. The system lets go when the program ends, however it ends.
class FileLock {
 public:
  enum class Busy { wait, give_up };

  // Makes the file where there is none. Throws `std::system_error`.
  FileLock(const std::filesystem::path& path, Busy busy);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  bool is_held() const { return held_; }

 private:
  int file_ = -1;
  bool held_ = false;
};

}  // namespace crowdsnake

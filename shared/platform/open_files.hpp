#pragma once

namespace crowdsnake {

// Files that a program needs besides one per player.
inline constexpr int spare_files = 64;

// Raises this process's limit on open files as far as it may go, and returns it.
int raise_open_file_limit();

}  // namespace crowdsnake

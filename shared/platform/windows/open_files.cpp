#include "shared/platform/open_files.hpp"

namespace crowdsnake {

// Sockets are handles, of which every process may have this many.
int raise_open_file_limit() { return 1 << 24; }

}  // namespace crowdsnake

#pragma once

#include <ctime>

namespace crowdsnake {

// In the user's time zone. May be called from any thread.
std::tm local_time(std::time_t time);

}  // namespace crowdsnake

#include "shared/platform/local_time.hpp"

namespace crowdsnake {

std::tm local_time(std::time_t time) {
  std::tm local{};
  localtime_r(&time, &local);
  return local;
}

}  // namespace crowdsnake

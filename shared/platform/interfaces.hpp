#pragma once

#include <string>
#include <vector>

namespace crowdsnake {

// One address of a network interface that is up.
struct Interface {
  std::string name;
  std::string address;
  bool point_to_point = false;
  std::string mask{};
};

// None where the system does not tell.
std::vector<Interface> list_interfaces();

}  // namespace crowdsnake

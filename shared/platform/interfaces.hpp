#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace crowdsnake {

// What Windows says of a network interface, whose name there is the user's to choose and tells nothing.
struct Adapter {
  enum class Medium : std::uint8_t { wifi, ethernet, other };

  Medium medium = Medium::other;
  std::string description;  // its driver's name
  bool is_hardware = false;
  bool has_gateway = false;
};

// One address of a network interface that is up.
struct Interface {
  std::string name;
  std::string address;
  bool point_to_point = false;
  std::string mask{};
  std::optional<Adapter> adapter{};
};

// None where the system does not tell.
std::vector<Interface> list_interfaces();

}  // namespace crowdsnake

#pragma once

#include <bit>
#include <cstdint>

#include "shared/base/random.hpp"
#include "shared/base/vec2.hpp"

namespace crowdsnake {

// A fingerprint of every bit that was added, in order. It shows a slip, not a forgery.
class Checksum {
 public:
  void add(std::uint64_t bits) { value_ = Random{value_ ^ bits}.next(); }

  void add(Vec2 point) {
    add(std::bit_cast<std::uint64_t>(point.x));
    add(std::bit_cast<std::uint64_t>(point.y));
  }

  std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0;
};

}  // namespace crowdsnake

#pragma once

#include <rapidcheck.h>

#include <cstdlib>

namespace crowdsnake {

// Seeded, so that a failure repeats. `RC_PARAMS="seed=…"` tries another.
template <class Property>
bool holds(Property property) {
  setenv("RC_PARAMS", "seed=2027", 0);
  return rc::check(property);
}

inline int any_below(int bound) { return *rc::gen::resize(100, rc::gen::inRange(0, bound)); }

}  // namespace crowdsnake

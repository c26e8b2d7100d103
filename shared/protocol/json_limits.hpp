#pragma once

#include <simdjson.h>

#include <string>

// simdjson refuses a whole text for one value that is valid JSON but that it cannot hold: an integer beyond 64 bits, a
// number beyond a double, or half of a surrogate pair. A field that nobody reads must not have that power.
namespace crowdsnake::reading {

// The text with a stand-in for each such value. What is not JSON stays so.
std::string within_limits(std::string_view text, simdjson::dom::parser& parser);

}  // namespace crowdsnake::reading

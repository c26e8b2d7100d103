#pragma once

#include "shared/protocol/match_record.hpp"

namespace crowdsnake::display {

// A built-in match, none for `free`, or else the file at this path. Throws `std::invalid_argument` with a sentence for
// the user.
std::optional<Plan> load_plan(const std::string& name_or_path);

}  // namespace crowdsnake::display

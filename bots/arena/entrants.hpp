#pragma once

#include <string>
#include <vector>

namespace crowdsnake::bots {

struct Entrant {
  std::string name{};
  std::string bot{};  // a strategy's name or a command
};

// A bot whose name is empty or missing is called after its strategy, script or program, with a number where that is
// taken. Throws `std::invalid_argument` with a sentence for the user about a name that is unfit or given twice.
std::vector<Entrant> entrants_of(const std::vector<std::string>& bots, const std::vector<std::string>& names);

}  // namespace crowdsnake::bots

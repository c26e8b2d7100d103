#pragma once

#include "shared/protocol/reports.hpp"

namespace crowdsnake::bots {

// With Student's t.
Estimate estimate_mean(const std::vector<double>& samples);

}  // namespace crowdsnake::bots

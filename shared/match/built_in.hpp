#pragma once

#include "shared/protocol/match_record.hpp"
#include "shared/protocol/messages.hpp"

// The matches in the folder `built_in`, which are compiled in.
namespace crowdsnake {

// None for free play.
std::optional<Plan> built_in_plan(MatchName name);

const std::vector<Offer>& built_in_offers();

}  // namespace crowdsnake

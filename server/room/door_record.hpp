#pragma once

#include "shared/protocol/records.hpp"

namespace crowdsnake::server {

// Adds a change, or all that another server knows. The order of merges makes no difference, and nor does a repeat.
void merge(DoorRecord& door, DoorRecord more);

// The same for doors that have heard of the same commands.
std::uint64_t digest_of(const DoorRecord& door);

// Records that merge to the whole, each with about `most_ids` at most.
std::vector<DoorRecord> split(DoorRecord door, std::size_t most_ids);

// Later than all that the door holds, and than the clock's `now`.
Stamp next_stamp(const DoorRecord& door, Stamp now);

}  // namespace crowdsnake::server

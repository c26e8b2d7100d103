#pragma once

#include <map>
#include <string>

namespace crowdsnake {

// Every reader of outside text, by the name of its folder in `corpus`. Each throws `std::logic_error` where what it
// read breaks a promise.
const std::map<std::string, void (*)(std::string_view)>& fuzzed_readers();

}  // namespace crowdsnake

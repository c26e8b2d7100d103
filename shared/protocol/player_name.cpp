#include "shared/protocol/player_name.hpp"

#include <fmt/format.h>

#include <array>

namespace crowdsnake {
namespace {

// Short, and none that a class would use as an insult.
constexpr auto animals = std::to_array<std::string_view>(
    {"Otter",   "Heron",   "Lynx",   "Panda",   "Falcon",  "Koala",  "Gecko",  "Tiger", "Puffin", "Badger",
     "Dolphin", "Owl",     "Fox",    "Zebra",   "Robin",   "Jaguar", "Seal",   "Wolf",  "Toucan", "Gazelle",
     "Lion",    "Swift",   "Orca",   "Llama",   "Eagle",   "Marten", "Turtle", "Puma",  "Kiwi",   "Bear",
     "Osprey",  "Penguin", "Elk",    "Finch",   "Cheetah", "Swan",   "Ibex",   "Raven", "Manta",  "Ocelot",
     "Wren",    "Hare",    "Condor", "Leopard", "Crane",   "Quokka", "Hawk"});

}  // namespace

std::string player_name(std::int64_t number) {
  return fmt::format("{} {}", animals[static_cast<std::size_t>(number - 1) % animals.size()], number);
}

}  // namespace crowdsnake

#include <atomic>

#include "shared/platform/signals.hpp"

namespace crowdsnake {
namespace {

std::atomic<bool> had_stop_signal = false;

}  // namespace

void note_stop_signal() { had_stop_signal = true; }

bool has_had_stop_signal() { return had_stop_signal; }

}  // namespace crowdsnake

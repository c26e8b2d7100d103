#pragma once

#include <vector>

namespace crowdsnake {

// The signals that ask a program to stop in good order.
std::vector<int> stop_signals();

// Whether one of them has come. Whoever handles them notes it here, for the threads that would otherwise go on waiting.
void note_stop_signal();
bool has_had_stop_signal();

// For the terminal view, so not on Windows. `clean_up` runs before a signal ends the program without unwinding it.
// Null takes it back.
void on_fatal_signal(void (*clean_up)());

}  // namespace crowdsnake

#pragma once

namespace crowdsnake {

// The first thing that a program does. From then on its output is written as it is, a closed pipe or a full disk fails
// one write and no more, timers are good to a millisecond, and closing its terminal is one of the `stop_signals`.
void prepare_process();

// Whether its terminal was opened for this program alone, as on a double click, and closes with it.
bool terminal_closes_with_process();

}  // namespace crowdsnake

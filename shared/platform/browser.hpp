#pragma once

#include <string>

namespace crowdsnake {

// Whether a browser would show on this user's desktop, also where X11 does not.
bool has_browser();

// Starts the user's browser, which outlives this program. Whether it has opened cannot be known.
void open_in_browser(const std::string& url);

}  // namespace crowdsnake

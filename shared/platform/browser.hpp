#pragma once

#include <string>

namespace crowdsnake {

// Whether a browser would show on this user's desktop, also where X11 does not.
bool has_browser();

// Starts the user's browser, which outlives this program. False where there is none, or no desktop to show it on.
// Whether it has opened the page cannot be known.
bool open_in_browser(const std::string& url);

}  // namespace crowdsnake

#include "shared/platform/browser.hpp"

#include <cstdlib>

#include "shared/platform/posix/children.hpp"

namespace crowdsnake {

// Every Mac has a desktop, which someone who came in over ssh does not see.
bool has_browser() { return std::getenv("SSH_CONNECTION") == nullptr; }

bool open_in_browser(const std::string& url) { return has_browser() && start_detached("/usr/bin/open", {url}); }

}  // namespace crowdsnake

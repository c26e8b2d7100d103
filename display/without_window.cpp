#include <stdexcept>

#include "display/view.hpp"

namespace crowdsnake::display {

std::unique_ptr<View> make_window_view(const std::optional<std::string>& /*language*/) {
  throw std::runtime_error("This build has no window. It shows a game with --view browser.");
}

}  // namespace crowdsnake::display

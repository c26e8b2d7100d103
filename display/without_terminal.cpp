#include <stdexcept>

#include "display/view.hpp"

namespace crowdsnake::display {

std::unique_ptr<View> make_terminal_view() {
  throw std::runtime_error("This build has no terminal view. It shows a game with --view browser.");
}

}  // namespace crowdsnake::display

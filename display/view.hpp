#pragma once

#include <memory>
#include <stdexcept>

#include "display/input.hpp"
#include "display/scene.hpp"

namespace crowdsnake::display {

enum class ViewKind : std::uint8_t { window, browser, terminal, none };
constexpr auto names_of(ViewKind /*tag*/) {
  return std::to_array<std::string_view>({"window", "browser", "terminal", "none"});
}

class View {
 public:
  virtual ~View() = default;

  virtual void poll(Input& input) = 0;

  // `share` is how far the present lies between the scene's previous world and its current one.
  virtual void draw(const Scene& scene, double share) = 0;

  // The least time from one frame to the next.
  virtual Duration frame_period() const { return time_of_tick(1) - Time{}; }
};

// The window cannot draw the language that the command line names.
struct LanguageNotDrawn : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Each throws with a sentence for the user where its view cannot be had. A view touches the screen at its first frame.
std::unique_ptr<View> make_window_view(const std::optional<std::string>& language);
std::unique_ptr<View> make_terminal_view();
std::unique_ptr<View> make_headless_view();

}  // namespace crowdsnake::display

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Context.hpp>
#include <SFML/Window/Event.hpp>
#include <utility>

#include "display/view.hpp"
#include "display/window/painter.hpp"
#include "display/window/sounds.hpp"
#include "shared/platform/audio_defaults.hpp"
#include "shared/platform/desktop.hpp"
#include "shared/platform/keyboard.hpp"
#include "shared/platform/standard_streams.hpp"

namespace crowdsnake::display {
namespace {

Buttons read_gamepad(unsigned index) {
  if (!sf::Joystick::isConnected(index)) return {};
  const auto axis = [index](sf::Joystick::Axis which) { return sf::Joystick::getAxisPosition(index, which) / 100.0; };
  Buttons held = buttons_for_stick(axis(sf::Joystick::X), axis(sf::Joystick::Y)) |
                 buttons_for_stick(axis(sf::Joystick::PovX), axis(sf::Joystick::PovY));
  for (unsigned button = 0; button < 4; ++button) {
    if (sf::Joystick::isButtonPressed(index, button)) held = held | Button::a;
  }
  return held;
}

// Four fifths of the desktop, in the stage's shape.
sf::VideoMode first_size(sf::VideoMode desktop) {
  const double scale = 0.8 * std::min(desktop.width / stage.x, desktop.height / stage.y);
  return {static_cast<unsigned>(stage.x * scale), static_cast<unsigned>(stage.y * scale)};
}

// Such a driver claims to wait for the screen, and then draws as fast as the processor can.
bool is_drawn_in_software() {
  constexpr unsigned gl_renderer = 0x1F01;
  const auto gl_get_string = reinterpret_cast<const char* (*)(unsigned)>(sf::Context::getFunction("glGetString"));
  const char* renderer = gl_get_string == nullptr ? nullptr : gl_get_string(gl_renderer);
  return renderer != nullptr && std::string_view{renderer}.starts_with("llvmpipe");
}

void require_drawn(std::string_view language) {
  const std::vector<std::string_view> tags = window_languages();
  if (std::ranges::find(tags, language) != tags.end()) return;
  throw LanguageNotDrawn(
      fmt::format("The window cannot draw the language {}. It has {}. The stage shows a live game in every language: "
                  "--view browser.",
                  language, fmt::join(tags, ", ")));
}

class WindowView final : public View {
 public:
  explicit WindowView(WindowLanguage language) : painter_(std::move(language)) {
    sf::err().rdbuf(nullptr);
    // SFML watches for gamepads with `select`, which aborts on a file numbered 1,024 or more. This opens that file, for
    // good, before players take the low numbers.
    sf::Joystick::update();
    const AudioDefaults audio_defaults;
    run_silenced([this] { sounds_.emplace(); });
  }

  void poll(Input& input) override {
    if (!window_.isOpen()) open();
    std::vector<sf::Event> events;
    for (sf::Event event{}; window_.pollEvent(event);) events.push_back(event);
    for (const sf::Event& event : events) translate(event, input);
    keyboard_.poll(events, {.typed = [&](const Keystroke& stroke) { input.add_keystroke(stroke); },
                            .lost_focus = [&] { input.release_keyboard(); }});
    for (unsigned index = 0; index < gamepads_.size(); ++index)
      input.add_gamepad(index, read_gamepad(index), gamepads_[index]);
    for (const Action action : input.actions) {
      const bool enters = action == Action::present && !full_screen_;
      const bool leaves = action == Action::escape && full_screen_ && escape_leaves_;
      if (action == Action::full_screen || enters || leaves) toggle_full_screen();
    }
  }

  void draw(const Scene& scene, double share) override {
    const Time now = Clock::now();
    if (now >= next_nudge_) {
      desktop_.keep_awake();
      next_nudge_ = now + 1s;
    }
    // A clicker's button for the slide show sends F5 and Esc by turns.
    escape_leaves_ = !scene.help && !scene.proposed_match && !scene.has_clicker;
    for (const Event& event : scene.events) {
      if (sounds_ && !scene.muted) sounds_->play(event);
    }
    canvas_.begin(window_.getSize());
    painter_.paint(canvas_, scene, share, std::min(to_seconds(now - last_frame_), 0.1));
    last_frame_ = now;
    window_.clear(colour::night);
    canvas_.present(window_);
    window_.display();
  }

  // Where the screen sets the pace, this only guards against a driver that ignores it.
  Duration frame_period() const override { return synced_ ? Duration{4ms} : View::frame_period(); }

 private:
  void open() {
    window_.create(first_size(desktop_.size()), "");
    keyboard_.listen_to(window_.getSystemHandle());
    // Only now, since a script that waits for the title may send keys at once.
    window_.setTitle("Crowdsnake");
    // SFML 2.5 by itself puts it partly below the screen.
    if (!desktop_.has_window_manager()) place_window();
    window_.setKeyRepeatEnabled(false);
    can_sync_ = !is_drawn_in_software();
    set_synced(true);
  }

  // A hidden window may be granted one frame a second, which would slow the game. It has no focus then.
  void set_synced(bool synced) {
    synced_ = synced && can_sync_;
    window_.setVerticalSyncEnabled(synced_);
  }

  void translate(const sf::Event& event, Input& input) {
    if (event.type == sf::Event::Closed) input.actions.push_back(Action::quit);
    if (event.type == sf::Event::GainedFocus) set_synced(true);
    if (event.type == sf::Event::LostFocus) set_synced(false);
  }

  void toggle_full_screen() {
    full_screen_ = !full_screen_;
    window_.setMouseCursorVisible(!full_screen_);
    if (desktop_.has_window_manager()) {
      desktop_.set_full_screen(window_.getSystemHandle(), full_screen_);
    } else {
      place_window();
    }
  }

  void place_window() {
    const sf::VideoMode desktop = desktop_.size();
    const sf::VideoMode size = full_screen_ ? desktop : first_size(desktop);
    window_.setPosition(sf::Vector2i{sf::Vector2u{desktop.width - size.width, desktop.height - size.height} / 2U});
    window_.setSize({size.width, size.height});
  }

  Desktop desktop_;
  Keyboard keyboard_;
  std::optional<Sounds> sounds_;
  sf::RenderWindow window_;
  Canvas canvas_;
  Painter painter_;
  std::array<Buttons, device::count - device::first_gamepad> gamepads_{};
  Time last_frame_;
  Time next_nudge_;
  bool can_sync_ = false;
  bool synced_ = false;
  bool full_screen_ = false;
  bool escape_leaves_ = true;
};

}  // namespace

std::unique_ptr<View> make_window_view(const std::optional<std::string>& language) {
  if (language) require_drawn(*language);
  return std::make_unique<WindowView>(WindowLanguage{system_language(), language});
}

}  // namespace crowdsnake::display

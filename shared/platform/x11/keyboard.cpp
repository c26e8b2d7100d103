#include <array>
#include <bitset>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "shared/platform/keyboard.hpp"

// Last, since its macros take names such as `None`.
#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>

namespace crowdsnake {
namespace {

constexpr unsigned keycode_count = 256;

// The letters of a US keyboard, by keycode. All of X's drivers for PC keyboards number these keys alike.
struct Row {
  unsigned first_keycode;
  std::string_view letters;
};
constexpr std::array us_rows{Row{24, "qwertyuiop"}, Row{38, "asdfghjkl"}, Row{52, "zxcvbnm"}};

std::optional<char32_t> us_letter_at(unsigned keycode) {
  for (const Row& row : us_rows) {
    if (keycode >= row.first_keycode && keycode - row.first_keycode < row.letters.size())
      return row.letters[keycode - row.first_keycode];
  }
  return std::nullopt;
}

bool is_latin_letter(char32_t key) { return key >= 'a' && key <= 'z'; }

char32_t key_for(KeySym symbol) {
  if (symbol >= XK_a && symbol <= XK_z) return 'a' + (symbol - XK_a);
  if (symbol >= XK_A && symbol <= XK_Z) return 'a' + (symbol - XK_A);
  switch (symbol) {
    case XK_Up: return key::up;
    case XK_Down: return key::down;
    case XK_Left: return key::left;
    case XK_Right: return key::right;
    case XK_space: return ' ';
    case XK_Return:
    case XK_KP_Enter: return key::enter;
    case XK_Escape: return key::escape;
    case XK_Page_Up: return key::page_up;
    case XK_Page_Down: return key::page_down;
    case XK_End: return key::end;
    case XK_F5: return key::f5;
    case XK_period: return '.';
    case XK_F1:
    case XK_slash:
    case XK_question: return '?';
    default: return 0;
  }
}

// The user's layouts, which X calls groups, as they are at this moment.
class Layouts {
 public:
  explicit Layouts(Display* screen) : map_(XkbGetMap(screen, XkbAllClientInfoMask, XkbUseCoreKbd)) {}
  Layouts(const Layouts&) = delete;
  Layouts& operator=(const Layouts&) = delete;
  ~Layouts() { XkbFreeKeyboard(map_, 0, True); }

  char32_t key_at(unsigned keycode, unsigned group, unsigned modifiers = 0) const {
    unsigned used_modifiers = 0;
    KeySym symbol = NoSymbol;
    if (map_ != nullptr)
      XkbTranslateKeyCode(map_, keycode, XkbBuildCoreState(modifiers, group), &used_modifiers, &symbol);
    return key_for(symbol);
  }

  // The one in use if it has Latin letters, or else the first that has.
  std::optional<unsigned> latin_group(unsigned in_use) const {
    if (is_latin(in_use)) return in_use;
    for (unsigned group = 0; group < XkbNumKbdGroups; ++group) {
      if (is_latin(group)) return group;
    }
    return std::nullopt;
  }

 private:
  bool is_latin(unsigned group) const {
    for (unsigned keycode = 0; keycode < keycode_count; ++keycode) {
      if (us_letter_at(keycode) && is_latin_letter(key_at(keycode, group))) return true;
    }
    return false;
  }

  XkbDescPtr map_;
};

Keystroke keystroke_of(const XKeyEvent& event) {
  const Layouts layouts{event.display};
  const unsigned in_use = XkbGroupForCoreState(event.state);
  const std::optional<unsigned> latin = layouts.latin_group(in_use);
  const char32_t typed = layouts.key_at(event.keycode, latin.value_or(in_use), event.state & ShiftMask);
  // Outside the block of letters, a layout's own W must not pass for the place of W.
  const char32_t place = us_letter_at(event.keycode).value_or(is_latin_letter(typed) ? 0 : typed);
  return {.place = place,
          // Keyboards for other scripts have the US letters printed beside their own.
          .letter = latin ? typed : place,
          .down = event.type == KeyPress,
          .shift = (event.state & ShiftMask) != 0,
          .control = (event.state & ControlMask) != 0,
          .alt_or_system = (event.state & (Mod1Mask | Mod4Mask)) != 0};
}

}  // namespace

struct Keyboard::State {
  // From X's one bit for each key.
  void set_held(const char* bits) {
    for (unsigned keycode = 0; keycode < keycode_count; ++keycode)
      held[keycode] = (bits[keycode / 8] & (1 << (keycode % 8))) != 0;
  }

  void take(const XEvent& event, const Handlers& handlers) {
    if (event.type == FocusOut) handlers.lost_focus();
    if (event.type == KeymapNotify) set_held(event.xkeymap.key_vector);
    if (event.type != KeyPress && event.type != KeyRelease) return;
    const bool down = event.type == KeyPress;
    const bool repeats = down && held[event.xkey.keycode];
    held[event.xkey.keycode] = down;
    if (!repeats) handlers.typed(keystroke_of(event.xkey));
  }

  Display* screen = XOpenDisplay(nullptr);
  std::bitset<keycode_count> held;
};

Keyboard::Keyboard() : state_(std::make_unique<State>()) {
  if (state_->screen == nullptr) throw std::runtime_error("The screen takes no more connections.");
  // Otherwise a held key looks like many taps.
  XkbSetDetectableAutoRepeat(state_->screen, True, nullptr);
}

Keyboard::~Keyboard() { XCloseDisplay(state_->screen); }

void Keyboard::listen_to(sf::WindowHandle window) {
  XSelectInput(state_->screen, window, KeyPressMask | KeyReleaseMask | FocusChangeMask | KeymapStateMask);
  // The Enter that started the program may still be down, and must not start a round too.
  std::array<char, keycode_count / 8> bits{};
  XQueryKeymap(state_->screen, bits.data());
  state_->set_held(bits.data());
}

void Keyboard::poll(const std::vector<sf::Event>& /*events*/, const Handlers& handlers) {
  while (XPending(state_->screen) > 0) {
    XEvent event{};
    XNextEvent(state_->screen, &event);
    state_->take(event, handlers);
  }
}

}  // namespace crowdsnake

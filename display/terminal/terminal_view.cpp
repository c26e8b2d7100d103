#include <cwctype>
#include <stdexcept>

#include "display/terminal/layout.hpp"
#include "display/terminal/letters.hpp"
#include "display/view.hpp"
#include "shared/game/teams.hpp"
#include "shared/platform/signals.hpp"
#include "shared/platform/terminal.hpp"
#include "shared/program/log.hpp"

#define NCURSES_NOMACROS
#include <curses.h>

namespace crowdsnake::display {
namespace {

void define_inks() {
  start_color();
  use_default_colors();
  const bool rich = COLORS >= 256;
  const auto define = [rich](Ink ink, short basic, short exact, short paper = -1) {
    init_pair(static_cast<short>(ink), rich ? exact : basic, paper);
  };
  define(Ink::quiet, COLOR_CYAN, 245);
  define(Ink::lime, COLOR_GREEN, 112);
  define(Ink::notice, COLOR_YELLOW, 220);
  define(Ink::alarm, COLOR_RED, 203);
  define(Ink::qr, COLOR_BLACK, 16, rich ? 231 : COLOR_WHITE);
  for (int team = 0; team < max_teams; ++team) {
    define(team_ink(team), look_of(team).terminal.basic_colour, look_of(team).terminal.colour);
  }
}

char32_t key_for(int status, wint_t code) {
  if (status == OK) return code == '\r' ? key::enter : key_for_letter(std::towlower(code));
  switch (code) {
    case KEY_UP: return key::up;
    case KEY_DOWN: return key::down;
    case KEY_LEFT: return key::left;
    case KEY_RIGHT: return key::right;
    case KEY_ENTER: return key::enter;
    case KEY_PPAGE: return key::page_up;
    case KEY_NPAGE: return key::page_down;
    case KEY_END: return key::end;
    case KEY_F(5): return key::f5;
    case KEY_F(1): return '?';
    default: return 0;
  }
}

class TerminalView final : public View {
 public:
  TerminalView() {
    if (!is_terminal(standard_input) || !is_terminal(standard_output)) {
      throw std::runtime_error("--view terminal needs a terminal. Use --view none in a script.");
    }
    use_utf8_locale();
  }

  TerminalView(const TerminalView&) = delete;
  TerminalView& operator=(const TerminalView&) = delete;

  ~TerminalView() override {
    if (screen_ == nullptr) return;
    on_fatal_signal(nullptr);
    endwin();
    delscreen(screen_);
    log::release();
  }

  // A terminal reports no releases, so each key is a tap. A held key repeats.
  void poll(Input& input) override {
    if (screen_ == nullptr) open();
    wint_t code = 0;
    for (int status = get_wch(&code); status != ERR; status = get_wch(&code)) {
      input.add_key(key_for(status, code), true);
      input.add_key(key_for(status, code), false);
    }
  }

  void draw(const Scene& scene, double /*share*/) override {
    const Sheet sheet = lay_out(english_, scene, COLS, LINES);
    for (int row = 0; row < sheet.rows(); ++row) {
      for (int column = 0; column < sheet.columns(); ++column) {
        const Sheet::Cell& cell = sheet.at(column, row);
        const std::array<wchar_t, 2> text{static_cast<wchar_t>(cell.letter), 0};
        const bool invert = cell.ink == Ink::qr && !has_colors();
        cchar_t character{};
        setcchar(&character, text.data(), invert ? A_REVERSE : A_NORMAL, static_cast<short>(cell.ink), nullptr);
        mvadd_wch(row, column, &character);
      }
    }
    refresh();
  }

  Duration frame_period() const override { return 2 * View::frame_period(); }

 private:
  void open() {
    if (is_terminal(standard_error)) log::hold();
    screen_ = newterm(nullptr, stdout, stdin);
    if (screen_ == nullptr) {
      log::release();
      throw std::runtime_error("This terminal's type is unknown. Try TERM=xterm-256color.");
    }
    on_fatal_signal([] { endwin(); });
    cbreak();
    noecho();
    nodelay(stdscr, true);
    keypad(stdscr, true);
    set_escdelay(25);
    curs_set(0);
    if (has_colors()) define_inks();
    // Ctrl+S would stop the picture, and with it the game. `endwin` puts the user's setting back.
    ignore_flow_control();
    def_prog_mode();
  }

  Catalogue english_{source_language};
  SCREEN* screen_ = nullptr;
};

}  // namespace

std::unique_ptr<View> make_terminal_view() { return std::make_unique<TerminalView>(); }

}  // namespace crowdsnake::display

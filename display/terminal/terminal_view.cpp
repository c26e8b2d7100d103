#include <termios.h>
#include <unistd.h>

#include <clocale>
#include <csignal>
#include <cwctype>
#include <stdexcept>

#include "display/terminal/layout.hpp"
#include "display/terminal/letters.hpp"
#include "display/view.hpp"
#include "shared/game/teams.hpp"
#include "shared/program/log.hpp"

#define NCURSES_NOMACROS
#include <curses.h>

namespace crowdsnake::display {
namespace {

// The signals that end a program without unwinding it. The others stop the game loop in good order.
constexpr std::array fatal_signals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM};

void restore_and_die(int signal) {
  endwin();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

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

// Ctrl+S would stop the picture, and with it the game. `endwin` puts the user's setting back.
void ignore_flow_control() {
  termios settings{};
  if (tcgetattr(STDIN_FILENO, &settings) != 0) return;
  settings.c_iflag &= ~static_cast<tcflag_t>(IXON);
  tcsetattr(STDIN_FILENO, TCSANOW, &settings);
  def_prog_mode();
}

char32_t key_for(int status, wint_t code) {
  if (status == OK) return code == '\r' ? key::enter : key_for_letter(std::towlower(code));
  switch (code) {
    case KEY_UP: return key::up;
    case KEY_DOWN: return key::down;
    case KEY_LEFT: return key::left;
    case KEY_RIGHT: return key::right;
    case KEY_ENTER: return key::enter;
    case KEY_F(1): return '?';
    default: return 0;
  }
}

class TerminalView final : public View {
 public:
  TerminalView() {
    if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
      throw std::runtime_error("--view terminal needs a terminal. Use --view none in a script.");
    }
    // The picture is UTF-8, also where a login over ssh has set no locale.
    if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) std::setlocale(LC_CTYPE, "");
  }

  TerminalView(const TerminalView&) = delete;
  TerminalView& operator=(const TerminalView&) = delete;

  ~TerminalView() override {
    if (screen_ == nullptr) return;
    for (const int signal : fatal_signals) std::signal(signal, SIG_DFL);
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
    const Sheet sheet = lay_out(scene, COLS, LINES);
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
    if (isatty(STDERR_FILENO) == 1) log::hold();
    screen_ = newterm(nullptr, stdout, stdin);
    if (screen_ == nullptr) {
      log::release();
      throw std::runtime_error("This terminal's type is unknown. Try TERM=xterm-256color.");
    }
    for (const int signal : fatal_signals) std::signal(signal, restore_and_die);
    cbreak();
    noecho();
    nodelay(stdscr, true);
    keypad(stdscr, true);
    set_escdelay(25);
    curs_set(0);
    if (has_colors()) define_inks();
    ignore_flow_control();
  }

  SCREEN* screen_ = nullptr;
};

}  // namespace

std::unique_ptr<View> make_terminal_view() { return std::make_unique<TerminalView>(); }

}  // namespace crowdsnake::display

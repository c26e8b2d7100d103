#include "display/window/chat.hpp"

#include "display/window/panels.hpp"
#include "display/words.hpp"

namespace crowdsnake::display {

void draw_chat_panel(Canvas& canvas, const Catalogue& words, const Frame& frame) {
  const double unit = frame.size.x / 10;
  const auto line = [&](std::string_view text, double row, double size, sf::Color tint) {
    canvas.text(text, {frame.centre().x, frame.corner.y + row * unit}, {size * unit, tint, Align::centre, 9 * unit});
  };
  canvas.rounded_box(frame.corner, frame.size, 24, colour::field);
  line(words.text("screen.chat.title"), 1.5, 0.8, colour::text);
  line("up", 3.6, 1.5, colour::lime);
  line("left  ·  right", 5.3, 1.5, colour::lime);
  line("down", 7, 1.5, colour::lime);
  line(words.text("screen.chat.letters"), 8.8, 0.7, colour::quiet);
}

void draw_chat_lines(Canvas& canvas, const Catalogue& words, const World& world) {
  const bool is_on_title = world.card() == Card::title;
  if (!is_on_title && (world.card() || world.phase == Phase::lobby || world.phase == Phase::results)) return;
  const auto line = [&](std::string_view text, double y) {
    canvas.text(text, {play_frame.centre().x, y}, {36, colour::text, Align::centre, 1500});
  };
  line(chat_steering(words, world), is_on_title ? 60 : 1028);
  // A countdown and a pause have words of their own there.
  if (is_on_title || world.phase == Phase::playing) line(chat_teams(words, world), is_on_title ? 964 : 982);
}

}  // namespace crowdsnake::display

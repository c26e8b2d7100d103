#include "display/window/chat.hpp"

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
  const double middle = play_frame.centre().x;
  canvas.text(chat_teams(words, world), {middle, is_on_title ? 964.0 : 182.0}, {36, colour::text, Align::centre, 1500});
  canvas.text(chat_steering(words, world), {middle, is_on_title ? 916.0 : 1028.0},
              {36, colour::text, Align::centre, 1500});
}

}  // namespace crowdsnake::display

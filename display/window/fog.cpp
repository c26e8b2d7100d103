#include "display/window/fog.hpp"

#include "display/words.hpp"

namespace crowdsnake::display {

void draw_fog(Canvas& canvas, const Catalogue& words, const Frame& frame, const World& world) {
  constexpr int banks = 13;
  // Its multiples never fall into step.
  constexpr double golden_share = 0.618;
  constexpr double turns_per_tick = 1.0 / (50 * ticks_per_second);
  canvas.box(frame.corner, frame.size, faded(colour::quiet, 0.14));
  for (int bank = 0; bank < banks; ++bank) {
    const double own = std::fmod(bank * golden_share, 1);
    const Vec2 size{frame.size.x * (0.3 + 0.3 * own), frame.size.y * 0.14};
    const double turns = static_cast<double>(world.tick) * turns_per_tick * (1 + own) + bank * 0.37;
    const double across = (1 + way_of_turns(turns).x) / 2;
    const Vec2 room = frame.size - size;
    canvas.rounded_box(frame.corner + Vec2{room.x * across, room.y * bank / (banks - 1)}, size, size.y * 0.48,
                       faded(colour::quiet, 0.1));
  }
  canvas.text(fog_text(words, world), frame.corner + Vec2{frame.size.x / 2, 80 * frame.zoom()},
              {84 * frame.zoom(), colour::text, Align::centre, frame.size.x * 0.96});
}

}  // namespace crowdsnake::display

#pragma once

#include "display/scene.hpp"
#include "display/window/look.hpp"

// The words and figures round the field and over it.
namespace crowdsnake::display {

inline constexpr Frame practice_frame{{950, 432}, {896, 504}};
inline constexpr Frame play_frame{{28, 152}, {1600, 900}};

void draw_lobby(Canvas& canvas, const Catalogue& words, const Scene& scene);
void draw_language_hint(Canvas& canvas, const Catalogue& words,
                        const Scene& scene);  // in the lobby: the stage has every language
void draw_team_lobby(Canvas& canvas, const Catalogue& words, const Scene& scene);  // with a QR code for each team
void draw_advice(Canvas& canvas, const Catalogue& words, const Scene& scene);
void draw_sidebar(Canvas& canvas, const Catalogue& words, const Scene& scene);
void draw_headline(Canvas& canvas, const Catalogue& words, const Scene& scene);
void draw_question(Canvas& canvas, const Catalogue& words, const Scene& scene);
void draw_help(Canvas& canvas, const Catalogue& words, const Scene& scene);

}  // namespace crowdsnake::display

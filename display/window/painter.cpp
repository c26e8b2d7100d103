#include "display/window/painter.hpp"

#include <numbers>

#include "display/window/board.hpp"
#include "display/window/cards.hpp"
#include "display/window/chat.hpp"
#include "display/window/panels.hpp"
#include "display/window/scores.hpp"
#include "shared/match/events.hpp"

namespace crowdsnake::display {
namespace {

sf::Color border_for(const Scene& scene) {
  if (!in_last_seconds(scene.world)) return scene.world.deadly ? faded(colour::alarm, 0.6) : colour::line;
  // One slow beat a second.
  return faded(colour::alarm, 0.7 + 0.3 * std::cos(2 * std::numbers::pi * scene.world.seconds_left.value_or(0)));
}

void draw_last_seconds(Canvas& canvas, double seconds_left) {
  const double second = std::ceil(seconds_left);
  const sf::Color tint = faded(colour::alarm, 0.1 + 0.2 * (seconds_left - second + 1));
  canvas.text(std::to_string(static_cast<int>(second)), play_frame.centre(), {420, tint, Align::centre});
}

}  // namespace

void Painter::paint(Canvas& canvas, const Scene& scene, double share, double seconds) {
  language_.follow(scene);
  const Catalogue& words = language_.words();
  sparks_.update(scene, seconds);
  arrows_.update(scene.tally, seconds);

  if (scene.world.match && scene.world.card()) {
    draw_card(canvas, words, scene, *scene.world.match);
    draw_sidebar(canvas, words, scene);
  } else if (scene.world.phase == Phase::lobby && scene.shows_team_qrs()) {
    draw_team_lobby(canvas, words, scene);
  } else {
    paint_field(canvas, words, scene, share);
  }
  draw_chat_lines(canvas, words, scene.world);

  canvas.next_layer();
  if (scene.proposed_match) {
    draw_question(canvas, words, scene);
  } else if (scene.help) {
    draw_help(canvas, words, scene);
  }
}

void Painter::paint_field(Canvas& canvas, const Catalogue& words, const Scene& scene, double share) {
  const World world = blend(scene.previous, scene.world, share);
  const bool lobby = world.phase == Phase::lobby && scene.kind == Scene::Kind::live;
  const bool results = world.phase == Phase::results;
  const Frame& frame = lobby ? practice_frame : play_frame;
  draw_board(canvas, words, frame, world, border_for(scene));
  if (in_last_seconds(scene.world)) draw_last_seconds(canvas, world.seconds_left.value_or(0));
  if (!results) {
    sparks_.draw(canvas, frame);
    arrows_.draw(canvas, words, frame, world);
  }

  canvas.next_layer();
  if (lobby) {
    draw_lobby(canvas, words, scene);
    if (!language_.is_as_wanted()) draw_language_hint(canvas, words, scene);
    draw_advice(canvas, words, scene);
  } else {
    draw_scoreboard(canvas, words, scene, sparks_);
    draw_sidebar(canvas, words, scene);
    if (results) {
      draw_results(canvas, words, scene);
      // A room still cheers when the round is over.
      sparks_.draw(canvas, frame);
    } else {
      draw_headline(canvas, words, scene);
    }
  }
}

}  // namespace crowdsnake::display

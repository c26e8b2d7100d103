#include "display/window/scores.hpp"

#include "display/window/goal.hpp"
#include "display/window/hint_lesson.hpp"
#include "display/window/honours.hpp"
#include "display/window/panels.hpp"
#include "display/words.hpp"
#include "shared/match/events.hpp"

namespace crowdsnake::display {
namespace {

constexpr double scoreboard_y = 76;
constexpr double widest_label = 290;
// With less room, its figure could not be read from afar.
constexpr double narrowest_legend_entry = 100;

// One or two scores each have a corner of the scoreboard.
void draw_corner_score(Canvas& canvas, const Catalogue& words, const World& world, const World::Snake& snake,
                       double glow) {
  const bool left = snake.team == 0;
  const double sign = left ? 1 : -1;
  const Align align = left ? Align::left : Align::right;
  const sf::Color tint = colour_of_snake(world, snake.team);
  Vec2 pen{play_frame.corner.x + (left ? 0 : play_frame.size.x), scoreboard_y};
  if (world.snakes.size() > 1) {
    draw_badge(canvas, world, snake.team, pen + Vec2{sign * 36, 0}, 28);
    pen.x += sign * 92;
    const std::string level = snake.machine ? level_text(words, world) : "";
    const double level_width = canvas.text(level, pen + Vec2{0, 38}, {36, colour::quiet, align, widest_label});
    const Vec2 name_at = pen - Vec2{0, level.empty() ? 0.0 : 20.0};
    const double name_width =
        canvas.text(score_label(words, world, snake.team), name_at, {64, tint, align, widest_label});
    pen.x += sign * (std::max(name_width, level_width) + 36);
  } else {
    pen.x += canvas.text(score_label(words, world, snake.team), pen, {64, colour::quiet, Align::left, 210}) + 36;
  }
  canvas.text(std::to_string(snake.score), pen - Vec2{0, 12 * glow}, {112, glow > 0 ? colour::text : tint, align});
}

// More stand in a row, half of them on each side of the clock.
void draw_row_score(Canvas& canvas, const Catalogue& words, const World& world, const World::Snake& snake,
                    double glow) {
  const int per_side = static_cast<int>(world.snakes.size() + 1) / 2;
  const double width = (play_frame.size.x - clock_width) / 2 / per_side;
  const double left = play_frame.corner.x + snake.team * width + (snake.team < per_side ? 0 : clock_width);
  const sf::Color tint = colour_of(world, snake.team);
  draw_emblem(canvas, snake.team, {left + 30, scoreboard_y + 20}, 21, tint);
  canvas.text(score_label(words, world, snake.team), {left, scoreboard_y - 42}, {36, tint, Align::left, width - 12});
  canvas.text(std::to_string(snake.score), {left + 64, scoreboard_y + 20 - 12 * glow},
              {per_side > 3 ? 64.0 : 84.0, glow > 0 ? colour::text : tint, Align::left, width - 72});
}

void draw_final_scores(Canvas& canvas, const World& world, double middle) {
  const auto count = static_cast<double>(world.snakes.size());
  const double width = std::min(420.0, (play_frame.size.x - 80) / count);
  for (const World::Snake& snake : world.snakes) {
    const double offset = (snake.team - (count - 1) / 2) * width;
    const double x = middle + offset;
    const sf::Color tint = colour_of_snake(world, snake.team);
    const std::string score = std::to_string(snake.score);
    if (count > 2) {
      draw_badge(canvas, world, snake.team, {x, 370}, 28);
      canvas.text(score, {x, 476}, {128, tint, Align::centre, width - 20});
      continue;
    }
    canvas.text(score, {x, 440}, {200, tint, Align::centre, width - 20});
    if (count > 1) draw_badge(canvas, world, snake.team, {x + std::copysign(260, offset), 440}, 44);
  }
}

void draw_agreement_line(Canvas& canvas, const Frame& plot, const std::vector<int>& samples, int team, int teams,
                         sf::Color tint) {
  std::vector<Vec2> points;
  for (const int percent : samples) {
    const double along = static_cast<double>(points.size()) / static_cast<double>(samples.size() - 1);
    points.push_back(plot.corner + Vec2{plot.size.x * along, plot.size.y * (1 - percent / 100.0)});
  }
  const double width = teams > 2 ? 3 : 6;
  canvas.stroke(points, width, width, tint);
  // The teams take turns, so that no emblem covers another.
  const int period = 2 * std::max(teams, 2);
  for (int index = 2 * team; index < std::ssize(points); index += period)
    draw_emblem(canvas, team, points[index], 9, tint);
}

void draw_agreement_plot(Canvas& canvas, const Catalogue& words, const Frame& plot, const World& world,
                         const Summary& summary) {
  for (const double share : {0.0, 0.5, 1.0}) {
    const Vec2 left = plot.corner + Vec2{0, plot.size.y * (1 - share)};
    canvas.box(left - Vec2{0, 1}, {plot.size.x, 2}, colour::line);
    canvas.text(words.text("screen.percent", {{"percent", static_cast<int>(share * 100)}}), left - Vec2{18, 0},
                {26, colour::quiet, Align::right});
  }
  const int teams = static_cast<int>(summary.agreement.size());
  Vec2 legend = plot.corner - Vec2{0, 40};
  legend.x += canvas.text(words.text("screen.agreement"), legend, {36, colour::quiet}) + 40;
  const double width = std::min(160.0, (plot.corner.x + plot.size.x - legend.x) / teams);
  for (int team = 0; team < teams; ++team) {
    const Summary::Agreement& agreement = summary.agreement[team];
    const sf::Color tint = colour_of(world, team);
    draw_agreement_line(canvas, plot, agreement.samples, team, teams, tint);
    if (width < narrowest_legend_entry) continue;
    draw_emblem(canvas, team, legend + Vec2{12, 0}, 12, tint);
    canvas.text(words.text("screen.percent", {{"percent", agreement.mean}}), legend + Vec2{36, 0},
                {36, tint, Align::left, width - 48});
    legend.x += width;
  }
}

// The lesson takes the left half, and the agreement's place.
void draw_results_with_lesson(Canvas& canvas, const Catalogue& words, const Scene& scene, const Summary& summary,
                              const Hints& hints) {
  constexpr Frame column{{930, 0}, {660, stage.y}};
  const double middle = column.centre().x;
  // The real food, faint through the veil, would stand beside the lesson's.
  canvas.box(play_frame.corner, play_frame.size, colour::night);
  draw_hint_lesson(canvas, words, hints);
  canvas.text(headline(words, scene), {middle, 250}, {128, colour::text, Align::centre, column.size.x});
  draw_final_scores(canvas, scene.world, middle);
  canvas.text(best_text(words, summary), {middle, 576}, {48, colour::text, Align::centre, column.size.x});
  draw_honour_rows(canvas, words, {{column.corner.x, 664}, {column.size.x, 300}}, scene.world);
  canvas.text(subline(words, scene), {play_frame.centre().x, 1010}, {36, colour::quiet, Align::centre});
}

}  // namespace

void draw_scoreboard(Canvas& canvas, const Catalogue& words, const Scene& scene, const Sparks& sparks) {
  const World& world = scene.world;
  const auto draw_score = world.snakes.size() > 2 ? draw_row_score : draw_corner_score;
  for (const World::Snake& snake : world.snakes) draw_score(canvas, words, world, snake, sparks.glow(snake.team));
  draw_goal(canvas, {{1010, 12}, {618, 136}}, world);
  const sf::Color tint = in_last_seconds(world) ? colour::alarm : colour::text;
  canvas.text(clock_text(world), {play_frame.centre().x - canvas.text_width("0:00", 112) / 2, scoreboard_y},
              {112, tint});
}

void draw_results(Canvas& canvas, const Catalogue& words, const Scene& scene) {
  const World& world = scene.world;
  const double middle = play_frame.centre().x;
  canvas.box(play_frame.corner, play_frame.size, faded(colour::night, 0.9));
  if (const std::optional<Hints> hints = hints_to_show(world); hints && world.summary) {
    return draw_results_with_lesson(canvas, words, scene, *world.summary, *hints);
  }

  const std::optional<int> winner = world.outcome ? world.outcome->winner() : std::nullopt;
  draw_title(canvas, headline(words, scene), world.outcome && scene.connected ? world.outcome->text.team : std::nullopt,
             {middle, 250},
             {128, winner ? colour_of_snake(world, *winner) : colour::text, Align::centre, play_frame.size.x - 40});
  const std::optional<int> stars = earned_stars(world);
  draw_final_scores(canvas, world, stars ? middle - 380 : middle);
  if (stars) draw_earned_stars(canvas, {middle + 190, 444}, 108, world, *stars);
  if (const std::optional<Summary>& summary = world.summary) {
    canvas.text(best_text(words, *summary), {middle, 576}, {48, colour::text, Align::centre});
    const Frame plot =
        names_players(world) ? Frame{{middle - 660, 720}, {640, 220}} : Frame{{middle - 560, 700}, {1160, 200}};
    if (summary->has_plot()) draw_agreement_plot(canvas, words, plot, world, *summary);
  }
  draw_honour_rows(canvas, words, {{middle + 70, 664}, {660, 300}}, world);
  canvas.text(subline(words, scene), {middle, names_players(world) ? 1010.0 : 962.0},
              {36, colour::quiet, Align::centre});
}

}  // namespace crowdsnake::display

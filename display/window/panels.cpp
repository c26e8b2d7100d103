#include "display/window/panels.hpp"

#include <fmt/core.h>

#include "display/words.hpp"

namespace crowdsnake::display {
namespace {

// Half the height of a 5:4 screen too, on which the stage is letterboxed.
constexpr double lobby_qr_side = 820;
constexpr Vec2 lobby_qr_corner{66, 56};

void draw_key_row(Canvas& canvas, Scene::Kind kind, Vec2 middle) {
  constexpr double size = 30;
  constexpr double gap = 44;
  double width = -gap;
  for (const KeyHelp& help : keys_for(kind)) {
    if (help.in_lobby) width += canvas.text_width(help.key, size) + 12 + canvas.text_width(help.meaning, size) + gap;
  }
  Vec2 pen = middle - Vec2{width / 2, 0};
  for (const KeyHelp& help : keys_for(kind)) {
    if (!help.in_lobby) continue;
    pen.x += canvas.text(help.key, pen, {size, colour::text}) + 12;
    pen.x += canvas.text(help.meaning, pen, {size, colour::quiet}) + gap;
  }
}

std::string state_text(const Scene& scene) {
  return std::string{scene.locked ? "locked" : ""} + (scene.locked && scene.muted ? " · " : "") +
         (scene.muted ? "muted" : "");
}

void draw_team_score(Canvas& canvas, const Scene& scene, const World::Snake& snake, double glow) {
  const bool left = snake.team == 0;
  const double sign = left ? 1 : -1;
  const Align align = left ? Align::left : Align::right;
  const sf::Color tint = colour_of(scene.world.mode, snake.team);
  Vec2 pen{play_frame.corner.x + (left ? 0 : play_frame.size.x), 76};
  if (scene.world.mode == Mode::teams) {
    draw_emblem(canvas, snake.team, pen + Vec2{sign * 36, 0}, 28, tint);
    pen.x += sign * 92;
    pen.x += sign * (canvas.text(team_name(snake.team), pen, {64, tint, align}) + 36);
  } else {
    pen.x += canvas.text("Score", pen, {64, colour::quiet}) + 36;
  }
  canvas.text(std::to_string(snake.score), pen - Vec2{0, 12 * glow}, {112, glow > 0 ? colour::text : tint, align});
}

void draw_agreement_plot(Canvas& canvas, const Frame& plot, Mode mode, const AgreementLog& log) {
  for (const double share : {0.0, 0.5, 1.0}) {
    const Vec2 left = plot.corner + Vec2{0, plot.size.y * (1 - share)};
    canvas.box(left - Vec2{0, 1}, {plot.size.x, 2}, colour::line);
    canvas.text(fmt::format("{}%", share * 100), left - Vec2{18, 0}, {26, colour::quiet, Align::right});
  }
  const auto& samples = log.samples();
  Vec2 legend = plot.corner - Vec2{0, 40};
  legend.x += canvas.text("Agreement", legend, {36, colour::quiet}) + 40;
  for (int team = 0; team < team_count(mode); ++team) {
    const sf::Color tint = colour_of(mode, team);
    std::vector<Vec2> points;
    for (const AgreementLog::Sample& sample : samples) {
      const double along = static_cast<double>(points.size()) / static_cast<double>(samples.size() - 1);
      points.push_back(plot.corner + Vec2{plot.size.x * along, plot.size.y * (1 - sample[team])});
    }
    canvas.stroke(points, 6, 6, tint);
    for (std::size_t index = std::size_t{2} * team; index < points.size(); index += 4)
      draw_emblem(canvas, team, points[index], 9, tint);
    draw_emblem(canvas, team, legend + Vec2{12, 0}, 12, tint);
    legend.x += canvas.text(fmt::format("{:.0f}%", log.mean(team) * 100), legend + Vec2{38, 0}, {36, tint}) + 80;
  }
}

}  // namespace

void draw_lobby(Canvas& canvas, const Scene& scene) {
  const Vec2 qr_middle = lobby_qr_corner + Vec2{lobby_qr_side, lobby_qr_side} / 2;
  if (scene.shows_qr()) {
    canvas.qr_code(scene.qr, lobby_qr_corner, lobby_qr_side);
    canvas.text(address_text(scene), {qr_middle.x, 934}, {64, colour::text, Align::centre, lobby_qr_side});
  } else {
    canvas.rounded_box(lobby_qr_corner, {lobby_qr_side, lobby_qr_side}, 24, colour::field);
    canvas.text("The code is hidden", qr_middle, {64, colour::quiet, Align::centre});
    canvas.text("C shows it", qr_middle + Vec2{0, 84}, {36, colour::quiet, Align::centre});
  }

  const double left = practice_frame.corner.x;
  const double right = left + practice_frame.size.x;
  const double crowd_width = canvas.text("Crowd", {left - 4, 104}, {128, colour::text});
  canvas.text("snake", {left - 4 + crowd_width, 104}, {128, colour::lime});
  const bool stands_out = scene.locked || (!scene.room_code.empty() && !scene.join_hidden);
  canvas.text(invitation(scene), {left, 208},
              {48, stands_out ? colour::text : colour::quiet, Align::left, practice_frame.size.x});

  const double count_width =
      canvas.text(players_text(scene.tally.players()), {left, 306}, {84, colour::text, Align::left, 640});
  canvas.text(state_text(scene), {right, 306},
              {36, colour::sun, Align::right, practice_frame.size.x - count_width - 20});
  canvas.text(aim_of(scene.world.mode), {left, 396}, {36, colour::quiet});
  canvas.text(settings_text(scene.world), {right, 396}, {36, colour::lime, Align::right});
  canvas.text(waiting_line(scene), {practice_frame.centre().x, 974}, {36, colour::sun, Align::centre});
  draw_key_row(canvas, scene.kind, {stage.x / 2, 1026});
}

void draw_advice(Canvas& canvas, const Scene& scene) {
  const std::vector<std::string_view> lines =
      scene.connected ? advice(scene) : std::vector<std::string_view>{"Reconnecting to the server"};
  if (lines.empty()) return;
  canvas.box(practice_frame.corner, practice_frame.size, faded(colour::night, 0.85));
  Vec2 pen = practice_frame.corner + Vec2{40, 64};
  for (const std::string_view line : lines) {
    const bool first = line == lines.front();
    canvas.text(line, pen,
                {first ? 48.0 : 36.0, first ? colour::sun : colour::text, Align::left, practice_frame.size.x - 80});
    pen.y += 74;
  }
}

void draw_scoreboard(Canvas& canvas, const Scene& scene, const Sparks& sparks) {
  for (const World::Snake& snake : scene.world.snakes) draw_team_score(canvas, scene, snake, sparks.glow(snake.team));
  const sf::Color tint = scene.in_last_seconds() ? colour::alarm : colour::text;
  canvas.text(clock_text(scene.world), {play_frame.centre().x - canvas.text_width("0:00", 112) / 2, 76}, {112, tint});
}

void draw_sidebar(Canvas& canvas, const Scene& scene) {
  constexpr double side = 250;
  constexpr double middle = 1776;
  const auto line = [&](std::string_view text, double y, double size, sf::Color tint) {
    canvas.text(text, {middle, y}, {size, tint, Align::centre, side});
  };
  if (const int players = scene.tally.players(); scene.kind == Scene::Kind::live || players > 0) {
    line(with_commas(players), 196, 84, colour::text);
    line(players == 1 ? "player" : "players", 264, 36, colour::quiet);
  }
  line(state_text(scene), 336, 36, colour::sun);
  if (scene.waiting > 0) {
    line(waiting_text(scene), 420, 36, colour::sun);
    line(how_to_admit, 464, 26, colour::text);
  }
  if (scene.shows_qr()) {
    line(short_invitation(scene), 718, 48, colour::text);
    canvas.qr_code(scene.qr, {middle - side / 2, 764}, side);
    line(address_text(scene), 1040, 26, colour::quiet);
  }
  if (scene.kind == Scene::Kind::live) return;

  double y = 560;
  for (const KeyHelp& help : keys_for(scene.kind)) {
    if (!help.in_lobby) continue;
    line(help.key, y, 30, colour::text);
    line(help.meaning, y + 34, 26, colour::quiet);
    y += 86;
  }
  canvas.text(scene.caption, play_frame.corner + Vec2{play_frame.size.x / 2, play_frame.size.y - 36},
              {36, colour::text, Align::centre, play_frame.size.x - 40});
}

void draw_headline(Canvas& canvas, const Scene& scene) {
  const std::string text = headline(scene);
  if (text.empty()) return;
  // Clear of where snakes and food start: the room should see them, and its votes, during the countdown.
  const bool counting = scene.world.phase == Phase::countdown;
  const bool between_snakes = counting && scene.world.mode == Mode::teams;
  const Vec2 at{play_frame.centre().x, play_frame.corner.y + (between_snakes ? 400 : 150)};
  const double subline_y = play_frame.corner.y + (between_snakes ? 590 : 830);
  if (!counting) canvas.box(play_frame.corner, play_frame.size, faded(colour::night, 0.55));
  canvas.text(text, at, {counting ? 260.0 : 160.0, colour::text, Align::centre});
  canvas.text(subline(scene), {at.x, subline_y}, {48, counting ? colour::text : colour::quiet, Align::centre});
}

void draw_results(Canvas& canvas, const Scene& scene, const Summary& summary) {
  const Result& result = summary.result;
  const double middle = play_frame.centre().x;
  canvas.box(play_frame.corner, play_frame.size, faded(colour::night, 0.9));
  const auto winner = result.winner();
  canvas.text(headline(scene), {middle, 250},
              {128, winner ? colour_of(result.mode, *winner) : colour::text, Align::centre});

  for (int team = 0; team < std::ssize(result.scores); ++team) {
    const double side = result.scores.size() == 1 ? 0 : 2 * team - 1;
    const sf::Color tint = colour_of(result.mode, team);
    canvas.text(std::to_string(result.scores[team]), {middle + side * 210, 440}, {200, tint, Align::centre, 400});
    if (side != 0) draw_emblem(canvas, team, {middle + side * 470, 440}, 44, tint);
  }
  if (scene.kind != Scene::Kind::replay)
    canvas.text(best_text(summary), {middle, 576}, {48, colour::text, Align::centre});
  if (summary.agreement.samples().size() > 1)
    draw_agreement_plot(canvas, {{middle - 560, 700}, {1160, 200}}, result.mode, summary.agreement);
  canvas.text(subline(scene), {middle, 962}, {36, colour::quiet, Align::centre});
}

void draw_help(Canvas& canvas, const Scene& scene) {
  canvas.box({}, stage, faded(colour::night, 0.96));
  canvas.text("Keys", {stage.x / 2, 84}, {84, colour::text, Align::centre});
  double y = 196;
  for (const KeyHelp& help : keys_for(scene.kind)) {
    canvas.text(help.key, {stage.x / 2 - 150, y}, {36, colour::lime, Align::right});
    canvas.text(help.meaning, {stage.x / 2 - 100, y}, {36, colour::text});
    y += 58;
  }
}

}  // namespace crowdsnake::display

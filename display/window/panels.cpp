#include "display/window/panels.hpp"

#include "display/words.hpp"

namespace crowdsnake::display {
namespace {

// Half the height of a 5:4 screen too, on which the stage is letterboxed.
constexpr double lobby_qr_side = 820;
constexpr Vec2 lobby_qr_corner{66, 56};

void draw_key_row(Canvas& canvas, const Scene& scene, Vec2 middle) {
  constexpr double size = 30;
  constexpr double gap = 44;
  double width = -gap;
  for (const KeyHelp& help : keys_for(scene)) {
    if (help.in_lobby) width += canvas.text_width(help.key, size) + 12 + canvas.text_width(help.meaning, size) + gap;
  }
  Vec2 pen = middle - Vec2{width / 2, 0};
  for (const KeyHelp& help : keys_for(scene)) {
    if (!help.in_lobby) continue;
    pen.x += canvas.text(help.key, pen, {size, colour::text}) + 12;
    pen.x += canvas.text(help.meaning, pen, {size, colour::quiet}) + gap;
  }
}

std::string state_text(const Scene& scene) {
  return std::string{scene.locked ? "locked" : ""} + (scene.locked && scene.muted ? " · " : "") +
         (scene.muted ? "muted" : "");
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
              {36, colour::notice, Align::right, practice_frame.size.x - count_width - 20});
  const double outlook_width = canvas.text(outlook(scene.world), {left, 396}, {36, colour::quiet});
  canvas.text(settings_text(scene.world), {right, 396},
              {36, colour::lime, Align::right, practice_frame.size.x - outlook_width - 20});
  canvas.text(waiting_line(scene), {practice_frame.centre().x, 974}, {36, colour::notice, Align::centre});
  draw_key_row(canvas, scene, {stage.x / 2, 1026});
}

void draw_team_lobby(Canvas& canvas, const Scene& scene) {
  constexpr double margin = 66;
  constexpr double label_height = 76;
  constexpr Frame room{{margin, 150}, {stage.x - 2 * margin, 800}};
  const bool can_join = scene.connected && !scene.no_network && !scene.locked;
  canvas.text(can_join ? "Scan your team's code" : invitation(scene), {margin, 76},
              {84, colour::text, Align::left, 1100});
  canvas.text(settings_text(scene.world), {stage.x - margin, 52}, {36, colour::lime, Align::right, 640});
  canvas.text(outlook(scene.world), {stage.x - margin, 100}, {36, colour::quiet, Align::right, 640});

  const int teams = scene.world.team_count();
  const int rows = teams > 4 ? 2 : 1;
  const int columns = (teams + rows - 1) / rows;
  const Vec2 cell{room.size.x / columns, room.size.y / rows};
  // The gap keeps a neighbour's code out of a phone's picture.
  const double side = std::min(cell.x * 0.86, cell.y - label_height - 12);
  for (int team = 0; team < teams; ++team) {
    const int row = team / columns;
    const Vec2 corner = room.corner + Vec2{cell.x * (team % columns), cell.y * row} +
                        Vec2{cell.x - side, cell.y - side - label_height} / 2;
    const double y = corner.y + label_height / 2;
    canvas.box(corner, {side, label_height}, colour_of(team));
    draw_emblem(canvas, team, {corner.x + 40, y}, 18, colour::night);
    canvas.text(look_of(team).name, {corner.x + 76, y}, {48, colour::night});
    canvas.text(with_commas(scene.tally.teams[team].players), {corner.x + side - 16, y},
                {48, colour::night, Align::right, side - 220});
    canvas.qr_code(scene.team_qrs[team], corner + Vec2{0, label_height}, side);
  }
  const bool anyone_waits = scene.waiting > 0;
  canvas.text(anyone_waits ? waiting_line(scene) : "Or join any team at " + address_text(scene), {stage.x / 2, 976},
              {36, anyone_waits ? colour::notice : colour::quiet, Align::centre});
  draw_key_row(canvas, scene, {stage.x / 2, 1026});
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
                {first ? 48.0 : 36.0, first ? colour::notice : colour::text, Align::left, practice_frame.size.x - 80});
    pen.y += 74;
  }
}

void draw_sidebar(Canvas& canvas, const Scene& scene) {
  constexpr double side = 250;
  constexpr double middle = 1776;
  const auto line = [&](std::string_view text, double y, double size, sf::Color tint) {
    canvas.text(text, {middle, y}, {size, tint, Align::centre, side});
  };
  if (const std::optional<MatchState>& match = scene.world.match) {
    line(match->name, 52, 36, colour::lime);
    line(round_text(*match), 100, 36, colour::text);
    if (match->worth > 1 && !match->card) {
      line("×" + with_commas(match->worth), 560, 84, colour::notice);
      line("points", 628, 36, colour::quiet);
    }
  }
  if (const int players = scene.tally.players(); scene.kind == Scene::Kind::live || players > 0) {
    line(with_commas(players), 196, 84, colour::text);
    line(players == 1 ? "player" : "players", 264, 36, colour::quiet);
  }
  line(state_text(scene), 336, 36, colour::notice);
  if (scene.waiting > 0) {
    line(waiting_text(scene), 420, 36, colour::notice);
    line(how_to_admit, 464, 26, colour::text);
  }
  if (scene.shows_qr()) {
    line(short_invitation(scene), 718, 48, colour::text);
    canvas.qr_code(scene.qr, {middle - side / 2, 764}, side);
    line(address_text(scene), 1040, 26, colour::quiet);
  }
  if (scene.kind == Scene::Kind::live) return;

  double y = 560;
  for (const KeyHelp& help : keys_for(scene)) {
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
  const bool between_snakes = counting && scene.world.snakes.size() > 1;
  const Vec2 at{play_frame.centre().x, play_frame.corner.y + (between_snakes ? 400 : 150)};
  const double subline_y = play_frame.corner.y + (between_snakes ? 590 : 830);
  if (!counting) canvas.box(play_frame.corner, play_frame.size, faded(colour::night, 0.55));
  canvas.text(text, at, {counting ? 260.0 : 160.0, colour::text, Align::centre});
  canvas.text(subline(scene), {at.x, subline_y}, {48, counting ? colour::text : colour::quiet, Align::centre});
  if (!counting) return;
  const double twists_y = play_frame.corner.y + (between_snakes ? 830 : 750);
  canvas.text(twists_text(scene.world), {at.x, twists_y}, {64, colour::gold, Align::centre, play_frame.size.x});
}

void draw_help(Canvas& canvas, const Scene& scene) {
  canvas.box({}, stage, faded(colour::night, 0.96));
  canvas.text("Keys", {stage.x / 2, 84}, {84, colour::text, Align::centre});
  double y = 180;
  for (const KeyHelp& help : keys_for(scene)) {
    canvas.text(help.key, {stage.x / 2 - 150, y}, {36, colour::lime, Align::right});
    canvas.text(help.meaning, {stage.x / 2 - 100, y}, {36, colour::text});
    y += 43;
  }
}

}  // namespace crowdsnake::display

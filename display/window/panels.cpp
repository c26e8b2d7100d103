#include "display/window/panels.hpp"

#include "display/key_help.hpp"
#include "display/window/chat.hpp"
#include "display/words.hpp"

namespace crowdsnake::display {
namespace {

// Half the height of a 5:4 screen too, on which the stage is letterboxed.
constexpr double lobby_qr_side = 820;
constexpr Vec2 lobby_qr_corner{66, 56};

void draw_lobby_notice(Canvas& canvas, std::string_view text) {
  canvas.text(text, {practice_frame.centre().x, 974}, {36, colour::notice, Align::centre, practice_frame.size.x});
}

void draw_key_row(Canvas& canvas, const Catalogue& words, const Scene& scene, Vec2 middle) {
  constexpr double usual_size = 30;
  constexpr double room = 1860;
  // In multiples of the size.
  constexpr double space = 0.4;
  constexpr double gap = 1.47;
  std::vector<KeyHelp> keys = keys_for(words, scene);
  std::erase_if(keys, [](const KeyHelp& help) { return !help.in_lobby; });
  const auto width_at = [&](double size) {
    double width = -gap * size;
    for (const KeyHelp& help : keys) width += canvas.text_width(help.key + help.meaning, size) + (space + gap) * size;
    return width;
  };
  const double size = std::min(usual_size, std::floor(usual_size * room / width_at(usual_size)));
  Vec2 pen = middle - Vec2{width_at(size) / 2, 0};
  for (const KeyHelp& help : keys) {
    pen.x += canvas.text(help.key, pen, {size, colour::text}) + space * size;
    pen.x += canvas.text(help.meaning, pen, {size, colour::quiet}) + gap * size;
  }
}

}  // namespace

void draw_lobby(Canvas& canvas, const Catalogue& words, const Scene& scene) {
  const Vec2 qr_middle = lobby_qr_corner + Vec2{lobby_qr_side, lobby_qr_side} / 2;
  if (scene.shows_qr()) {
    canvas.qr_code(scene.qr, lobby_qr_corner, lobby_qr_side);
    canvas.text(address_text(scene), {qr_middle.x, 934}, {64, colour::text, Align::centre, lobby_qr_side});
  } else if (!chat_steering(words, scene.world).empty()) {
    draw_chat_panel(canvas, words, {lobby_qr_corner, {lobby_qr_side, lobby_qr_side}});
  } else {
    canvas.rounded_box(lobby_qr_corner, {lobby_qr_side, lobby_qr_side}, 24, colour::field);
    canvas.text(words.text("screen.code_hidden"), qr_middle, {64, colour::quiet, Align::centre, lobby_qr_side - 40});
    canvas.text(words.text("screen.show_code"), qr_middle + Vec2{0, 84}, {36, colour::quiet, Align::centre});
  }

  const double left = practice_frame.corner.x;
  const double right = left + practice_frame.size.x;
  const double crowd_width = canvas.text("Crowd", {left - 4, 96}, {128, colour::text});
  canvas.text("snake", {left - 4 + crowd_width, 96}, {128, colour::lime});
  const bool stands_out = scene.locked || scene.world.chat || (!scene.room_code.empty() && !scene.join_hidden);
  canvas.text(invitation(words, scene), {left, 192},
              {48, stands_out ? colour::text : colour::quiet, Align::left, practice_frame.size.x});

  const double count_width =
      canvas.text(players_text(words, scene.tally.players()), {left, 272}, {84, colour::text, Align::left, 560});
  canvas.text(state_text(words, scene), {right, 272},
              {36, colour::notice, Align::right, practice_frame.size.x - count_width - 20});
  canvas.text(settings_text(words, scene.world), {left, 348}, {36, colour::lime, Align::left, practice_frame.size.x});
  canvas.text(outlook(words, scene.world), {left, 396}, {36, colour::quiet, Align::left, practice_frame.size.x});
  draw_lobby_notice(canvas, scene.waiting > 0 ? waiting_line(words, scene) : chat_teams(words, scene.world));
  draw_key_row(canvas, words, scene, {stage.x / 2, 1026});
}

void draw_language_hint(Canvas& canvas, const Catalogue& words, const Scene& scene) {
  if (scene.waiting == 0 && !scene.world.chat) draw_lobby_notice(canvas, words.text("window.language_hint"));
}

void draw_team_lobby(Canvas& canvas, const Catalogue& words, const Scene& scene) {
  constexpr double margin = 66;
  constexpr double label_height = 76;
  constexpr Frame room{{margin, 150}, {stage.x - 2 * margin, 800}};
  const bool can_join = scene.connected && !scene.no_network && !scene.locked;
  canvas.text(can_join ? words.text("screen.invite.team") : invitation(words, scene), {margin, 76},
              {84, colour::text, Align::left, 1100});
  canvas.text(settings_text(words, scene.world), {stage.x - margin, 52}, {36, colour::lime, Align::right, 640});
  canvas.text(outlook(words, scene.world), {stage.x - margin, 100}, {36, colour::quiet, Align::right, 640});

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
    const double count_width = canvas.text(words.number(scene.tally.teams[team].players), {corner.x + side - 16, y},
                                           {48, colour::night, Align::right, side * 0.25});
    canvas.text(words.team(team), {corner.x + 76, y}, {48, colour::night, Align::left, side - 104 - count_width});
    canvas.qr_code(scene.team_qrs[team], corner + Vec2{0, label_height}, side);
  }
  const bool anyone_waits = scene.waiting > 0;
  canvas.text(anyone_waits ? waiting_line(words, scene)
                           : words.text("screen.invite.any_team", {{"address", address_text(scene)}}),
              {stage.x / 2, 976}, {36, anyone_waits ? colour::notice : colour::quiet, Align::centre});
  draw_key_row(canvas, words, scene, {stage.x / 2, 1026});
}

void draw_advice(Canvas& canvas, const Catalogue& words, const Scene& scene) {
  const std::vector<std::string> lines =
      scene.connected ? advice(words, scene) : std::vector{words.text("window.reconnecting")};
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

void draw_sidebar(Canvas& canvas, const Catalogue& words, const Scene& scene) {
  constexpr double side = 250;
  constexpr double middle = 1776;
  const auto line = [&](std::string_view text, double y, double size, sf::Color tint) {
    canvas.text(text, {middle, y}, {size, tint, Align::centre, side});
  };
  if (const std::optional<MatchState>& match = scene.world.match) {
    line(match_name(words, *match), 52, 36, colour::lime);
    line(round_text(words, *match), 100, 36, colour::text);
    if (match->worth > 1 && !match->card) {
      line("×" + words.number(match->worth), 560, 84, colour::notice);
      line(words.text("screen.points_noun"), 628, 36, colour::quiet);
    }
  }
  if (const int players = scene.tally.players(); scene.kind == Scene::Kind::live || players > 0) {
    line(words.number(players), 196, 84, colour::text);
    line(words.text("screen.players_noun", {{"count", players}}), 264, 36, colour::quiet);
  }
  line(state_text(words, scene), 336, 36, colour::notice);
  if (scene.waiting > 0) {
    line(words.text("screen.waiting.count", {{"players", scene.waiting}}), 420, 36, colour::notice);
    line(words.text("screen.waiting.key"), 464, 26, colour::text);
  }
  if (scene.shows_qr()) {
    line(short_invitation(words, scene), 718, 48, colour::text);
    canvas.qr_code(scene.qr, {middle - side / 2, 764}, side);
    line(address_text(scene), 1040, 26, colour::quiet);
  }
  if (scene.kind == Scene::Kind::live) return;

  double y = 560;
  for (const KeyHelp& help : keys_for(words, scene)) {
    if (!help.in_lobby) continue;
    line(help.key, y, 30, colour::text);
    line(help.meaning, y + 34, 26, colour::quiet);
    y += 86;
  }
  canvas.text(caption_text(words, scene), play_frame.corner + Vec2{play_frame.size.x / 2, play_frame.size.y - 36},
              {36, colour::text, Align::centre, play_frame.size.x - 40});
}

void draw_headline(Canvas& canvas, const Catalogue& words, const Scene& scene) {
  const std::string text = headline(words, scene);
  if (text.empty()) return;
  // Clear of where snakes and food start: the room should see them, and its votes, during the countdown.
  const bool counting = scene.world.phase == Phase::countdown;
  const bool between_snakes = counting && scene.world.snakes.size() > 1;
  const Vec2 at{play_frame.centre().x, play_frame.corner.y + (between_snakes ? 400 : 150)};
  const double lowest = scene.caption.empty() ? 830 : 790;
  const double subline_y = play_frame.corner.y + (between_snakes ? 590 : lowest);
  if (!counting) canvas.box(play_frame.corner, play_frame.size, faded(colour::night, 0.55));
  canvas.text(text, at, {counting ? 260.0 : 160.0, colour::text, Align::centre, play_frame.size.x});
  canvas.text(subline(words, scene), {at.x, subline_y},
              {48, counting ? colour::text : colour::quiet, Align::centre, play_frame.size.x});
  if (!counting) return;
  const double twists_y = play_frame.corner.y + (between_snakes ? 830 : 750);
  canvas.text(twists_text(words, scene.world), {at.x, twists_y}, {64, colour::gold, Align::centre, play_frame.size.x});
}

void draw_question(Canvas& canvas, const Catalogue& words, const Scene& scene) {
  constexpr double widest = 1700;
  const std::vector<std::string> lines = question(words, scene);
  if (lines.empty()) return;
  canvas.box({}, stage, faded(colour::night, 0.96));
  Vec2 pen{stage.x / 2, 360};
  canvas.text(lines.front(), pen, {112, colour::notice, Align::centre, widest});
  for (const std::string& line : std::span{lines}.subspan(1)) {
    pen.y += 120;
    canvas.text(line, pen, {64, colour::text, Align::centre, widest});
  }
}

void draw_help(Canvas& canvas, const Catalogue& words, const Scene& scene) {
  canvas.box({}, stage, faded(colour::night, 0.96));
  canvas.text(words.text("window.keys"), {stage.x / 2, 84}, {84, colour::text, Align::centre});
  double y = 180;
  for (const KeyHelp& help : keys_for(words, scene)) {
    canvas.text(help.key, {stage.x / 2 - 150, y}, {36, colour::lime, Align::right});
    canvas.text(help.meaning, {stage.x / 2 - 100, y}, {36, colour::text, Align::left, stage.x / 2 + 60});
    y += 43;
  }
}

}  // namespace crowdsnake::display

#include "display/window/cards.hpp"

#include "display/window/honours.hpp"
#include "display/window/panels.hpp"
#include "display/words.hpp"

namespace crowdsnake::display {
namespace {

constexpr double card_middle = play_frame.corner.x + play_frame.size.x / 2;
constexpr double card_width = 1500;
constexpr Frame card_body{{card_middle - card_width / 2, 250}, {card_width, 700}};
constexpr double honours_width = 480;

// On two lines where one would be too small, broken at the space nearest the middle.
void draw_sentence(Canvas& canvas, std::string_view text, double y) {
  TextStyle style{72, colour::text, Align::centre, card_width};
  const std::size_t half = text.size() / 2;
  const std::size_t before = text.rfind(' ', half);
  const std::size_t after = text.find(' ', half);
  const bool before_is_nearer = before != std::string_view::npos && half - before <= after - half;
  const std::size_t space = before_is_nearer ? before : after;
  if (space == std::string_view::npos || canvas.text_width(text, style.size) <= card_width) {
    canvas.text(text, {card_middle, y}, style);
    return;
  }
  const std::string_view first = text.substr(0, space);
  const std::string_view second = text.substr(space + 1);
  const auto widest = [&] {
    return std::max(canvas.text_width(first, style.size), canvas.text_width(second, style.size));
  };
  // Both lines get smaller together. Letters have whole pixels, so the estimate may still be too wide.
  if (widest() > card_width) style.size = std::floor(style.size * card_width / widest()) - 1;
  while (widest() > card_width && style.size > 1) --style.size;
  canvas.text(first, {card_middle, y - 46}, style);
  canvas.text(second, {card_middle, y + 46}, style);
}

// Each team's emblem above its name and points, side by side.
void draw_team_row(Canvas& canvas, const Catalogue& words, const MatchState& match, std::span<const int> teams,
                   Vec2 middle, double width) {
  const auto count = static_cast<double>(teams.size());
  const double pitch = std::min(260.0, width / count);
  Vec2 pen = middle - Vec2{pitch * (count - 1) / 2, 0};
  for (const int team : teams) {
    const std::string label = words.team(team) + " " + words.number(match.points[team]);
    draw_emblem(canvas, team, pen, 26, colour_of(team));
    canvas.text(label, pen + Vec2{0, 72}, {count > 4 ? 36.0 : 48.0, colour_of(team), Align::centre, pitch - 16});
    pen.x += pitch;
  }
}

void draw_title_card(Canvas& canvas, const Catalogue& words, const World& world, const MatchState& match) {
  canvas.text(words.say(match.title), {card_middle, 220}, {200, colour::lime, Align::centre, card_width});
  draw_sentence(canvas, words.say(match.text), 480);
  canvas.text(twists_text(words, world), {card_middle, 624}, {64, colour::gold, Align::centre, card_width});
  canvas.text(words.say(match.stake), {card_middle, 712},
              {64, match.worth > 1 ? colour::notice : colour::quiet, Align::centre, card_width});
  if (match.worth > 0) draw_team_row(canvas, words, match, teams_by_place(match), {card_middle, 830}, card_width);
}

// A bar for each team, whose brighter end is what the last round gave.
void draw_standings(Canvas& canvas, const Catalogue& words, const Frame& frame, const MatchState& match) {
  const auto teams = static_cast<double>(match.points.size());
  const double pitch = std::min(170.0, frame.size.y / teams);
  const double size = teams > 5 ? 64 : 72;
  const double bar_left = frame.corner.x + size * 5.1;
  const double longest = frame.size.x - size * 8.5;
  const double unit = longest / std::max(std::ranges::max(match.points), 1);
  double y = frame.centre().y - pitch * (teams - 1) / 2;
  for (const int team : teams_by_place(match)) {
    const sf::Color tint = colour_of(team);
    draw_emblem(canvas, team, {frame.corner.x + size * 0.45, y}, size * 0.32, tint);
    canvas.text(words.team(team), {frame.corner.x + size * 1.15, y}, {size, tint, Align::left, size * 3.8});

    const double whole = match.points[team] * unit;
    const double gained = match.gained.empty() ? 0 : match.gained[team] * unit;
    const double top = y - size * 0.4;
    canvas.box({bar_left, top}, {whole, size * 0.8}, faded(tint, 0.55));
    canvas.box({bar_left + whole - gained, top}, {gained, size * 0.8}, tint);
    Vec2 pen{bar_left + whole + 20, y};
    pen.x += canvas.text(words.number(match.points[team]), pen, {size, colour::text, Align::left, size * 1.9}) + 16;
    canvas.text(gain_text(words, match, team), pen, {size * 0.6, tint, Align::left, size * 1.3});
    y += pitch;
  }
}

// The first place stands in the middle. Whoever is not among the first three stands below.
void draw_podium(Canvas& canvas, const Catalogue& words, const Frame& frame, const MatchState& match) {
  constexpr int steps = 3;
  std::vector<int> on_steps;
  std::vector<int> below;
  for (const int team : teams_by_place(match)) {
    if (match.places[team] > steps) {
      below.push_back(team);
    } else {
      on_steps.insert(on_steps.size() % 2 == 1 ? on_steps.begin() : on_steps.end(), team);
    }
  }
  const auto count = static_cast<double>(on_steps.size());
  const double pitch = std::min(380.0, frame.size.x / count);
  const double floor = frame.corner.y + frame.size.y - (below.empty() ? 0 : 170);
  const double tallest = floor - frame.corner.y - 190;
  double x = frame.centre().x - pitch * (count - 1) / 2;
  for (const int team : on_steps) {
    const sf::Color tint = colour_of(team);
    const double height = tallest * (1 - 0.27 * (match.places[team] - 1));
    const double top = floor - height;
    canvas.box({x - pitch / 2 + 8, top}, {pitch - 16, height}, tint);
    draw_emblem(canvas, team, {x, top - 150}, std::min(40.0, pitch / 4), tint);
    canvas.text(words.team(team), {x, top - 50}, {count > 5 ? 36.0 : 64.0, tint, Align::centre, pitch - 16});
    canvas.text(words.number(match.points[team]), {x, top + 78}, {112, colour::night, Align::centre, pitch - 40});
    x += pitch;
  }
  if (!below.empty()) draw_team_row(canvas, words, match, below, {frame.centre().x, floor + 74}, frame.size.x);
}

}  // namespace

void draw_card(Canvas& canvas, const Catalogue& words, const Scene& scene, const MatchState& match) {
  const std::string footer = scene.connected ? step_text(words, scene.world) : words.text("screen.trouble.lost");
  canvas.text(footer, {card_middle, 1020}, {36, colour::quiet, Align::centre});
  if (match.card == Card::title) return draw_title_card(canvas, words, scene.world, match);

  const sf::Color tint = match.winner ? colour_of(*match.winner) : colour::text;
  draw_title(canvas, words.say(match.title), match.title.team, {card_middle, 120},
             {128, tint, Align::centre, card_width});
  Frame body = card_body;
  if (names_players(scene.world)) {
    body.size.x -= honours_width + 50;
    const Vec2 corner{card_body.corner.x + card_width - honours_width, card_body.corner.y + 40};
    draw_honour_column(canvas, words, {corner, {honours_width, card_body.size.y}}, scene.world);
  }
  const auto draw_teams = match.card == Card::podium ? draw_podium : draw_standings;
  draw_teams(canvas, words, body, match);
}

}  // namespace crowdsnake::display

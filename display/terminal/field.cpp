#include "display/terminal/field.hpp"

#include <algorithm>
#include <numbers>

#include "display/words.hpp"
#include "shared/game/teams.hpp"

namespace crowdsnake::display {
namespace {

// Writes at the world's points. What lies outside the field is dropped.
struct FieldPen {
  Sheet& sheet;
  Area area;
  Vec2 field;

  bool holds(Vec2 at) const { return at.x >= 0 && at.y >= 0 && at.x < field.x && at.y < field.y; }
  int column_of(Vec2 at) const { return area.left + static_cast<int>(at.x / field.x * area.columns); }
  int row_of(Vec2 at) const { return area.top + static_cast<int>(at.y / field.y * area.rows); }

  void put(Vec2 at, char32_t letter, Ink ink) const {
    if (holds(at)) sheet.put(column_of(at), row_of(at), letter, ink);
  }

  void write(Vec2 at, std::string_view text, Ink ink) const {
    if (holds(at)) sheet.write(column_of(at), row_of(at), text, ink);
  }

  // `share` of it, clockwise from the top.
  void put_ring(Vec2 centre, double radius, int count, char32_t letter, Ink ink, double share = 1) const {
    for (int step = 0; step < count * std::min(share, 1.0); ++step) {
      const double angle = 2 * std::numbers::pi * step / count;
      put(centre + Vec2{std::sin(angle), -std::cos(angle)} * radius, letter, ink);
    }
  }

  // Each character whose middle is covered.
  void fill(const auto& covers, char32_t letter, Ink ink) const {
    for (int row = 0; row < area.rows; ++row) {
      for (int column = 0; column < area.columns; ++column) {
        const Vec2 middle{(column + 0.5) * field.x / area.columns, (row + 0.5) * field.y / area.rows};
        if (covers(middle)) sheet.put(area.left + column, area.top + row, letter, ink);
      }
    }
  }
};

void write_food(const FieldPen& pen, const World& world, const World::Food& food) {
  const double life = food.life.value_or(1);
  if (food.kind == FoodKind::scrap) return pen.put(food.at, life > 0.3 ? U'▪' : U'▫', Ink::plain);
  if (food.kind == FoodKind::gold) {
    pen.put_ring(food.at, 90, 16, '$', Ink::notice, life);
    return pen.write(food.at, change_text(food.worth), Ink::notice);
  }
  const Ink ink = food.team ? ink_of(world, *food.team) : Ink::plain;
  if (food.worth > 1) pen.write(food.at, " " + change_text(food.worth), ink);
  pen.put(food.at, food.team ? look_of(*food.team).emblem : '*', ink);
}

void write_snake(const FieldPen& pen, const Scene& scene, const World::Snake& snake) {
  if (snake.links.empty()) return;
  const Vec2 head = snake.links.front();
  const Ink skin = snake.alive ? ink_of_snake(scene.world, snake.team) : Ink::alarm;
  const TeamTally& votes = scene.tally.teams[snake.team];
  if (snake.dash && snake.dash->on) {
    pen.put_ring(head, 90, 12, '!', skin);
  } else if (votes.action > 0 && !snake.dash && !snake.machine) {
    pen.put_ring(head, 110, 3 + std::min(9 * votes.action / std::max(votes.players, 1), 9), '+', skin);
  }
  const char32_t link = snake.machine ? machine_emblem : look_of(snake.team).terminal.link;
  // From the tail, so that armour wins a character that both parts share.
  for (int index = static_cast<int>(snake.links.size()) - 1; index > 0; --index) {
    const bool can_be_cut = snake.armour && index >= *snake.armour;
    for (const double share : {0.5, 1.0})
      pen.put(between(snake.links[index - 1], snake.links[index], share), can_be_cut ? ':' : link, skin);
  }
  if (snake.stunned) pen.put_ring(head, 70, 6, '?', Ink::notice);
  pen.put(head, snake.machine ? 'M' : '@', skin);
}

void write_moment(const FieldPen& pen, const World& world, const Event& event) {
  if (event.kind == Event::Kind::star) pen.write({world.field.x / 2, 0}, " ★ A star! ", Ink::notice);
  if (event.places.empty()) return;
  const Vec2 at = event.places.front();
  if (event.kind == Event::Kind::ate && world.fog) pen.write(at, "* Found! ", Ink::plain);
  if (event.kind == Event::Kind::cut) {
    pen.write(at, "X" + change_text(-static_cast<int>(event.places.size())), Ink::alarm);
  }
}

}  // namespace

void write_field(Sheet& sheet, const Catalogue& words, Area area, const Scene& scene) {
  const World& world = scene.world;
  const FieldPen pen{sheet, area, world.field};
  if (world.fog) pen.fill([](Vec2 /*at*/) { return true; }, U'░', Ink::quiet);
  if (const std::string text{fog_text(words, world)}; !text.empty()) {
    sheet.write_centred(area.middle_column(), area.top, " " + text + " ");
  }
  for (const World::Food& food : world.food) {
    if (food.kind == FoodKind::plain) pen.put_ring(food.at, food.reach, 24, U'·', Ink::quiet);
  }
  for (const Rock& rock : world.rocks) {
    pen.fill([&rock](Vec2 at) { return within(at, rock.at, rock.radius); }, U'█', Ink::quiet);
    pen.put(rock.at, U'█', Ink::quiet);
  }
  for (const World::Food& food : world.food) write_food(pen, world, food);
  for (const World::Snake& snake : world.snakes) write_snake(pen, scene, snake);
  for (const Scene::Moment& moment : scene.moments) write_moment(pen, world, moment.event);
}

}  // namespace crowdsnake::display

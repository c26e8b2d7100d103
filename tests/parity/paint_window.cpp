// Paints worlds as the window does, for the parity and language tests in tests/e2e. Needs a screen.
//
// Usage: crowdsnake-paint-window FOLDER WIDTH HEIGHT [ROOM_CODE [--texts-only]]
//
// FOLDER/messages.jsonl holds tallies and worlds. For the Nth world, counted from 0, this writes the pixels to N.rgba,
// and to N.txt a line for each text: its colour, opacity, left end, height on the stage, width, size and words.
// A line that says `help`, `replay`, `daily` or `offline` has the next world shown so.

#include <fmt/format.h>

#include <SFML/Graphics/RenderTexture.hpp>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "display/window/painter.hpp"
#include "shared/protocol/messages.hpp"

namespace crowdsnake::display {
namespace {

// What a live show would have made of them.
Scene scene_of(const World& world, const Tally& tally, const std::string& room_code) {
  Scene scene{.previous = world, .world = world, .tally = tally};
  if (world.desk) scene.tally += *world.desk;
  scene.join_url = world.join_url;
  scene.qr = make_qr_code(world.join_url);
  for (int team = 0; team < max_teams; ++team) scene.team_qrs.push_back(make_qr_code(team_url(world.join_url, team)));
  scene.room_code = room_code;
  scene.join_hidden = world.join_hidden;
  scene.more_addresses = world.more_addresses;
  scene.no_network = world.trouble == Trouble::no_network;
  scene.nobody_joins = world.trouble == Trouble::nobody_joins;
  scene.locked = world.locked;
  scene.waiting = world.waiting;
  return scene;
}

void show_as(Scene& scene, std::string_view how) {
  scene.help = how == "help";
  scene.connected = how != "offline";
  if (how != "replay" && how != "daily") return;
  scene.kind = how == "replay" ? Scene::Kind::replay : Scene::Kind::daily;
  scene.qr.clear();
  scene.caption = {{"window.caption.daily", "2030-12-31"}, {"window.caption.paused"}, {"window.caption.unchecked"}};
}

void paint(const Scene& scene, Canvas& canvas, sf::Vector2u size, const std::string& stem) {
  std::ofstream texts{stem + ".txt"};
  canvas.observe_text([&texts](const Canvas::DrawnText& text) {
    if (text.utf8.empty()) return;
    texts << fmt::format("#{:06x}\t{}\t{}\t{}\t{}\t{}\t{}\n", text.colour.toInteger() >> 8, text.colour.a / 255.0,
                         text.start.x, text.start.y, text.width, text.size, text.utf8);
  });
  canvas.begin(size);
  constexpr double seconds_to_settle = 10;
  const std::optional<Choices>& choices = scene.world.choices;
  const std::optional<std::string> named = choices ? std::optional{choices->language} : std::nullopt;
  Painter{WindowLanguage{source_language, named}}.paint(canvas, scene, 1, seconds_to_settle);
  canvas.observe_text({});
}

void save_pixels(Canvas& canvas, sf::RenderTexture& target, const std::string& stem) {
  target.clear(colour::night);
  canvas.present(target);
  target.display();
  const sf::Image picture = target.getTexture().copyToImage();
  const std::streamsize bytes = std::streamsize{4} * picture.getSize().x * picture.getSize().y;
  std::ofstream{stem + ".rgba", std::ios::binary}.write(reinterpret_cast<const char*>(picture.getPixelsPtr()), bytes);
}

void paint_all(const std::filesystem::path& folder, sf::Vector2u size, const std::string& room_code, bool with_pixels) {
  sf::RenderTexture target;
  if (!target.create(size.x, size.y)) throw std::runtime_error{"There is no screen to paint on."};
  std::ifstream messages{folder / "messages.jsonl"};
  if (!messages) throw std::runtime_error{"The folder has no messages.jsonl."};

  Canvas canvas;
  Tally tally;
  int count = 0;
  std::string how;
  for (std::string line; std::getline(messages, line);) {
    if (!line.starts_with('{')) {
      how = line;
      continue;
    }
    const Message message = decode(line);
    if (const auto* malformed = std::get_if<Malformed>(&message)) throw std::runtime_error{malformed->reason};
    if (const auto* next = std::get_if<Tally>(&message)) tally = *next;
    const auto* world = std::get_if<World>(&message);
    if (world == nullptr) continue;

    Scene scene = scene_of(*world, tally, room_code);
    show_as(scene, how);
    const std::string stem = (folder / std::to_string(count)).string();
    paint(scene, canvas, size, stem);
    if (with_pixels) save_pixels(canvas, target, stem);
    how.clear();
    ++count;
  }
}

}  // namespace
}  // namespace crowdsnake::display

int main(int argc, char** argv) {
  try {
    const std::vector<std::string> words{argv + 1, argv + argc};
    if (words.size() < 3)
      throw std::runtime_error{"Usage: crowdsnake-paint-window FOLDER WIDTH HEIGHT [ROOM_CODE [--texts-only]]"};
    const sf::Vector2u size{sf::Vector2i{std::stoi(words[1]), std::stoi(words[2])}};
    crowdsnake::display::paint_all(words[0], size, words.size() > 3 ? words[3] : "", words.back() != "--texts-only");
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

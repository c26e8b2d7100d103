// Paints worlds as the window does, for tests/e2e/parity.test.js. Needs a screen.
//
// Usage: crowdsnake-paint-window FOLDER WIDTH HEIGHT [ROOM_CODE]
//
// FOLDER/messages.jsonl holds tallies and worlds. For the Nth world, counted from 0, this writes the pixels to N.rgba,
// and to N.txt a line for each text: its colour, its height on the stage and its words.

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

void paint(const Scene& scene, Canvas& canvas, sf::RenderTexture& target, const std::string& stem) {
  std::ofstream texts{stem + ".txt"};
  canvas.observe_text([&texts](std::string_view words, Vec2 at, const TextStyle& style) {
    if (!words.empty()) texts << fmt::format("#{:06x}\t{}\t{}\n", style.colour.toInteger() >> 8, at.y, words);
  });
  canvas.begin(target.getSize());
  constexpr double seconds_to_settle = 10;
  Painter{}.paint(canvas, scene, 1, seconds_to_settle);
  canvas.observe_text({});

  target.clear(colour::night);
  canvas.present(target);
  target.display();
  const sf::Image picture = target.getTexture().copyToImage();
  const std::streamsize bytes = std::streamsize{4} * picture.getSize().x * picture.getSize().y;
  std::ofstream{stem + ".rgba", std::ios::binary}.write(reinterpret_cast<const char*>(picture.getPixelsPtr()), bytes);
}

void paint_all(const std::filesystem::path& folder, sf::Vector2u size, const std::string& room_code) {
  sf::RenderTexture target;
  if (!target.create(size.x, size.y)) throw std::runtime_error{"There is no screen to paint on."};
  std::ifstream messages{folder / "messages.jsonl"};
  if (!messages) throw std::runtime_error{"The folder has no messages.jsonl."};

  Canvas canvas;
  Tally tally;
  int count = 0;
  for (std::string line; std::getline(messages, line);) {
    const Message message = decode(line);
    if (const auto* malformed = std::get_if<Malformed>(&message)) throw std::runtime_error{malformed->reason};
    if (const auto* next = std::get_if<Tally>(&message)) tally = *next;
    if (const auto* world = std::get_if<World>(&message))
      paint(scene_of(*world, tally, room_code), canvas, target, (folder / std::to_string(count++)).string());
  }
}

}  // namespace
}  // namespace crowdsnake::display

int main(int argc, char** argv) {
  try {
    const std::vector<std::string> words{argv + 1, argv + argc};
    if (words.size() < 3) throw std::runtime_error{"Usage: crowdsnake-paint-window FOLDER WIDTH HEIGHT [ROOM_CODE]"};
    const sf::Vector2u size{sf::Vector2i{std::stoi(words[1]), std::stoi(words[2])}};
    crowdsnake::display::paint_all(words[0], size, words.size() > 3 ? words[3] : "");
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

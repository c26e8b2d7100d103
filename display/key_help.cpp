#include "display/key_help.hpp"

#include <algorithm>

#include "display/facts.hpp"

namespace crowdsnake::display {
namespace {

std::vector<KeyHelp> live_keys(const Catalogue& words) {
  return {
      {words.text("window.key_name.enter"), words.text("window.key.start"), true},
      {"P", words.text("window.key.pause"), true},
      {"R", words.text("window.key.reset"), true},
      {"F", words.text("screen.key.full_screen"), true, true},
      {"O", words.text("window.key.match"), true},
      {"K", words.text("window.key.teams"), true},
      {"G", words.text("window.key.game"), true},
      {"T", words.text("window.key.pace"), true},
      {"H", words.text("window.key.help"), true},
      {words.text("window.key_name.page_down"), words.text("window.key.next")},
      {words.text("window.key_name.end"), words.text("window.key.end")},
      {words.text("window.key_name.arrows"), words.text("window.key.vote")},
      {words.text("window.key_name.space"), words.text("window.key.cheer")},
      {"L", words.text("window.key.lock")},
      {"I", words.text("window.key.admit")},
      {"C", words.text("window.key.code")},
      {"J", words.text("window.key.team_codes")},
      {"N", words.text("window.key.address")},
      {"M", words.text("window.key.mute"), false, true},
      {words.text("window.key_name.quit"), words.text("window.key.quit")},
  };
}

std::vector<KeyHelp> replay_keys(const Catalogue& words) {
  return {
      {"P", words.text("window.key.pause"), true},
      {"← →", words.text("window.key.seek"), true},
      {"↑ ↓", words.text("window.key.speed"), true},
      {"R", words.text("window.key.restart"), true},
      {"F", words.text("screen.key.full_screen"), true, true},
      {"M", words.text("window.key.mute"), false, true},
      {words.text("window.key_name.quit"), words.text("window.key.quit"), true},
  };
}

std::vector<KeyHelp> daily_keys(const Catalogue& words) {
  return {
      {words.text("window.key_name.space"), words.text("window.key.start"), true},
      {words.text("window.key_name.arrows"), words.text("window.key.turn"), true},
      {"P", words.text("window.key.pause"), true},
      {"F", words.text("screen.key.full_screen"), true, true},
      {"M", words.text("window.key.mute"), false, true},
      {words.text("window.key_name.quit"), words.text("window.key.quit"), true},
  };
}

}  // namespace

std::vector<KeyHelp> keys_for(const Catalogue& words, const Scene& scene) {
  if (scene.kind == Scene::Kind::replay) return replay_keys(words);
  if (scene.kind == Scene::Kind::daily) return daily_keys(words);
  std::vector<KeyHelp> keys = live_keys(words);
  if (offers_level(scene.world)) {
    // The foot of the screen has no room for both.
    const auto teams = std::ranges::find(keys, "K", &KeyHelp::key);
    teams->in_lobby = false;
    keys.insert(teams, {"V", words.text("window.key.level"), true});
  }
  return keys;
}

}  // namespace crowdsnake::display

#pragma once

#include <span>

#include "display/scene.hpp"

// What the window and the terminal say, so that both say the same.
namespace crowdsnake::display {

struct KeyHelp {
  std::string_view key;
  std::string_view meaning;
  bool in_lobby = false;  // is listed at the foot of the screen
  bool window_only = false;
};

std::span<const KeyHelp> keys_for(Scene::Kind kind);

// The team's name, or "Score" for a lone snake.
std::string_view score_label(const World& world, int team);

std::string with_commas(int number);
std::string players_text(int players);
std::string clock_text(const World& world);
std::string settings_text(const World& world);

// Under the lobby's count of players: the mode's aim, or what the match holds.
std::string outlook(const World& world);
// "Round 2 of 5".
std::string round_text(const MatchState& match);
// What the one button does on a card or in a match's results, or when it goes on by itself.
std::string step_text(const World& world);

// The teams of a match, from the first place down.
std::vector<int> teams_by_place(const MatchState& match);
// "+6", or empty where the last round gave the team no points.
std::string gain_text(const MatchState& match, int team);

// The join URL as one would type it.
std::string address_text(const Scene& scene);

// How to join, or what keeps people from joining: in a sentence for the lobby, and in a few words for the round.
std::string invitation(const Scene& scene);
std::string short_invitation(const Scene& scene);

// Empty while nobody waits for a vote.
std::string waiting_text(const Scene& scene);
inline constexpr std::string_view how_to_admit = "Press I to let them in";
std::string waiting_line(const Scene& scene);

// What stands large over the field: the count, the pause or the verdict. Empty during play.
std::string headline(const Scene& scene);
std::string subline(const Scene& scene);
std::string best_text(const Summary& summary);

// What to try when phones cannot join. Empty while all is well.
std::vector<std::string_view> advice(const Scene& scene);

}  // namespace crowdsnake::display

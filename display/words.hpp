#pragma once

#include <span>

#include "display/catalogue.hpp"
#include "display/scene.hpp"

// What the window and the terminal say, so that both say the same.
namespace crowdsnake::display {

const Catalogue& english();

struct KeyHelp {
  std::string_view key;
  std::string_view meaning;
  bool in_lobby = false;  // is listed at the foot of the screen
  bool window_only = false;
};

std::vector<KeyHelp> keys_for(const Scene& scene);

// In a match, its file sets the machine's level.
bool offers_level(const World& world);

// Whether the snake of that number is the machine's.
bool is_machine(const World& world, int team);

// The team's name, "Room" and "Machine", or "Score" for a lone snake.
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

// "+5" or "−7".
std::string change_text(int change);
// Empty without a machine.
std::string level_text(const World& world);
// What sets the round apart: the machine's level and the twists. Empty where nothing does.
std::string twists_text(const World& world);

bool is_ready(const Dash& dash);
// Empty while the meter charges.
std::string_view dash_call(const Dash& dash);

bool must_turn(const World& world, const World::Snake& snake);
inline constexpr std::string_view call_to_turn = "Turn!";

// Empty unless the phones have hints for a food that the screen does not show.
std::string_view fog_text(const World& world);
// None unless they make a lesson.
std::optional<Hints> hints_to_show(const World& world);
std::string one_hint_text(const Hints& hints);
std::string mean_hint_text(const Hints& hints);

inline constexpr int most_stars = 3;
// The score for each star. Empty unless a lone snake has a goal.
std::span<const int> shown_goal(const World& world);
// In the results of a lone snake.
std::optional<int> earned_stars(const World& world);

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

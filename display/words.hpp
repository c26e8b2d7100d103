#pragma once

#include "display/catalogue.hpp"
#include "display/facts.hpp"

// Which of a catalogue's texts the window and the terminal say, so that both say the same.
namespace crowdsnake::display {

// The bot's or the team's name, "Room" and "Machine", or "Score" for a lone snake.
std::string score_label(const Catalogue& words, const World& world, int team);

std::string players_text(const Catalogue& words, int players);
std::string settings_text(const Catalogue& words, const World& world);
// "locked · muted", as far as that holds.
std::string state_text(const Catalogue& words, const Scene& scene);
std::string caption_text(const Catalogue& words, const Scene& scene);

// One that is not built in has its own.
std::string match_name(const Catalogue& words, const MatchState& match);
// Under the lobby's count of players: the mode's aim, or what the match holds.
std::string outlook(const Catalogue& words, const World& world);
// "Round 2 of 5".
std::string round_text(const Catalogue& words, const MatchState& match);
// What the one button does on a card or in a match's results, or when it goes on by itself.
std::string step_text(const Catalogue& words, const World& world);
// "+6", or empty where the last round gave the team no points.
std::string gain_text(const Catalogue& words, const MatchState& match, int team);

// Empty without a machine.
std::string level_text(const Catalogue& words, const World& world);
// What sets the round apart: the machine's level and the twists. Empty where nothing does.
std::string twists_text(const Catalogue& words, const World& world);

// Empty while the meter charges.
std::string dash_call(const Catalogue& words, const Dash& dash);

// Empty unless the phones have hints for a food that the screen does not show.
std::string fog_text(const Catalogue& words, const World& world);
std::string one_hint_text(const Catalogue& words, const Hints& hints);
std::string mean_hint_text(const Catalogue& words, const Hints& hints);

// How to join, or what keeps people from joining: in a sentence for the lobby, and in a few words for the round.
std::string invitation(const Catalogue& words, const Scene& scene);
std::string short_invitation(const Catalogue& words, const Scene& scene);

// What viewers can type, to steer and to pick a team. Empty unless a chat is being read, and that can be done.
std::string chat_steering(const Catalogue& words, const World& world);
std::string chat_teams(const Catalogue& words, const World& world);

// By their chat's name for them, where the host has switched that on.
template <class Honoured>
std::string player_label(const Catalogue& words, const Honoured& player) {
  return player.chat_name.empty() ? words.player(player.name) : player.chat_name;
}

// Empty while nobody waits for a vote.
std::string waiting_line(const Catalogue& words, const Scene& scene);

// What stands large over the field: the count, the pause or the verdict. Empty during play.
std::string headline(const Catalogue& words, const Scene& scene);
std::string subline(const Catalogue& words, const Scene& scene);
std::string best_text(const Catalogue& words, const Summary& summary);

// The question before a match's standings are dropped, what is at stake, and the two answers. Empty where none is
// asked.
std::vector<std::string> question(const Catalogue& words, const Scene& scene);

// What to try when phones cannot join. Empty while all is well.
std::vector<std::string> advice(const Catalogue& words, const Scene& scene);

}  // namespace crowdsnake::display

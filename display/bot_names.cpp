#include "display/bot_names.hpp"

#include "display/drawable.hpp"
#include "display/utf8.hpp"

namespace crowdsnake::display {
namespace {

constexpr std::size_t longest_in_verdict = 32;
constexpr std::size_t longest_among_few = 16;
constexpr std::size_t longest_among_many = 10;
constexpr int most_of_few = 4;
// Names often differ only in a number at their end.
constexpr std::size_t kept_ending = 3;

std::string shortened_name(const World& world, int team, std::size_t longest) {
  if (team >= std::ssize(world.names) || !can_draw(world.names[team])) return "";
  const std::u32string letters = from_utf8(world.names[team]);
  if (letters.size() <= longest) return world.names[team];
  const std::string beginning = to_utf8(letters.substr(0, longest - kept_ending - 1));
  return beginning + "…" + to_utf8(letters.substr(letters.size() - kept_ending));
}

}  // namespace

std::string bot_label(const World& world, int team) {
  return shortened_name(world, team, world.team_count() > most_of_few ? longest_among_many : longest_among_few);
}

std::string verdict_text(const Catalogue& words, const World& world) {
  if (!world.outcome) return "";
  const std::optional<int> winner = world.outcome->winner();
  const std::string name = winner ? shortened_name(world, *winner, longest_in_verdict) : "";
  return name.empty() ? words.say(world.outcome->text) : words.text("game.verdict.team_wins", {{"team", name}});
}

}  // namespace crowdsnake::display

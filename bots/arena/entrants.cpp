#include "bots/arena/entrants.hpp"

#include <fmt/format.h>

#include <set>
#include <stdexcept>

#include "shared/base/text.hpp"
#include "shared/replay/team_names.hpp"

namespace crowdsnake::bots {
namespace {

// Cuts off a command's first word, and returns it without its quotes.
std::string_view take_shell_word(std::string_view& command) {
  const char first = command.front();
  const bool is_quoted = first == '"' || first == '\'';
  if (is_quoted) command.remove_prefix(1);
  const std::string_view word = take_until(is_quoted ? first : ' ', command);
  command = trimmed(command);
  return word;
}

// The first file with an ending, as `ada` in `python3.11 bots/ada.py 0.5`, or else the program. Replays are passed
// around, so the rest of a command stays out of them.
std::string default_name_of(std::string_view command) {
  std::string_view name;
  command = trimmed(command);
  while (!command.empty()) {
    const std::string_view word = take_shell_word(command);
    if (word.starts_with('-') || word.contains('=')) continue;
    const std::string_view file = word.substr(word.find_last_of("/\\") + 1);
    const std::size_t dot = file.rfind('.');
    const std::string ending = dot == std::string_view::npos ? "" : lower_case(file.substr(dot + 1));
    const bool has_ending = !ending.empty() && ending.front() >= 'a' && ending.front() <= 'z';
    const bool is_script = has_ending && ending != "exe";
    if (name.empty() || is_script) name = has_ending ? file.substr(0, dot) : file;
    if (is_script) break;
  }
  constexpr std::size_t room_for_number = 8;
  return std::string{is_fit_team_name(name) && name.size() <= longest_team_name - room_for_number ? name : "bot"};
}

}  // namespace

std::vector<Entrant> entrants_of(const std::vector<std::string>& bots, const std::vector<std::string>& names) {
  std::set<std::string> taken;
  for (const std::string& name : names) {
    if (name.empty()) continue;
    if (!is_fit_team_name(name)) {
      throw std::invalid_argument(fmt::format("The name '{}' has a control character, or more than {} bytes.",
                                              printable(name), longest_team_name));
    }
    if (!taken.insert(name).second) throw std::invalid_argument(fmt::format("Two bots are called '{}'.", name));
  }

  std::vector<Entrant> entrants;
  for (std::size_t index = 0; index < bots.size(); ++index) {
    std::string name = index < names.size() ? names[index] : "";
    if (name.empty()) {
      const std::string stem = default_name_of(bots[index]);
      name = stem;
      for (int copy = 2; taken.contains(name); ++copy) name = fmt::format("{} {}", stem, copy);
      taken.insert(name);
    }
    entrants.push_back({name, bots[index]});
  }
  return entrants;
}

}  // namespace crowdsnake::bots

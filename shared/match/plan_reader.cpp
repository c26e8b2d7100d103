#include "shared/match/plan_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "shared/base/text.hpp"
#include "shared/tally/tally.hpp"

namespace crowdsnake {
namespace {

// In characters. Longer ones would be too small to read from the back of a room.
constexpr int longest_title = 24;
constexpr int longest_sentence = 100;

constexpr auto plan_keys = std::to_array<std::string_view>({"name", "teams", "unattended", "round"});
constexpr auto round_keys =
    std::to_array<std::string_view>({"mode", "seconds", "pace", "worth", "level", "twists", "title", "text"});

std::invalid_argument fault_at(const toml::source_region& place, std::string_view cause) {
  return std::invalid_argument(fmt::format("line {}: {}", std::max<toml::source_index>(place.begin.line, 1), cause));
}

// A misspelt key would otherwise change the match without a word.
void refuse_other_keys(const toml::table& table, std::span<const std::string_view> known, std::string_view owner) {
  for (const auto& [key, value] : table) {
    if (std::ranges::find(known, key.str()) != known.end()) continue;
    const bool belongs_above = std::ranges::find(plan_keys, key.str()) != plan_keys.end();
    if (belongs_above) throw fault_at(key.source(), fmt::format("{} must come before the first [[round]].", key.str()));
    throw fault_at(key.source(), fmt::format("{} has no key '{}'. Its keys are: {}.", owner, printable(key.str(), 40),
                                             fmt::join(known, ", ")));
  }
}

std::optional<int> number_in(const toml::table& table, std::string_view key, int least, int most) {
  const toml::node* node = table.get(key);
  if (node == nullptr) return std::nullopt;
  // Asked for a whole number, toml++ converts a float of any size, which is undefined.
  const std::optional<double> number = node->is_number() ? node->value<double>() : std::nullopt;
  if (number && *number >= least && *number <= most && *number == std::trunc(*number)) return static_cast<int>(*number);
  throw fault_at(node->source(), fmt::format("{} must be a whole number from {} to {}{}.", key, least, most,
                                             node->is_string() ? ", without quotes" : ""));
}

bool flag_in(const toml::table& table, std::string_view key) {
  const toml::node* node = table.get(key);
  if (node == nullptr || node->is_boolean()) return table[key].value_or(false);
  throw fault_at(node->source(), fmt::format("{} must be true or false, without quotes.", key));
}

template <class Enum>
Enum word_of(const toml::node& node, std::string_view what) {
  if (const auto word = named<Enum>(lower_case(trimmed(node.value_or(std::string_view{}))))) return *word;
  throw fault_at(node.source(), fmt::format("{} must be one of: {}.", what, fmt::join(names_of(Enum{}), ", ")));
}

template <class Enum>
std::optional<Enum> word_in(const toml::table& table, std::string_view key) {
  const toml::node* node = table.get(key);
  return node == nullptr ? std::nullopt : std::optional{word_of<Enum>(*node, key)};
}

Twist twist_of(const toml::node& node, Mode mode) {
  const auto twist = word_of<Twist>(node, "Each of the twists");
  if (fits(twist, mode)) return twist;
  throw fault_at(node.source(), fmt::format("{} cannot be played with {}.", name_of(mode), name_of(twist)));
}

// A list, or one word by itself.
Twists twists_in(const toml::table& table, Mode mode) {
  const toml::node* node = table.get("twists");
  if (node == nullptr) return {};
  if (!node->is_array()) return {twist_of(*node, mode)};
  Twists twists;
  for (const toml::node& word : *node->as_array()) twists.insert(twist_of(word, mode));
  return twists;
}

// toml++ has checked that it is UTF-8.
bool is_one_short_line(std::string_view text, int longest) {
  return std::ranges::count_if(text, starts_character) <= longest && std::ranges::none_of(text, is_control);
}

std::string text_in(const toml::table& table, std::string_view key, int longest) {
  const toml::node* node = table.get(key);
  if (node == nullptr) return {};
  const std::string_view text = trimmed(node->value_or(std::string_view{}));
  if (node->is_string() && is_one_short_line(text, longest)) return std::string{text};
  throw fault_at(node->source(), fmt::format("{} must be one line of up to {} characters, in quotes.", key, longest));
}

Plan::Round read_planned_round(const toml::table& table) {
  refuse_other_keys(table, round_keys, "A round");
  const std::optional<Mode> mode = word_in<Mode>(table, "mode");
  if (!mode) throw fault_at(table.source(), R"(This round needs a mode, such as mode = "teams".)");
  Plan::Round round{.mode = *mode};
  round.seconds = number_in(table, "seconds", 1, longest_round_seconds);
  round.pace = word_in<Pace>(table, "pace");
  round.worth = number_in(table, "worth", 1, Plan::most_worth).value_or(round.worth);
  round.level = word_in<Level>(table, "level");
  round.twists = twists_in(table, round.mode);
  round.title = text_in(table, "title", longest_title);
  round.text = text_in(table, "text", longest_sentence);
  if (round.is_for_all() && table.contains("worth")) {
    throw fault_at(table.get("worth")->source(),
                   fmt::format("worth is for rounds with teams, and {} has one snake for all.", name_of(*mode)));
  }
  if (round.level && !row_of(round.mode).machine) {
    throw fault_at(table.get("level")->source(),
                   fmt::format("level is the machine's, and {} has none.", name_of(*mode)));
  }
  return round;
}

std::vector<Plan::Round> read_planned_rounds(const toml::table& file) {
  const toml::node* node = file.get("round");
  if (node == nullptr) throw fault_at(file.source(), "A match needs at least one [[round]].");
  if (!node->is_array_of_tables()) throw fault_at(node->source(), "Each round starts with [[round]], in two brackets.");

  std::vector<Plan::Round> rounds;
  for (const toml::node& entry : *node->as_array()) {
    if (rounds.size() == Plan::most_rounds) {
      throw fault_at(entry.source(), fmt::format("A match has at most {} rounds.", Plan::most_rounds));
    }
    rounds.push_back(read_planned_round(*entry.as_table()));
  }
  if (rounds.back().is_for_all()) {
    throw fault_at(node->as_array()->back().source(),
                   R"(No team can win: the last round needs mode = "teams" or "raid".)");
  }
  return rounds;
}

toml::table parse_toml(std::string_view text) {
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw fault_at(error.source(), fmt::format("It is not TOML in UTF-8. {}.", printable(error.description())));
  }
}

}  // namespace

Plan read_plan(std::string_view text) {
  if (text.size() > max_plan_bytes) {
    const auto line = 1 + std::ranges::count(text.substr(0, max_plan_bytes), '\n');
    throw std::invalid_argument(fmt::format("line {}: The file is larger than {} KiB.", line, max_plan_bytes / 1024));
  }
  const toml::table file = parse_toml(text);
  refuse_other_keys(file, plan_keys, "A match");
  Plan plan;
  plan.name = text_in(file, "name", longest_title);
  plan.teams = number_in(file, "teams", fewest_rivals, max_teams).value_or(plan.teams);
  plan.unattended = flag_in(file, "unattended");
  plan.rounds = read_planned_rounds(file);
  return plan;
}

}  // namespace crowdsnake

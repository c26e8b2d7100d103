#include "display/match_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>

#include "shared/base/text.hpp"
#include "shared/match/built_in.hpp"
#include "shared/match/plan_reader.hpp"
#include "shared/platform/files.hpp"

namespace crowdsnake::display {
namespace {

constexpr std::size_t longest_name_from_path = 24;

// With one byte too many where there are more, so that the reader refuses it.
std::string read_match_file(const std::string& path) {
  std::ifstream file{path_from_text(path), std::ios::binary};
  std::string text(max_plan_bytes + 1, '\0');
  file.read(text.data(), std::ssize(text));
  if (file.fail() && !file.eof()) {
    throw std::invalid_argument(fmt::format("'{}' is not one of {}, and no file that can be read ({})", path,
                                            fmt::join(names_of(MatchName{}), "|"),
                                            std::generic_category().message(errno)));
  }
  text.resize(file.gcount());
  return text;
}

// What is no text becomes U+FFFD when it is published.
std::string name_from_path(const std::string& path) {
  std::string name;
  std::size_t characters = 0;
  for (const char byte : path_from_text(path).stem().string()) {
    if (starts_character(byte)) ++characters;
    if (characters > longest_name_from_path) break;
    name += is_control(byte) ? '?' : byte;
  }
  return name;
}

}  // namespace

std::optional<Plan> load_plan(const std::string& name_or_path) {
  if (const auto name = named<MatchName>(lower_case(name_or_path))) return built_in_plan(*name);
  const std::string text = read_match_file(name_or_path);
  Plan plan;
  try {
    plan = read_plan(text);
  } catch (const std::invalid_argument& fault) {
    throw std::invalid_argument(name_or_path + ", " + fault.what());
  }
  if (plan.name.empty()) plan.name = name_from_path(name_or_path);
  // The remote tells by the name which match is chosen.
  if (named<MatchName>(plan.name)) plan.name += ".toml";
  return plan;
}

}  // namespace crowdsnake::display

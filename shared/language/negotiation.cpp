#include "shared/language/negotiation.hpp"

#include <algorithm>

#include "shared/base/text.hpp"
#include "shared/language/catalogues.hpp"

namespace crowdsnake {
namespace {

// In thousandths, from "q=0.8" (RFC 9110, 12.4.2).
int weight_in(std::string_view parameter) {
  constexpr int full_weight = 1000;
  const std::string weight = lower_case(trimmed(parameter));
  if (weight == "q=0") return 0;
  if (!weight.starts_with("q=0.")) return full_weight;
  std::string digits = weight.substr(weight.find('.') + 1);
  digits.resize(3, '0');
  return parse_number<int>(digits).value_or(0);
}

}  // namespace

// RFC 4647's lookup.
std::optional<std::string_view> find_language(std::string_view name) {
  constexpr std::size_t longest_tag = 35;
  name = trimmed(name);
  std::string wanted = lower_case(name.substr(0, std::min(name.find_first_of(".@"), longest_tag)));
  std::ranges::replace(wanted, '_', '-');
  for (;;) {
    for (const auto& [tag, json] : catalogue_files()) {
      if (lower_case(tag) == wanted) return tag;
    }
    const std::size_t last_dash = wanted.rfind('-');
    if (last_dash == std::string::npos) return std::nullopt;
    wanted.resize(last_dash);
  }
}

std::optional<std::string_view> preferred_language(std::string_view accepted) {
  std::optional<std::string_view> best;
  int best_weight = 0;
  while (!accepted.empty()) {
    std::string_view choice = take_until(',', accepted);
    const std::string_view name = take_until(';', choice);
    const int weight = weight_in(choice);
    if (weight <= best_weight) continue;
    if (const auto tag = find_language(name)) {
      best = tag;
      best_weight = weight;
    }
  }
  return best;
}

}  // namespace crowdsnake

#include "shared/match/standings.hpp"

#include <algorithm>

namespace crowdsnake {
namespace {

// A lead stays worth up to four food in a final of a minute: enough to matter, and within a good team's reach.
constexpr int seconds_per_food_of_margin = 15;

}  // namespace

std::vector<int> places_of(const std::vector<int>& points) {
  std::vector<int> places;
  places.reserve(points.size());
  for (const int own : points) {
    const auto ahead = std::ranges::count_if(points, [own](int other) { return other > own; });
    places.push_back(1 + static_cast<int>(ahead));
  }
  return places;
}

std::optional<int> sole_leader(const std::vector<int>& points) {
  const auto top = std::ranges::max_element(points);
  if (top == points.end() || std::ranges::count(points, *top) > 1) return std::nullopt;
  return static_cast<int>(top - points.begin());
}

int turning_margin(int seconds) { return std::max(seconds / seconds_per_food_of_margin, 1); }

int worth_of_final(const std::vector<int>& points, int planned, int seconds) {
  const int gap = std::ranges::max(points) - std::ranges::min(points);
  return std::max(planned, gap / turning_margin(seconds) + 1);
}

}  // namespace crowdsnake

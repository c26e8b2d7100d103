#include "bots/arena/schedule.hpp"

#include <algorithm>
#include <numeric>

#include "shared/base/random.hpp"

namespace crowdsnake::bots {
namespace {

std::vector<int> numbers_below(int count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

// `std::shuffle` differs between libraries.
std::vector<int> shuffled_numbers(int count, std::uint64_t seed) {
  Random random{seed};
  std::vector<int> numbers = numbers_below(count);
  for (int last = count - 1; last > 0; --last) std::swap(numbers[last], numbers[random.below(last + 1)]);
  return numbers;
}

}  // namespace

// In this order every bot plays early, so a broken one shows at once.
Seatings round_robin(int bots) {
  Seatings seatings;
  for (int gap = 1; gap < bots; ++gap) {
    for (int bot = 0; bot + gap < bots; ++bot) {
      seatings.push_back({bot, bot + gap});
      seatings.push_back({bot + gap, bot});
    }
  }
  return seatings;
}

Seatings rotations(int bots) {
  Seatings seatings;
  std::vector<int> seating = numbers_below(bots);
  for (int turn = 0; turn < bots; ++turn) {
    seatings.push_back(seating);
    std::rotate(seating.begin(), seating.end() - 1, seating.end());
  }
  return seatings;
}

Seatings each_alone(int bots) { return {numbers_below(bots)}; }

Fixture Schedule::fixture(int game) const {
  Fixture next{.seed = first_seed + game / games_per_seed(), .bots = seatings[game % games_per_seed()]};
  if (!shuffled) return next;
  const std::vector<int> order = shuffled_numbers(static_cast<int>(next.bots.size()), next.seed);
  for (int& bot : next.bots) bot = order[bot];
  return next;
}

}  // namespace crowdsnake::bots

#include "shared/match/built_in.hpp"

#include "shared/match/plan_reader.hpp"

namespace crowdsnake {
namespace embedded {
extern const std::string_view opener_match;
extern const std::string_view class_match;
extern const std::string_view party_match;
extern const std::string_view stream_match;
}  // namespace embedded

namespace {

// For a round's title card, countdown, results and standings.
constexpr int seconds_between_rounds = 18;

std::string_view file_of(MatchName name) {
  switch (name) {
    case MatchName::opener: return embedded::opener_match;
    case MatchName::classroom: return embedded::class_match;
    case MatchName::party: return embedded::party_match;
    case MatchName::stream: return embedded::stream_match;
    case MatchName::free: break;
  }
  return {};
}

std::vector<Offer> list_offers() {
  std::vector<Offer> offers;
  for (MatchName name = next_after(MatchName::free); const auto plan = built_in_plan(name); name = next_after(name)) {
    int seconds = 0;
    for (const Plan::Round& round : plan->rounds) seconds += round.seconds.value_or(0) + seconds_between_rounds;
    offers.push_back({plan->name, static_cast<int>(std::lround(seconds / 60.0))});
  }
  return offers;
}

}  // namespace

std::optional<Plan> built_in_plan(MatchName name) {
  if (name == MatchName::free) return std::nullopt;
  Plan plan = read_plan(file_of(name));
  plan.name = name_of(name);
  return plan;
}

const std::vector<Offer>& built_in_offers() {
  static const std::vector<Offer> offers = list_offers();
  return offers;
}

}  // namespace crowdsnake

#pragma once

#include <string>
#include <vector>

#include "shared/game/settings.hpp"

namespace crowdsnake {

// What a match file says.
struct Plan {
  static constexpr std::size_t most_rounds = 30;
  static constexpr int most_worth = 5;

  struct Round {
    Mode mode = Mode::teams;
    std::optional<int> seconds{};  // in place of the mode's own
    std::optional<Pace> pace{};    // in place of the host's
    int worth = 1;                 // points for each food
    std::string title{};
    std::string text{};
    std::optional<Level> level{};  // in place of the host's
    Twists twists{};

    // The whole room steers one snake in it, so no team can score.
    bool is_for_all() const { return row_of(mode).teams == 1; }
    bool operator==(const Round&) const = default;
  };

  std::string name{};
  int teams = fewest_rivals;
  std::vector<Round> rounds{};
  bool unattended = false;  // it goes on by itself, and begins anew after its podium

  bool operator==(const Plan&) const = default;
};

// All of a match that must outlive a restart.
struct MatchRecord {
  std::optional<Plan> plan{};  // none in free play
  std::optional<int> teams{};  // in place of the plan's or the mode's
  std::optional<int> seconds{};
  std::optional<Level> level{};
  std::optional<std::string> language{};  // of the projector
  bool rankings_off = false;
  bool resting_off = false;
  bool team_codes = false;
  bool chat_names = false;

  std::int64_t id = 0;        // zero until a match has given it one
  int finished = 0;           // rounds
  std::vector<int> points{};  // by team, from the first round that scored

  bool is_decided() const { return plan && finished >= std::ssize(plan->rounds); }
  bool is_under_way() const { return plan && finished > 0 && !is_decided(); }
  bool operator==(const MatchRecord&) const = default;
};

}  // namespace crowdsnake

#pragma once

#include <functional>
#include <unordered_map>

#include "shared/protocol/records.hpp"

namespace crowdsnake::server {

// Every player's points from the finished rounds of one match. Lines are absolute, so parts merge in any order.
class Ledger {
 public:
  using Line = LedgerRecord::Line;

  // Beyond this, newcomers get no line.
  static constexpr std::size_t most_lines = 100'000;

  // A part of another match replaces all that there is.
  void merge(const LedgerRecord& part);

  // Drops the lines of simulated players who have gone. Those who are out keep theirs, but get no rank.
  void rank(const std::function<bool(std::uint64_t id)>& is_out);

  // Null for someone who has finished no round.
  const Line* find(std::uint64_t id) const;

  // These need a ranking since the last merge.
  int rank_of(int points) const;
  int ranked() const { return static_cast<int>(ranked_); }
  Honours honours() const;
  // Of those who played the latest round, the lowest first.
  std::vector<std::int64_t> numbers_in_round() const;
  std::string csv() const;

  const LedgerRecord& record() const { return record_; }

 private:
  std::span<const Line> ranking() const { return std::span{record_.lines}.first(ranked_); }
  void index_lines();

  LedgerRecord record_;
  std::unordered_map<std::uint64_t, std::size_t> index_;
  std::size_t ranked_ = 0;  // so many lines come first, by their points
};

}  // namespace crowdsnake::server

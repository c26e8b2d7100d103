#include "server/points/ledger.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/game/teams.hpp"
#include "shared/protocol/player_name.hpp"

namespace crowdsnake::server {
namespace {

using Line = Ledger::Line;

struct Feat {
  std::string_view award;
  int Line::* count;
};

constexpr std::array feats{Feat{"turns", &Line::first_turns}, Feat{"steadiness", &Line::steadiness},
                           Feat{"cheers", &Line::cheers}};

}  // namespace

void Ledger::merge(const LedgerRecord& part) {
  if (part.match != record_.match) *this = {};
  record_.match = part.match;
  if (part.round >= record_.round) {
    record_.round = part.round;
    record_.team_points = part.team_points;
  }
  for (const Line& line : part.lines) {
    if (const auto known = index_.find(line.id); known != index_.end()) {
      Line& own = record_.lines[known->second];
      if (std::tie(line.round, line.points) > std::tie(own.round, own.points)) own = line;
    } else if (record_.lines.size() < most_lines) {
      index_[line.id] = record_.lines.size();
      record_.lines.push_back(line);
    }
  }
}

void Ledger::rank(const std::function<bool(std::uint64_t)>& is_out) {
  std::erase_if(record_.lines, [this](const Line& line) { return line.simulated && line.round < record_.round; });
  std::ranges::sort(record_.lines, {}, [](const Line& line) { return std::pair{-line.points, line.number}; });
  const auto is_in = [&](const Line& line) { return !is_out(line.id); };
  ranked_ = std::stable_partition(record_.lines.begin(), record_.lines.end(), is_in) - record_.lines.begin();
  index_lines();
}

const Line* Ledger::find(std::uint64_t id) const {
  const auto known = index_.find(id);
  return known == index_.end() ? nullptr : &record_.lines[known->second];
}

int Ledger::rank_of(int points) const {
  const std::span<const Line> lines = ranking();
  return 1 + static_cast<int>(std::ranges::lower_bound(lines, points, std::greater{}, &Line::points) - lines.begin());
}

Honours Ledger::honours() const {
  Honours honours{.match = record_.match, .round = record_.round};
  const std::span<const Line> lines = ranking();
  for (const Line& line : lines) {
    if (line.points == 0 || honours.best.size() == Honours::most) break;
    honours.best.push_back({player_name(line.number), line.team.value_or(0), line.points});
  }
  for (const Feat& feat : feats) {
    const auto count_of = [&](const Line& line) { return line.round == record_.round ? line.*feat.count : 0; };
    const auto best = std::ranges::max_element(lines, {}, count_of);
    if (best == lines.end() || count_of(*best) == 0) continue;
    honours.awards.push_back({std::string{feat.award}, player_name(best->number), best->team.value_or(0)});
  }
  return honours;
}

std::vector<std::int64_t> Ledger::numbers_in_round() const {
  std::vector<std::int64_t> numbers;
  for (const Line& line : ranking()) {
    if (line.round == record_.round) numbers.push_back(line.number);
  }
  std::ranges::sort(numbers);
  return numbers;
}

// No field holds a comma, a quote, or anything that a player typed.
std::string Ledger::csv() const {
  std::string text = "rank,name,team,points,rounds,team_points\r\n";
  for (const Line& line : ranking()) {
    const bool team_has_points = line.team && *line.team < std::ssize(record_.team_points);
    text += fmt::format("{},{},{},{},{},{}\r\n", rank_of(line.points), player_name(line.number),
                        line.team ? look_of(*line.team).name : "", line.points, line.rounds,
                        team_has_points ? std::to_string(record_.team_points[*line.team]) : "");
  }
  return text;
}

void Ledger::index_lines() {
  index_.clear();
  for (std::size_t place = 0; place < record_.lines.size(); ++place) index_[record_.lines[place].id] = place;
}

}  // namespace crowdsnake::server

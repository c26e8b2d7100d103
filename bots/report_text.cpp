#include "bots/report_text.hpp"

#include <fmt/format.h>

namespace crowdsnake::bots {
namespace {

std::string text_of(const Estimate& estimate) {
  if (!estimate.interval) return fmt::format("{:.2f}", estimate.mean);
  return fmt::format("{:.2f} ({:.2f} to {:.2f})", estimate.mean, estimate.interval->first, estimate.interval->second);
}

std::string heading_of(const Tournament& tournament) {
  constexpr auto formats = std::to_array<std::string_view>({"in a round robin", "on one field", "each playing alone"});
  return fmt::format("{} games of {} from seed {}: {} bots {}\n\n", tournament.games.size(), name_of(tournament.mode),
                     tournament.seed, tournament.bots.size(), formats[static_cast<std::size_t>(tournament.format)]);
}

// No number of games gives certainty.
std::string percent_text(std::optional<double> chance) {
  if (!chance) return "";
  return *chance > 0.99 ? ">99%" : fmt::format("{:.0f}%", 100 * *chance);
}

}  // namespace

std::string counts_of(const SwarmReport& report) {
  return fmt::format("{} of {} joined, {} refused, {} votes", report.joined, report.count, report.refused,
                     report.votes);
}

std::string summary_of(const SwarmReport& report) {
  std::string text = fmt::format("{} in {:.1f} s\n", counts_of(report), report.seconds);
  if (const auto& ms = report.delay_ms) {
    text += fmt::format("Delay, there and back: median {:.2f} ms, p90 {:.2f} ms, p99 {:.2f} ms, most {:.2f} ms\n",
                        ms->p50, ms->p90, ms->p99, ms->max);
  }
  if (report.dropped > 0) text += fmt::format("Connections lost: {}\n", report.dropped);
  return text;
}

std::string table_of(const ArenaReport& report) {
  std::string text = fmt::format("{} games of {} from seed {}, at {:.0f} times real time\n\n", report.games,
                                 name_of(report.mode), report.seed, report.times_real_time);
  const auto row = [&](const auto& wins, const auto& draws, const auto& forfeits, const auto& score, const auto& name) {
    if (report.bots.size() > 1) text += fmt::format("{:>6} {:>6} ", wins, draws);
    text += fmt::format("{:>9}  {:<27} {}\n", forfeits, score, name);
  };
  row("Wins", "Draws", "Forfeits", "Mean score (95% interval)", "Bot");
  for (const ArenaReport::Bot& bot : report.bots)
    row(bot.wins, report.draws, bot.forfeits, text_of(bot.score), bot.name);
  if (!report.lead) return text;

  const auto [low, high] = report.lead->interval.value_or(std::pair{0.0, 0.0});
  const std::string verdict =
      low > 0 || high < 0 ? fmt::format("'{}' is better", report.bots[low > 0 ? 0 : 1].name) : "too close to call";
  return text + fmt::format("\nThe first bot's lead is {}: {}.\n", text_of(*report.lead), verdict);
}

std::string table_of(const Tournament& tournament) {
  std::string text = heading_of(tournament);
  const auto row = [&](const auto&... cells) {
    text += fmt::format("{:>5} {:>6} {:>8} {:>10} {:>6} {:>6} {:>6} {:>8} {:>10}  {}\n", cells...);
  };
  row("Place", "Rating", "95%", "Above next", "Games", "Wins", "Draws", "Forfeits", "Mean score", "Bot");
  std::string forfeits;
  for (const Rank& rank : tournament.ranking.table) {
    const std::string& name = tournament.bots[rank.bot].name;
    row(rank.place, fmt::format("{:.0f}", rank.rating), fmt::format("+/-{:.0f}", rank.margin),
        percent_text(rank.above_next), rank.games, rank.wins, rank.draws, rank.forfeits,
        fmt::format("{:.2f}", rank.mean_score), name);
    if (rank.first_forfeit) forfeits += fmt::format("At its first forfeit, '{}' {}.\n", name, *rank.first_forfeit);
  }
  text +=
      "\nA lead of 200 wins three games in four. 'Above next' is the chance that a bot is stronger than the next.\n";
  return text + forfeits;
}

}  // namespace crowdsnake::bots

#include "bots/report_text.hpp"

#include <fmt/format.h>

namespace crowdsnake::bots {
namespace {

std::string text_of(const Estimate& estimate) {
  if (!estimate.interval) return fmt::format("{:.2f}", estimate.mean);
  return fmt::format("{:.2f} ({:.2f} to {:.2f})", estimate.mean, estimate.interval->first, estimate.interval->second);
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

}  // namespace crowdsnake::bots

#include "shared/replay/daily_log.hpp"

#include <fmt/core.h>

#include "shared/protocol/vote.hpp"

namespace crowdsnake {

std::string text_of(Date date) {
  return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

std::optional<Date> parse_date(std::string_view text) {
  if (text.size() != std::string_view{"2027-01-02"}.size()) return std::nullopt;
  const auto number = [text](std::size_t from, std::size_t to) {
    return parse_number<unsigned>(text.substr(from, to - from)).value_or(0);
  };
  const Date date{std::chrono::year{static_cast<int>(number(0, 4))}, std::chrono::month{number(5, 7)},
                  std::chrono::day{number(8, 10)}};
  return date.ok() && text_of(date) == text ? std::optional{date} : std::nullopt;
}

DailyScore score_of(const DailyLog& log) {
  DailyRun run{log.date};
  for (const char poll : log.log) run.poll(vote_from(poll).value_or(Buttons{}));
  const Result result = run.result();
  return {log.date, result.scores.front(), result.ticks};
}

}  // namespace crowdsnake

#pragma once

#include <string>
#include <variant>

#include "shared/game/daily.hpp"
#include "shared/protocol/messages.hpp"

namespace crowdsnake {

inline constexpr std::size_t max_daily_message = std::size_t{128} * 1024;

// A daily run as it is saved and submitted.
struct DailyLog {
  Date date{};
  std::string log{};  // one vote character per poll

  bool operator==(const DailyLog&) const = default;
};

struct DailyScore {
  Date date{};
  int score = 0;
  std::int64_t ticks = 0;

  bool operator==(const DailyScore&) const = default;
};

std::string text_of(Date date);

// Of the form 2027-01-02, and in the calendar.
std::optional<Date> parse_date(std::string_view text);

std::string encode(const DailyLog& log);
std::string encode(const DailyScore& score);

// An error's code is `bad_log` or `too_large`.
std::expected<DailyLog, Error> decode_daily_log(std::string_view text);

// The server's reply: a score, or the error in it.
std::expected<DailyScore, Error> decode_daily_reply(std::string_view text);

// Plays the log, and believes nothing else.
DailyScore score_of(const DailyLog& log);

}  // namespace crowdsnake

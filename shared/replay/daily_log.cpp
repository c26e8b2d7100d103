#include "shared/replay/daily_log.hpp"

#include <algorithm>

#include "shared/protocol/json_reader.hpp"
#include "shared/protocol/json_writer.hpp"
#include "shared/protocol/vote.hpp"

namespace crowdsnake {
namespace {

// With their dates as text.
struct SentLog {
  std::string date{};
  std::string log{};
};
BOOST_DESCRIBE_STRUCT(SentLog, (), (date, log))

struct SentScore {
  std::string date{};
  int score = 0;
  std::int64_t ticks = 0;
};
BOOST_DESCRIBE_STRUCT(SentScore, (), (date, score, ticks))

}  // namespace

// clang-format off
template <> constexpr FieldRule rule_of<&SentLog::log> = required_field;
template <> constexpr std::string_view type_of<SentScore> = "daily";
// clang-format on

namespace {

using reading::read_as;
using reading::Value;

Date read_date(const std::string& text) {
  const std::optional<Date> date = parse_date(text);
  if (!date) throw std::invalid_argument("date must be a day such as 2027-01-02.");
  return *date;
}

DailyLog read_log(const Value& json) {
  const auto sent = read_as<SentLog>(json);
  const Date date = read_date(sent.date);
  const auto wrong = std::ranges::find_if(sent.log, [](char poll) { return !vote_from(poll); });
  if (wrong == sent.log.end()) return DailyLog{date, sent.log};
  throw std::invalid_argument{fmt::format(
      "The log's character at position {} (counting from 0) is not a vote from 0 to O.", wrong - sent.log.begin())};
}

std::expected<DailyScore, Error> read_reply(const Value& json) {
  if (json["type"].text() == type_of<Error>) return std::unexpected{read_as<Error>(json)};
  const auto sent = read_as<SentScore>(json);
  return DailyScore{read_date(sent.date), sent.score, sent.ticks};
}

}  // namespace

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

std::string encode(const DailyLog& log) { return write_json(SentLog{text_of(log.date), log.log}); }

std::string encode(const DailyScore& score) {
  return write_json(SentScore{text_of(score.date), score.score, score.ticks});
}

std::expected<DailyLog, Error> decode_daily_log(std::string_view text) {
  const std::unexpected too_large{Error{"too_large", "A daily run lasts at most an hour."}};
  if (text.size() > max_daily_message) return too_large;
  auto log = reading::read_object(text, read_log);
  if (!log) return std::unexpected{Error{"bad_log", log.error().reason}};
  if (log->log.size() > DailyRun::most_polls) return too_large;
  return std::move(*log);
}

std::expected<DailyScore, Error> decode_daily_reply(std::string_view text) {
  // An error comes as a list of one.
  text = trimmed(text);
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  const auto reply = reading::read_object(text, read_reply);
  if (!reply) return std::unexpected{Error{"bad_reply", "No Crowdsnake server answers there."}};
  return *reply;
}

DailyScore score_of(const DailyLog& log) {
  DailyRun run{log.date};
  for (const char poll : log.log) run.poll(vote_from(poll).value_or(Buttons{}));
  const Result result = run.result();
  return {log.date, result.scores.front(), result.ticks};
}

}  // namespace crowdsnake

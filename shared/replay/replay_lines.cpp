#include <algorithm>

#include "shared/protocol/json_reader.hpp"
#include "shared/protocol/json_writer.hpp"
#include "shared/replay/replay.hpp"
#include "shared/replay/team_names.hpp"

namespace crowdsnake {
namespace {

// A result as a file has it. The checksum is text, since JavaScript would round a number this long.
struct StoredResult {
  Result result{};
  Pace pace = Pace::normal;
  std::string checksum{};
};
BOOST_DESCRIBE_STRUCT(StoredResult, (), (result, pace, checksum))

struct StoredHeader {
  int format = replay_format;
  ReplayHeader header{};
};
BOOST_DESCRIBE_STRUCT(StoredHeader, (), (format, header))

}  // namespace

// clang-format off
BOOST_DESCRIBE_STRUCT(Settings, (), (rules, seed, mode, pace, round_seconds, move_ms, teams, level, twists))
template <> constexpr FieldRule rule_of<&Settings::rules> = required_field;
template <> constexpr FieldRule rule_of<&Settings::level> = sparse_field;
template <> constexpr FieldRule rule_of<&Settings::twists> = sparse_field;
template <> constexpr FieldRule rule_of<&Settings::seed> = required_field;
template <> constexpr FieldRule rule_of<&Settings::mode> = required_field;
template <> constexpr FieldRule rule_of<&Settings::pace> = required_field;
template <> constexpr FieldRule rule_of<&Settings::round_seconds>{.least = 1};
template <> constexpr FieldRule rule_of<&Settings::move_ms>{.name = "tick_ms", .least = 1};
template <> constexpr FieldRule rule_of<&Settings::teams>{.sparse = true, .least = 1, .most = max_teams};
BOOST_DESCRIBE_STRUCT(ReplayHeader, (), (settings, names))
template <> constexpr FieldRule rule_of<&ReplayHeader::names> = sparse_field;
template <> constexpr FieldRule rule_of<&ReplayHeader::settings> = flattened_field;
template <> constexpr std::string_view type_of<StoredHeader> = "replay";
template <> constexpr FieldRule rule_of<&StoredHeader::format>{.required = true, .least = 1};
template <> constexpr FieldRule rule_of<&StoredHeader::header> = flattened_field;

BOOST_DESCRIBE_STRUCT(TickTally, (), (tick, tally))
template <> constexpr std::string_view type_of<TickTally> = type_of<Tally>;
template <> constexpr FieldRule rule_of<&TickTally::tally> = flattened_field;

template <> constexpr std::string_view type_of<StoredResult> = type_of<Result>;
template <> constexpr FieldRule rule_of<&StoredResult::result> = flattened_field;
template <> constexpr FieldRule rule_of<&StoredResult::pace> = required_field;
// clang-format on

namespace {

using reading::read_as;
using reading::Value;

ReplayLine read_header(const Value& json) {
  // A newer format may have changed all else.
  if (const auto format = json["format"].whole(0, reading::max_count); format > replay_format) {
    return Malformed{fmt::format("Its format is {}, and this Crowdsnake reads up to {}. A newer one will open it.",
                                 format, replay_format)};
  }
  ReplayHeader header = read_as<StoredHeader>(json).header;
  // The round is whole without its names, and whoever shows them can trust those that are left.
  if (std::ssize(header.names) != team_count(header.settings) || !std::ranges::all_of(header.names, is_fit_team_name)) {
    header.names.clear();
  }
  return header;
}

ReplayEnd read_end(const Value& json) {
  auto [result, pace, checksum_text] = read_as<StoredResult>(json);
  const auto checksum = parse_number<std::uint64_t>(checksum_text);
  json["checksum"].require(checksum.has_value(), "a string of digits");
  result.pace = pace;
  result.checksum = checksum.value_or(0);
  return {result};
}

ReplayLine read_line(const Value& json) {
  const std::string type = json["type"].text();
  if (type == type_of<StoredHeader>) return read_header(json);
  if (type == type_of<StoredResult>) return read_end(json);
  return reading::read_by_type<ReplayLine>(json);
}

}  // namespace

std::string encode(const ReplayHeader& header) {
  StoredHeader stored{.header = header};
  if (team_count(header.settings) == row_of(header.settings.mode).teams) stored.header.settings.teams.reset();
  return write_json(stored);
}

std::string encode(const TickTally& tally) { return write_json(tally); }

std::string encode(const ReplayEnd& end) {
  return write_json(StoredResult{end.result, end.result.pace, std::to_string(end.result.checksum)});
}

ReplayLine decode_replay_line(std::string_view text) {
  return reading::flattened(reading::read_object(text, read_line));
}

}  // namespace crowdsnake

#include "shared/protocol/reports.hpp"

#include "shared/protocol/json_writer.hpp"

namespace crowdsnake {

constexpr FieldRule fine_field{.decimals = 3};

// clang-format off
BOOST_DESCRIBE_STRUCT(Percentiles, (), (p50, p90, p99, max))
template <> constexpr FieldRule rule_of<&Percentiles::p50> = fine_field;
template <> constexpr FieldRule rule_of<&Percentiles::p90> = fine_field;
template <> constexpr FieldRule rule_of<&Percentiles::p99> = fine_field;
template <> constexpr FieldRule rule_of<&Percentiles::max> = fine_field;
BOOST_DESCRIBE_STRUCT(SwarmReport, (), (ok, count, joined, connected, refused, dropped, votes, seconds, delay_ms,
                                        problem_if_any))
template <> constexpr std::string_view type_of<SwarmReport> = "swarm";
template <> constexpr FieldRule rule_of<&SwarmReport::problem_if_any>{.name = "problem"};

BOOST_DESCRIBE_STRUCT(Estimate, (), (mean, interval))
template <> constexpr FieldRule rule_of<&Estimate::mean> = fine_field;
template <> constexpr FieldRule rule_of<&Estimate::interval>{.name = "ci95", .decimals = 3};
BOOST_DESCRIBE_STRUCT(ArenaReport::Bot, (), (name, wins, forfeits, score))
BOOST_DESCRIBE_STRUCT(ArenaReport, (), (mode, seed, games, draws, bots, lead, times_real_time))
template <> constexpr std::string_view type_of<ArenaReport> = "arena";
// clang-format on

std::string encode(const SwarmReport& report) { return write_json(report); }
std::string encode(const ArenaReport& report) { return write_json(report); }

}  // namespace crowdsnake

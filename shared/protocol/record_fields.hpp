#pragma once

#include "shared/protocol/fields.hpp"
#include "shared/protocol/records.hpp"

namespace crowdsnake {

// clang-format off
BOOST_DESCRIBE_STRUCT(DoorRecord::Removal, (), (whom, ids, unadmitted, undone))
template <> inline constexpr FieldRule rule_of<&DoorRecord::Removal::whom> = flattened_field;
BOOST_DESCRIBE_STRUCT(DoorRecord, (), (version, locked_at, unlocked_at, epochs, admitted, unadmitted, removals,
                                       shared_addresses, renewed_at, display_seen))
template <> inline constexpr std::string_view type_of<DoorRecord> = "door";
template <> inline constexpr FieldRule rule_of<&DoorRecord::locked_at> = required_field;
template <> inline constexpr FieldRule rule_of<&DoorRecord::unlocked_at> = required_field;
template <> inline constexpr FieldRule rule_of<&DoorRecord::removals>{.key = "at"};

BOOST_DESCRIBE_STRUCT(NumbersRecord, (), (version, epoch, reserved, seen))
template <> inline constexpr std::string_view type_of<NumbersRecord> = "numbers";
template <> inline constexpr FieldRule rule_of<&NumbersRecord::reserved>{.required = true, .most = 1'000'000'000'000};

BOOST_DESCRIBE_STRUCT(LedgerRecord::Line, (), (id, number, points, rounds, simulated, round, team, gained, first_turns,
                                               cheers, steadiness))
template <> inline constexpr FieldRule rule_of<&LedgerRecord::Line::simulated> = sparse_field;
template <> inline constexpr FieldRule rule_of<&LedgerRecord::Line::team>{.sparse = true, .most = max_teams - 1};
template <> inline constexpr FieldRule rule_of<&LedgerRecord::Line::first_turns> = sparse_field;
template <> inline constexpr FieldRule rule_of<&LedgerRecord::Line::cheers> = sparse_field;
BOOST_DESCRIBE_STRUCT(LedgerRecord, (), (version, match, round, team_points, saved, lines))
template <> inline constexpr std::string_view type_of<LedgerRecord> = "ledger";

BOOST_DESCRIBE_STRUCT(ServerRecord, (), (version, address, port))
template <> inline constexpr std::string_view type_of<ServerRecord> = "server";

BOOST_DESCRIBE_STRUCT(PassRecord, (), (version, revoked_at))
template <> inline constexpr std::string_view type_of<PassRecord> = "passes";
template <> inline constexpr FieldRule rule_of<&PassRecord::revoked_at> = required_field;

BOOST_DESCRIBE_STRUCT(Plan::Round, (), (mode, seconds, pace, worth, title, text, level, twists))
template <> inline constexpr FieldRule rule_of<&Plan::Round::level> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Plan::Round::twists> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Plan::Round::seconds>{.least = 1, .most = longest_round_seconds};
template <> inline constexpr FieldRule rule_of<&Plan::Round::worth>{.least = 1, .most = Plan::most_worth};
BOOST_DESCRIBE_STRUCT(Plan, (), (name, teams, rounds, unattended))
template <> inline constexpr FieldRule rule_of<&Plan::unattended> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Plan::teams>{.least = fewest_rivals, .most = max_teams};
BOOST_DESCRIBE_STRUCT(MatchRecord, (), (plan, teams, seconds, level, rankings_off, resting_off, team_codes, id,
                                        finished, points, language, chat_names))
template <> inline constexpr FieldRule rule_of<&MatchRecord::chat_names> = sparse_field;
template <> inline constexpr FieldRule rule_of<&MatchRecord::language> = sparse_field;
template <> inline constexpr FieldRule rule_of<&MatchRecord::level> = sparse_field;
template <> inline constexpr FieldRule rule_of<&MatchRecord::teams>{.least = fewest_rivals, .most = max_teams};
template <> inline constexpr FieldRule rule_of<&MatchRecord::seconds>{.least = 1, .most = longest_round_seconds};

BOOST_DESCRIBE_STRUCT(HostedRecord, (), (version, changed_at, opener, mode, pace, join_hidden, bots,
                                         reached_at, chosen_url, chat, match, seen, host_seen, closed))
template <> inline constexpr FieldRule rule_of<&HostedRecord::chat> = sparse_field;
template <> inline constexpr std::string_view type_of<HostedRecord> = "hosted";
template <> inline constexpr FieldRule rule_of<&HostedRecord::changed_at> = required_field;
template <> inline constexpr FieldRule rule_of<&HostedRecord::bots>{.most = Command::most_bots};

BOOST_DESCRIBE_STRUCT(GameRecord::Choice<Mode>, (), (chosen, option))
BOOST_DESCRIBE_STRUCT(GameRecord::Choice<Pace>, (), (chosen, option))
BOOST_DESCRIBE_STRUCT(GameRecord, (), (version, room_url, own_server, new_room, join_url, remote_key, screen_key, mode,
                                       pace, join_hidden, match, match_options, started, seen, quit))
template <> inline constexpr std::string_view type_of<GameRecord> = "game";
// clang-format on

}  // namespace crowdsnake

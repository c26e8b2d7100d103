#pragma once

#include <limits>

#include "shared/input/device.hpp"
#include "shared/protocol/field_rule.hpp"
#include "shared/protocol/messages.hpp"

// The fields of each message, in the order in which they are written. A test holds the pages' protocol.d.ts to them.
namespace crowdsnake {

inline constexpr FieldRule required_field{.required = true};
inline constexpr FieldRule sparse_field{.sparse = true};
inline constexpr FieldRule flattened_field{.flattened = true};
inline constexpr FieldRule share_field{.sparse = true, .decimals = 2};
inline constexpr FieldRule angle_field{.least = -180, .most = 180};
inline constexpr FieldRule hint_field{.sparse = true, .most = 359};
inline constexpr FieldRule team_field{.most = max_teams - 1};

// clang-format off
BOOST_DESCRIBE_STRUCT(Welcome, (), (protocol, client, team, teams, token, name, alone))
template <> inline constexpr FieldRule rule_of<&Welcome::alone> = sparse_field;
template <> inline constexpr std::string_view type_of<Welcome> = "welcome";
template <> inline constexpr FieldRule rule_of<&Welcome::team> = team_field;
template <> inline constexpr FieldRule rule_of<&Welcome::teams>{.least = 1, .most = max_teams};

BOOST_DESCRIBE_STRUCT(Phrase, (), (key, count, team, text))
template <> inline constexpr FieldRule rule_of<&Phrase::key> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Phrase::count>{.sparse = true, .most = std::numeric_limits<int>::max()};
template <> inline constexpr FieldRule rule_of<&Phrase::team>{.sparse = true, .most = max_teams - 1};
template <> inline constexpr FieldRule rule_of<&Phrase::text> = sparse_field;

BOOST_DESCRIBE_STRUCT(Outcome, (), (kind, leaders, text, stars))
template <> inline constexpr FieldRule rule_of<&Outcome::stars>{.sparse = true, .most = 3};
template <> inline constexpr FieldRule rule_of<&Outcome::kind> = required_field;
template <> inline constexpr FieldRule rule_of<&Outcome::leaders> = team_field;

BOOST_DESCRIBE_STRUCT(MatchState, (), (round, rounds, points, id, name, worth, places, gained, card, title, text, stake,
                                       winner))
template <> inline constexpr FieldRule rule_of<&MatchState::gained> = sparse_field;
template <> inline constexpr FieldRule rule_of<&MatchState::card> = sparse_field;
template <> inline constexpr FieldRule rule_of<&MatchState::title> = sparse_field;
template <> inline constexpr FieldRule rule_of<&MatchState::text> = sparse_field;
template <> inline constexpr FieldRule rule_of<&MatchState::stake> = sparse_field;
template <> inline constexpr FieldRule rule_of<&MatchState::winner>{.sparse = true, .most = max_teams - 1};
BOOST_DESCRIBE_STRUCT(RoundId, (), (match, round))
BOOST_DESCRIBE_STRUCT(Choices, (), (match, teams, seconds, level, language))
template <> inline constexpr FieldRule rule_of<&Choices::language> = sparse_field;
BOOST_DESCRIBE_STRUCT(Offer, (), (name, minutes))
BOOST_DESCRIBE_STRUCT(Chat, (), (channel, state, names))

BOOST_DESCRIBE_STRUCT(Dash, (), (charge, cheer, on))
template <> inline constexpr FieldRule rule_of<&Dash::charge>{.decimals = 2};
template <> inline constexpr FieldRule rule_of<&Dash::cheer>{.decimals = 2};

BOOST_DESCRIBE_STRUCT(Hints, (), (players, errors, typical, mean))
template <> inline constexpr FieldRule rule_of<&Hints::errors> = angle_field;
template <> inline constexpr FieldRule rule_of<&Hints::mean> = angle_field;

BOOST_DESCRIBE_STRUCT(Honours::Best, (), (name, team, points, chat_name))
template <> inline constexpr FieldRule rule_of<&Honours::Best::chat_name> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Honours::Best::team> = team_field;
template <> inline constexpr FieldRule rule_of<&Honours::Best::points>{.least = std::numeric_limits<int>::min(),
                                                                       .most = std::numeric_limits<int>::max()};
BOOST_DESCRIBE_STRUCT(Honours::Award, (), (award, name, team, chat_name))
template <> inline constexpr FieldRule rule_of<&Honours::Award::chat_name> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Honours::Award::team> = team_field;
BOOST_DESCRIBE_STRUCT(Honours, (), (match, round, best, awards, hints))
template <> inline constexpr FieldRule rule_of<&Honours::hints> = sparse_field;
template <> inline constexpr std::string_view type_of<Honours> = "honours";

BOOST_DESCRIBE_STRUCT(Standings, (), (points, winner))
template <> inline constexpr std::string_view type_of<Standings> = "standings";

BOOST_DESCRIBE_STRUCT(Status, (), (phase, mode, scores, seconds_left, outcome, match, step, choices, offers,
                                   rankings_off, resting_off, team_codes, chat, dashes, points, say, hint))
template <> inline constexpr FieldRule rule_of<&Status::chat> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Status::dashes> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Status::hint> = hint_field;
template <> inline constexpr std::string_view type_of<Status> = "status";
template <> inline constexpr FieldRule rule_of<&Status::phase> = required_field;
template <> inline constexpr FieldRule rule_of<&Status::points> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Status::say> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Status::outcome> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Status::match> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Status::step> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Status::choices> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Status::offers> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Status::rankings_off> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Status::resting_off> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Status::team_codes> = sparse_field;

BOOST_DESCRIBE_STRUCT(Report, (), (points, gained, rank, of))
template <> inline constexpr std::string_view type_of<Report> = "report";
template <> inline constexpr FieldRule rule_of<&Report::rank> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Report::of> = sparse_field;

BOOST_DESCRIBE_STRUCT(TeamPick, (), (team))
template <> inline constexpr std::string_view type_of<TeamPick> = "team";
template <> inline constexpr FieldRule rule_of<&TeamPick::team>{.required = true, .most = max_teams - 1};

BOOST_DESCRIBE_STRUCT(Error, (), (code, message, id))
template <> inline constexpr std::string_view type_of<Error> = "error";
template <> inline constexpr FieldRule rule_of<&Error::id> = sparse_field;

BOOST_DESCRIBE_STRUCT(Done, (), (id))
template <> inline constexpr std::string_view type_of<Done> = "done";

BOOST_DESCRIBE_STRUCT(Ping, (), ())
template <> inline constexpr std::string_view type_of<Ping> = "ping";

BOOST_DESCRIBE_STRUCT(Pong, (), ())
template <> inline constexpr std::string_view type_of<Pong> = "pong";

BOOST_DESCRIBE_STRUCT(Watch, (), (on, compact))
template <> inline constexpr FieldRule rule_of<&Watch::compact> = sparse_field;
template <> inline constexpr std::string_view type_of<Watch> = "watch";

// Only the first `team_count` teams are in the JSON.
BOOST_DESCRIBE_STRUCT(TeamTally, (), (players, voters, action, votes, resting, good_voters))
template <> inline constexpr FieldRule rule_of<&TeamTally::resting> = sparse_field;
template <> inline constexpr FieldRule rule_of<&TeamTally::good_voters> = sparse_field;
BOOST_DESCRIBE_STRUCT(Tally, (), (teams))
template <> inline constexpr std::string_view type_of<Tally> = "tally";
template <> inline constexpr FieldRule rule_of<&Tally::teams> = required_field;

BOOST_DESCRIBE_STRUCT(Event, (), (kind, team, places))
template <> inline constexpr FieldRule rule_of<&Event::kind> = required_field;
template <> inline constexpr FieldRule rule_of<&Event::team>{.sparse = true, .most = max_teams - 1};
template <> inline constexpr FieldRule rule_of<&Event::places> = sparse_field;

BOOST_DESCRIBE_STRUCT(Summary::Agreement, (), (mean, samples))
BOOST_DESCRIBE_STRUCT(Summary, (), (best, beaten, agreement, hints))
template <> inline constexpr FieldRule rule_of<&Summary::hints> = sparse_field;

BOOST_DESCRIBE_STRUCT(World::Snake, (), (team, score, alive, velocity, links, machine, stunned, peril, armour, dash))
template <> inline constexpr FieldRule rule_of<&World::Snake::machine> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::Snake::stunned> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::Snake::armour> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::Snake::dash> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::Snake::peril> = share_field;
template <> inline constexpr FieldRule rule_of<&World::Snake::team> = team_field;
BOOST_DESCRIBE_STRUCT(World::Food, (), (at, reach, team, kind, worth, life))
template <> inline constexpr FieldRule rule_of<&World::Food::kind> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::Food::worth> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::Food::life> = share_field;
template <> inline constexpr FieldRule rule_of<&World::Food::team> = team_field;
BOOST_DESCRIBE_STRUCT(Rock, (), (at, radius))
BOOST_DESCRIBE_STRUCT(Secret, (), (food, salt))
BOOST_DESCRIBE_STRUCT(World, (), (tick, mode, pace, phase, seconds_left, round_seconds_left, field, snakes, food,
                                  join_url, join_hidden, locked, waiting, trouble, more_addresses, desk, deadly, cells,
                                  aim, events, outcome, summary, next, match, round_id, honours, step, choices, offers,
                                  rankings_off, resting_off, team_codes, rocks, fog, twists, level, goal, chat, names,
                                  secret, hint))
template <> inline constexpr std::string_view type_of<World> = "world";
template <> inline constexpr FieldRule rule_of<&World::chat> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::names> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::rocks> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::fog> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::twists> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::level> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::goal> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::secret> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::hint> = hint_field;
template <> inline constexpr FieldRule rule_of<&World::mode> = required_field;
template <> inline constexpr FieldRule rule_of<&World::phase> = required_field;
template <> inline constexpr FieldRule rule_of<&World::join_url> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::join_hidden> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::locked> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::waiting> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::trouble> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::more_addresses> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::desk> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::next> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::deadly> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::cells> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::aim> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::events> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::outcome> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::summary> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::match> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::round_id> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::honours> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::step> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::choices> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::offers> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::rankings_off> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::resting_off> = sparse_field;
template <> inline constexpr FieldRule rule_of<&World::team_codes> = sparse_field;

BOOST_DESCRIBE_STRUCT(Hello, (), (key, remote_key, proof))
template <> inline constexpr std::string_view type_of<Hello> = "hello";
template <> inline constexpr FieldRule rule_of<&Hello::remote_key> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Hello::proof> = sparse_field;

BOOST_DESCRIBE_STRUCT(Whom, (), (client, address, wave, resting))
template <> inline constexpr FieldRule rule_of<&Whom::resting> = sparse_field;
BOOST_DESCRIBE_STRUCT(RoomInfo::Player, (), (client, team, vote, address, name))
template <> inline constexpr FieldRule rule_of<&RoomInfo::Player::team> = team_field;
BOOST_DESCRIBE_STRUCT(RoomInfo::PoorVoter, (), (client, name, team, record, resting))
template <> inline constexpr FieldRule rule_of<&RoomInfo::PoorVoter::team> = team_field;
template <> inline constexpr FieldRule rule_of<&RoomInfo::PoorVoter::record>{.least = -100, .most = 100};
BOOST_DESCRIBE_STRUCT(RoomInfo::Address, (), (address, players, watchers, waiting))
BOOST_DESCRIBE_STRUCT(RoomInfo::Wave, (), (wave, address, players, first, last, seconds))
BOOST_DESCRIBE_STRUCT(RoomInfo::Removal, (), (removal, whom, players))
template <> inline constexpr FieldRule rule_of<&RoomInfo::Removal::whom> = flattened_field;
BOOST_DESCRIBE_STRUCT(RoomInfo::Details, (), (voters, watchers, removed, pace, join_hidden, roster, find, found,
                                              addresses, waves, removals, problem, resting, worst, results))
BOOST_DESCRIBE_STRUCT(RoomInfo::Replay, (), (id, mode, scores, name))
BOOST_DESCRIBE_STRUCT(RoomInfo::Hosted, (), (bots, most_bots, replays, reads_chat))
BOOST_DESCRIBE_STRUCT(RoomInfo, (), (protocol, code, remote_key, locked, players, public_url, local_urls, waiting,
                                     screen_key, details, hosted))
template <> inline constexpr std::string_view type_of<RoomInfo> = "room";
template <> inline constexpr FieldRule rule_of<&RoomInfo::details> = flattened_field;
template <> inline constexpr FieldRule rule_of<&RoomInfo::hosted> = flattened_field;

BOOST_DESCRIBE_STRUCT(Teams, (), (count, balance))
template <> inline constexpr std::string_view type_of<Teams> = "teams";
template <> inline constexpr FieldRule rule_of<&Teams::count>{.required = true, .least = 1, .most = max_teams};

BOOST_DESCRIBE_STRUCT(Command, (), (name, value, whom, removal, id, device, buttons, team))
template <> inline constexpr std::string_view type_of<Command> = "command";
template <> inline constexpr FieldRule rule_of<&Command::name> = required_field;
template <> inline constexpr FieldRule rule_of<&Command::value>{.sparse = true, .may_be_number = true};
template <> inline constexpr FieldRule rule_of<&Command::whom>{.sparse = true, .flattened = true};
template <> inline constexpr FieldRule rule_of<&Command::removal> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Command::id> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Command::team>{.sparse = true, .most = max_teams - 1};
template <> inline constexpr FieldRule rule_of<&Command::device>{.sparse = true, .most = device::count - 1};
template <> inline constexpr FieldRule rule_of<&Command::buttons>{.sparse = true, .most = Buttons::all};

BOOST_DESCRIBE_STRUCT(Hosting, (), (open))
template <> inline constexpr std::string_view type_of<Hosting> = "hosting";

BOOST_DESCRIBE_STRUCT(OwnedRoom, (), (code, remote_key, owner_key))
template <> inline constexpr std::string_view type_of<OwnedRoom> = "room";

BOOST_DESCRIBE_STRUCT(HostLink, (), (url))
template <> inline constexpr std::string_view type_of<HostLink> = "host_link";

BOOST_DESCRIBE_STRUCT(Invite, (), (url, qr))
template <> inline constexpr std::string_view type_of<Invite> = "invite";

// A replay's last line adds the pace and the checksum.
BOOST_DESCRIBE_STRUCT(Result, (), (mode, seed, ticks, scores, cut_short, ended_early, forfeits))
template <> inline constexpr std::string_view type_of<Result> = "result";
template <> inline constexpr FieldRule rule_of<&Result::mode> = required_field;
template <> inline constexpr FieldRule rule_of<&Result::seed> = required_field;
template <> inline constexpr FieldRule rule_of<&Result::cut_short> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Result::ended_early> = sparse_field;
template <> inline constexpr FieldRule rule_of<&Result::forfeits>{.sparse = true, .most = max_teams - 1};
// clang-format on

}  // namespace crowdsnake

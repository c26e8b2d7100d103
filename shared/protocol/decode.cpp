#include <algorithm>
#include <functional>

#include "shared/protocol/json_value.hpp"
#include "shared/protocol/records.hpp"
#include "shared/protocol/vote.hpp"
#include "shared/replay/replay.hpp"

namespace crowdsnake {
namespace {

using reading::read_object;
using reading::Value;

Welcome read_welcome(const Value& json) {
  return {.client = json["client"].serial(),
          .team = json["team"].team(),
          .teams = json["teams"].team_count(),
          .token = json["token"].text()};
}

Status read_status(const Value& json) {
  Status status{.phase = json["phase"].word<Phase>()};
  if (status.phase == Phase::waiting) return status;
  status.mode = json["mode"].word<Mode>();
  for (const Value& score : json["scores"].items()) status.scores.push_back(score.count());
  status.seconds_left = json["seconds_left"].maybe(&Value::number);
  return status;
}

Tally read_tally(const Value& json) {
  const std::vector<Value> teams = json["teams"].items();
  json["teams"].require(!teams.empty() && teams.size() <= max_teams, "a list of one or two");
  Tally tally{.team_count = static_cast<int>(teams.size())};
  for (int index = 0; index < tally.team_count; ++index) {
    TeamTally& team = tally.teams[index];
    team.players = teams[index]["players"].count();
    team.action = teams[index]["action"].count();
    const Value votes = teams[index]["votes"];
    for (const Direction direction : all_directions) team[direction] = votes[name_of(direction)].count();
  }
  return tally;
}

World::Snake read_snake(const Value& json) {
  World::Snake snake{.team = json["team"].team(),
                     .score = json["score"].count(),
                     .alive = json["alive"].flag(true),
                     .velocity = json["velocity"].point()};
  const std::vector<Value> links = json["links"].items();
  snake.links.reserve(links.size());
  for (const Value& link : links) snake.links.push_back(link.point());
  return snake;
}

World read_world(const Value& json) {
  World world{.tick = json["tick"].serial(),
              .mode = json["mode"].word<Mode>(),
              .pace = json["pace"].maybe(&Value::word<Pace>).value_or(Pace::normal),
              .phase = json["phase"].word<Phase>(),
              .seconds_left = json["seconds_left"].maybe(&Value::number),
              .round_seconds_left = json["round_seconds_left"].maybe(&Value::number),
              .field = json["field"].point(),
              .join_url = json["join_url"].text(),
              .join_hidden = json["join_hidden"].flag(false)};
  for (const Value& snake : json["snakes"].items()) world.snakes.push_back(read_snake(snake));
  json["snakes"].require(world.snakes.size() <= max_teams, "a list of at most two");
  for (const Value& food : json["food"].items()) {
    world.food.push_back({food["at"].point(), food["reach"].number(), food["team"].maybe(&Value::team)});
  }
  return world;
}

template <class Read>
auto read_list(const Value& json, Read read) {
  std::vector<std::invoke_result_t<Read, Value>> entries;
  for (const Value& item : json.items()) entries.push_back(std::invoke(read, item));
  return entries;
}

template <class Read>
auto read_set(const Value& json, Read read) {
  const auto entries = read_list(json, read);
  return std::set(entries.begin(), entries.end());
}

Whom read_whom(const Value& json) {
  return {.client = json["client"].maybe(&Value::serial),
          .address = json["address"].maybe(&Value::text),
          .wave = json["wave"].maybe(&Value::serial)};
}

RoomInfo::Player read_player(const Value& json) {
  return {json["client"].serial(), json["team"].team(), json["vote"].maybe(&Value::word<Direction>),
          json["address"].text()};
}

RoomInfo::Address read_address(const Value& json) {
  return {json["address"].text(), json["players"].count(), json["watchers"].count(), json["waiting"].count()};
}

RoomInfo::Wave read_wave(const Value& json) {
  return {json["wave"].serial(),  json["address"].text(), json["players"].count(),
          json["first"].serial(), json["last"].serial(),  json["seconds"].number()};
}

RoomInfo::Removal read_removal(const Value& json) {
  return {json["removal"].serial(), read_whom(json), json["players"].count()};
}

RoomInfo::Details read_details(const Value& json) {
  RoomInfo::Details details{.voters = json["voters"].count(),
                            .watchers = json["watchers"].count(),
                            .removed = json["removed"].count(),
                            .pace = json["pace"].word<Pace>(),
                            .join_hidden = json["join_hidden"].flag(false),
                            .find = json["find"].maybe(&Value::serial)};
  if (!json["roster"].is_null()) details.roster = read_list(json["roster"], read_player);
  details.found = read_list(json["found"], read_player);
  details.addresses = read_list(json["addresses"], read_address);
  details.waves = read_list(json["waves"], read_wave);
  details.removals = read_list(json["removals"], read_removal);
  details.problem = json["problem"].maybe(&Value::text);
  return details;
}

RoomInfo read_room(const Value& json) {
  RoomInfo room{.code = json["code"].maybe(&Value::text),
                .remote_key = json["remote_key"].text(),
                .locked = json["locked"].flag(false),
                .players = json["players"].count(),
                .public_url = json["public_url"].maybe(&Value::text)};
  room.local_urls = read_list(json["local_urls"], &Value::text);
  room.waiting = json["waiting"].count();
  room.screen_key = json["screen_key"].text();
  if (!json["addresses"].is_null()) room.details = read_details(json);
  return room;
}

Teams read_teams(const Value& json) {
  json["count"].require(!json["count"].is_null(), "given");
  return {.count = json["count"].team_count(), .balance = json["balance"].flag(false)};
}

Command read_command(const Value& json) {
  Command command{.name = json["name"].word<Command::Name>()};
  if (command.name == Command::Name::mode) command.value = name_of(json["value"].word<Mode>());
  if (command.name == Command::Name::pace) command.value = name_of(json["value"].word<Pace>());
  if (!command.is_for_display()) command.whom = read_whom(json);
  if (command.name == Command::Name::remove) {
    json["client"].require(command.whom != Whom{}, "given, or else an address or a wave");
  }
  if (command.name == Command::Name::readmit) command.removal = json["removal"].maybe(&Value::serial);
  command.id = json["id"].maybe(&Value::serial);
  return command;
}

Error read_error(const Value& json) {
  return {json["code"].text(), json["message"].text(), json["id"].maybe(&Value::serial)};
}

// Version 1 kept no times, so its entries get the earliest that there are.
DoorRecord read_first_door(const Value& json) {
  DoorRecord door{.locked_at = json["locked"].flag(false) ? 1U : 0U, .display_seen = json["display_seen"].serial()};
  door.admitted = read_set(json["admitted"], &Value::identity);
  Stamp stamp = 1;
  if (auto ids = read_set(json["removed"], &Value::identity); !ids.empty()) door.removals[stamp].ids = std::move(ids);
  for (const Value& address : json["removed_addresses"].items()) door.removals[++stamp].whom.address = address.text();
  return door;
}

std::variant<Malformed, DoorRecord> read_door(const Value& json) {
  const int version = json["version"].count();
  json["version"].require(version >= 1 && version <= DoorRecord::version, "1 or 2");
  if (version == 1) return read_first_door(json);

  DoorRecord door{.locked_at = static_cast<Stamp>(json["locked_at"].serial()),
                  .unlocked_at = static_cast<Stamp>(json["unlocked_at"].serial()),
                  .renewed_at = static_cast<Stamp>(json["renewed_at"].serial()),
                  .display_seen = json["display_seen"].serial()};
  door.admitted = read_set(json["admitted"], &Value::identity);
  door.shared_addresses = read_set(json["shared_addresses"], &Value::text);
  for (const Value& entry : json["removals"].items()) {
    DoorRecord::Removal& removal = door.removals[entry["at"].serial()];
    removal.whom = read_whom(entry);
    removal.ids = read_set(entry["ids"], &Value::identity);
    removal.unadmitted = read_set(entry["unadmitted"], &Value::identity);
    removal.undone = entry["undone"].flag(false);
  }
  return door;
}

std::variant<Malformed, ServerRecord> read_server(const Value& json) {
  json["version"].require(json["version"].count() == ServerRecord::version, "1");
  return ServerRecord{json["address"].text(), json["port"].count()};
}

template <class Enum>
GameRecord::Choice<Enum> read_choice(const Value& json) {
  return {json["chosen"].maybe(&Value::word<Enum>), json["option"].maybe(&Value::word<Enum>)};
}

std::variant<Malformed, GameRecord> read_game(const Value& json) {
  json["version"].require(json["version"].count() == GameRecord::version, "1");
  return GameRecord{.room_url = json["room_url"].text(),
                    .own_server = json["own_server"].count(),
                    .new_room = json["new_room"].flag(false),
                    .join_url = json["join_url"].text(),
                    .remote_key = json["remote_key"].text(),
                    .screen_key = json["screen_key"].text(),
                    .mode = read_choice<Mode>(json["mode"]),
                    .pace = read_choice<Pace>(json["pace"]),
                    .join_hidden = json["join_hidden"].flag(false),
                    .started = json["started"].serial(),
                    .seen = json["seen"].serial(),
                    .quit = json["quit"].flag(false)};
}

Message read_message(const Value& json) {
  const std::string type = json["type"].text();
  json["type"].require(!type.empty(), "given");
  if (type == "tally") return read_tally(json);
  if (type == "world") return read_world(json);
  if (type == "status") return read_status(json);
  if (type == "welcome") return read_welcome(json);
  if (type == "ping") return Ping{};
  if (type == "pong") return Pong{};
  if (type == "watch") return Watch{json["on"].flag(true)};
  if (type == "error") return read_error(json);
  if (type == "done") return Done{json["id"].serial()};
  if (type == "hello") return Hello{json["key"].text(), json["remote_key"].text(), json["proof"].text()};
  if (type == "room") return read_room(json);
  if (type == "teams") return read_teams(json);
  if (type == "command") return read_command(json);
  return Unknown{};
}

ReplayLine read_header(const Value& json) {
  if (const int format = json["format"].count(); format > replay_format) {
    return Malformed{"Its format is " + std::to_string(format) + ", and this Crowdsnake reads up to " +
                     std::to_string(replay_format) + ". A newer one will open it."};
  }
  json["format"].require(json["format"].count() > 0, "1 or more");
  for (const std::string_view name : {"rules", "seed"}) json[name].require(!json[name].is_null(), "given");
  const Settings settings{.mode = json["mode"].word<Mode>(),
                          .pace = json["pace"].word<Pace>(),
                          .seed = json["seed"].identity(),
                          .round_seconds = json["round_seconds"].maybe(&Value::positive),
                          .move_ms = json["tick_ms"].maybe(&Value::positive)};
  return ReplayHeader{json["rules"].count(), settings};
}

ReplayEnd read_end(const Value& json) {
  Result result{.mode = json["mode"].word<Mode>(),
                .pace = json["pace"].word<Pace>(),
                .seed = json["seed"].identity(),
                .ticks = json["ticks"].serial()};
  for (const Value& score : json["scores"].items()) result.scores.push_back(score.count());
  json["scores"].require(std::ssize(result.scores) == team_count(result.mode), "one for each snake");
  const auto checksum = parse_number<std::uint64_t>(json["checksum"].text());
  json["checksum"].require(checksum.has_value(), "a string of digits");
  result.checksum = checksum.value_or(0);
  return {result};
}

ReplayLine read_replay_line(const Value& json) {
  const std::string type = json["type"].text();
  json["type"].require(!type.empty(), "given");
  if (type == "world") return read_world(json);
  if (type == "tally") return TickTally{json["tick"].serial(), read_tally(json)};
  if (type == "replay") return read_header(json);
  if (type == "result") return read_end(json);
  return Unknown{};
}

Date read_date(const Value& json) {
  const std::optional<Date> date = parse_date(json["date"].text());
  json["date"].require(date.has_value(), "a day such as 2027-01-02");
  return date.value_or(Date{});
}

std::variant<Malformed, DailyLog> read_daily_log(const Value& json) {
  json["log"].require(!json["log"].is_null(), "given");
  DailyLog log{read_date(json), json["log"].text()};
  const auto wrong = std::ranges::find_if(log.log, [](char poll) { return !vote_from(poll); });
  if (wrong == log.log.end()) return log;
  return Malformed{"The log's character at position " + std::to_string(wrong - log.log.begin()) +
                   " (counting from 0) is not a vote from 0 to O."};
}

std::variant<Malformed, Error, DailyScore> read_daily_reply(const Value& json) {
  if (json["type"].text() == "error") return read_error(json);
  return DailyScore{read_date(json), json["score"].count(), json["ticks"].serial()};
}

}  // namespace

Message decode(std::string_view text) { return read_object(text, read_message); }

std::variant<Malformed, DoorRecord> decode_door(std::string_view text) { return read_object(text, read_door); }

std::variant<Malformed, ServerRecord> decode_server(std::string_view text) { return read_object(text, read_server); }

std::variant<Malformed, GameRecord> decode_game(std::string_view text) { return read_object(text, read_game); }

ReplayLine decode_replay_line(std::string_view text) { return read_object(text, read_replay_line); }

std::variant<Error, DailyLog> decode_daily_log(std::string_view text) {
  const Error too_large{"too_large", "A daily run lasts at most an hour."};
  if (text.size() > max_daily_message) return too_large;
  auto read = read_object(text, read_daily_log);
  if (const auto* malformed = std::get_if<Malformed>(&read)) return Error{"bad_log", malformed->reason};
  if (std::get<DailyLog>(read).log.size() > DailyRun::most_polls) return too_large;
  return std::get<DailyLog>(std::move(read));
}

std::variant<Error, DailyScore> decode_daily_reply(std::string_view text) {
  // An error comes as a list of one.
  text = trimmed(text);
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  const auto read = read_object(text, read_daily_reply);
  if (const auto* score = std::get_if<DailyScore>(&read)) return *score;
  if (const auto* error = std::get_if<Error>(&read)) return *error;
  return Error{"bad_reply", "No Crowdsnake server answers there."};
}

}  // namespace crowdsnake

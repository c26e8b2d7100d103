#include <algorithm>

#include "shared/protocol/json_value.hpp"
#include "shared/protocol/replay.hpp"
#include "shared/protocol/vote.hpp"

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

RoomInfo::Details read_details(const Value& json) {
  RoomInfo::Details details{.voters = json["voters"].count(),
                            .watchers = json["watchers"].count(),
                            .removed = json["removed"].count(),
                            .pace = json["pace"].word<Pace>(),
                            .join_hidden = json["join_hidden"].flag(false)};
  if (!json["roster"].is_null()) details.roster.emplace();
  for (const Value& player : json["roster"].items()) {
    details.roster->push_back(
        {player["client"].serial(), player["team"].team(), player["vote"].maybe(&Value::word<Direction>)});
  }
  for (const Value& address : json["addresses"].items()) {
    details.addresses.push_back({address["address"].text(), address["players"].count()});
  }
  return details;
}

RoomInfo read_room(const Value& json) {
  RoomInfo room{.code = json["code"].maybe(&Value::text),
                .remote_key = json["remote_key"].text(),
                .locked = json["locked"].flag(false),
                .players = json["players"].count(),
                .public_url = json["public_url"].maybe(&Value::text)};
  for (const Value& url : json["local_urls"].items()) room.local_urls.push_back(url.text());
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
  if (command.name == Command::Name::remove) {
    command.client = json["client"].maybe(&Value::serial);
    command.address = json["address"].maybe(&Value::text);
    json["client"].require(command.client || command.address, "given, or else an address");
  }
  return command;
}

DoorRecord read_door(const Value& json) {
  json["version"].require(json["version"].count() == DoorRecord::version, "1");
  DoorRecord door{.locked = json["locked"].flag(false),
                  .display_seen = json["display_seen"].serial(),
                  .stamp = json["stamp"].maybe(&Value::identity).value_or(0)};
  for (const Value& id : json["admitted"].items()) door.admitted.insert(id.identity());
  for (const Value& id : json["removed"].items()) door.removed.insert(id.identity());
  for (const Value& address : json["removed_addresses"].items()) door.removed_addresses.insert(address.text());
  return door;
}

Message read_message(const Value& json) {
  const std::string type = json["type"].text();
  json["type"].require(!type.empty(), "given");
  if (type == "tally") return read_tally(json);
  if (type == "world") return read_world(json);
  if (type == "status") return read_status(json);
  if (type == "welcome") return read_welcome(json);
  if (type == "error") return Error{json["code"].text(), json["message"].text()};
  if (type == "hello") return Hello{json["key"].text(), json["remote_key"].text()};
  if (type == "room") return read_room(json);
  if (type == "teams") return read_teams(json);
  if (type == "command") return read_command(json);
  if (type == "door") return read_door(json);
  return Unknown{};
}

ReplayLine read_header(const Value& json) {
  if (const int format = json["format"].count(); format > replay_format) {
    return Malformed{"Its format is " + std::to_string(format) + ", and this Crowdsnake reads up to " +
                     std::to_string(replay_format) + ". A newer one will open it."};
  }
  json["format"].require(json["format"].count() > 0, "1 or more");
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
  if (json["type"].text() == "error") return Error{json["code"].text(), json["message"].text()};
  return DailyScore{read_date(json), json["score"].count(), json["ticks"].serial()};
}

}  // namespace

Message decode(std::string_view text) { return read_object(text, read_message); }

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

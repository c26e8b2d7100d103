#include <fmt/compile.h>

#include <nlohmann/json.hpp>

#include "shared/protocol/records.hpp"
#include "shared/protocol/reports.hpp"
#include "shared/replay/replay.hpp"

namespace crowdsnake {
namespace {

using Json = nlohmann::ordered_json;

Json number(double value) {
  const double rounded = std::round(value * 10) / 10;
  return rounded == std::trunc(rounded) ? Json(static_cast<std::int64_t>(rounded)) : Json(rounded);
}

Json number(std::optional<double> value) { return value ? number(*value) : Json(); }

Json point(Vec2 at) { return Json::array({number(at.x), number(at.y)}); }

template <class Value>
Json nullable(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

template <class Enum>
Json nullable_name(const std::optional<Enum>& value) {
  return value ? Json(name_of(*value)) : Json();
}

Json message(std::string_view type) {
  Json json;
  json["type"] = type;
  return json;
}

// Tallies follow the votes hundreds of times a second, so they are written directly. `start` opens the object.
std::string with_teams(std::string_view start, const Tally& tally) {
  fmt::memory_buffer text;
  const auto end = std::back_inserter(text);
  fmt::format_to(end, FMT_COMPILE(R"({},"teams":[)"), start);
  for (int index = 0; index < tally.team_count; ++index) {
    const TeamTally& team = tally.teams[index];
    fmt::format_to(end, FMT_COMPILE(R"({}{{"players":{},"voters":{},"action":{},"votes":)"), index == 0 ? "" : ",",
                   team.players, team.voters(), team.action);
    for (const Direction way : all_directions) {
      fmt::format_to(end, FMT_COMPILE(R"({}"{}":{})"), way == all_directions.front() ? '{' : ',', name_of(way),
                     team[way]);
    }
    text.append(std::string_view{"}}"});
  }
  text.append(std::string_view{"]}"});
  return fmt::to_string(text);
}

Json json_of(const Result& result) {
  Json json = message("result");
  json["mode"] = name_of(result.mode);
  json["seed"] = result.seed;
  json["ticks"] = result.ticks;
  json["scores"] = result.scores;
  if (result.cut_short) json["cut_short"] = true;
  if (result.unchecked) json["checked"] = false;
  return json;
}

double fine(double value) { return std::round(value * 1000) / 1000; }

Json json_of(const Estimate& estimate) {
  Json json;
  json["mean"] = fine(estimate.mean);
  json["ci95"] =
      estimate.interval ? Json::array({fine(estimate.interval->first), fine(estimate.interval->second)}) : Json();
  return json;
}

void add_whom(const Whom& whom, Json& json) {
  json["client"] = nullable(whom.client);
  json["address"] = nullable(whom.address);
  json["wave"] = nullable(whom.wave);
}

Json json_of(const RoomInfo::Player& player) {
  return {{"client", player.client},
          {"team", player.team},
          {"vote", nullable_name(player.vote)},
          {"address", player.address}};
}

Json json_of(const RoomInfo::Address& address) {
  return {{"address", address.address},
          {"players", address.players},
          {"watchers", address.watchers},
          {"waiting", address.waiting}};
}

Json json_of(const RoomInfo::Wave& wave) {
  return {{"wave", wave.wave},   {"address", wave.address}, {"players", wave.players},
          {"first", wave.first}, {"last", wave.last},       {"seconds", number(wave.seconds)}};
}

Json json_of(const RoomInfo::Removal& removal) {
  Json json{{"removal", removal.removal}, {"players", removal.players}};
  add_whom(removal.whom, json);
  return json;
}

template <class Value>
Json json_of(const GameRecord::Choice<Value>& choice) {
  return {{"chosen", nullable_name(choice.chosen)}, {"option", nullable_name(choice.option)}};
}

template <class Entry>
Json list_of(const std::vector<Entry>& entries) {
  Json list = Json::array();
  for (const Entry& entry : entries) list.push_back(json_of(entry));
  return list;
}

void add_details(const RoomInfo::Details& details, Json& json) {
  json["voters"] = details.voters;
  json["watchers"] = details.watchers;
  json["removed"] = details.removed;
  json["pace"] = name_of(details.pace);
  json["join_hidden"] = details.join_hidden;
  json["roster"] = details.roster ? list_of(*details.roster) : Json();
  json["find"] = nullable(details.find);
  json["found"] = list_of(details.found);
  json["addresses"] = list_of(details.addresses);
  json["waves"] = list_of(details.waves);
  json["removals"] = list_of(details.removals);
  json["problem"] = nullable(details.problem);
}

// An error may quote what a peer sent, which need not be UTF-8.
std::string dump(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace

std::string encode(const Welcome& welcome) {
  Json json = message("welcome");
  json["protocol"] = protocol_version;
  json["client"] = welcome.client;
  json["team"] = welcome.team;
  json["teams"] = welcome.teams;
  json["token"] = welcome.token;
  return dump(json);
}

std::string encode(const Status& status) {
  Json json = message("status");
  json["phase"] = name_of(status.phase);
  if (status.phase != Phase::waiting) {
    json["mode"] = name_of(status.mode);
    json["scores"] = status.scores;
    json["seconds_left"] = number(status.seconds_left);
  }
  return dump(json);
}

std::string encode(const Error& error) {
  Json json = message("error");
  json["code"] = error.code;
  json["message"] = error.message;
  if (error.id) json["id"] = *error.id;
  return dump(json);
}

std::string encode(const Done& done) {
  Json json = message("done");
  json["id"] = done.id;
  return dump(json);
}

std::string encode(const Ping& /*ping*/) { return dump(message("ping")); }

std::string encode(const Pong& /*pong*/) { return dump(message("pong")); }

std::string encode(const Watch& watch) {
  Json json = message("watch");
  json["on"] = watch.on;
  return dump(json);
}

std::string encode(const Tally& tally) { return with_teams(R"({"type":"tally")", tally); }

std::string encode(const World& world) {
  Json json = message("world");
  json["tick"] = world.tick;
  json["mode"] = name_of(world.mode);
  json["pace"] = name_of(world.pace);
  json["phase"] = name_of(world.phase);
  json["seconds_left"] = number(world.seconds_left);
  json["round_seconds_left"] = number(world.round_seconds_left);
  json["field"] = point(world.field);
  json["snakes"] = Json::array();
  for (const World::Snake& snake : world.snakes) {
    Json& entry = json["snakes"].emplace_back();
    entry["team"] = snake.team;
    entry["score"] = snake.score;
    entry["alive"] = snake.alive;
    entry["velocity"] = point(snake.velocity);
    Json& links = entry["links"] = Json::array();
    for (const Vec2 link : snake.links) links.push_back(point(link));
  }
  json["food"] = Json::array();
  for (const World::Food& food : world.food) {
    Json& entry = json["food"].emplace_back();
    entry["at"] = point(food.at);
    entry["reach"] = number(food.reach);
    entry["team"] = nullable(food.team);
  }
  if (!world.join_url.empty()) json["join_url"] = world.join_url;
  if (world.join_hidden) json["join_hidden"] = true;
  return dump(json);
}

std::string encode(const Hello& hello) {
  Json json = message("hello");
  json["key"] = hello.key;
  if (!hello.remote_key.empty()) json["remote_key"] = hello.remote_key;
  if (!hello.proof.empty()) json["proof"] = hello.proof;
  return dump(json);
}

std::string encode(const RoomInfo& room) {
  Json json = message("room");
  json["protocol"] = protocol_version;
  json["code"] = nullable(room.code);
  json["remote_key"] = room.remote_key;
  json["locked"] = room.locked;
  json["players"] = room.players;
  json["public_url"] = nullable(room.public_url);
  json["local_urls"] = room.local_urls;
  json["waiting"] = room.waiting;
  json["screen_key"] = room.screen_key;
  if (room.details) add_details(*room.details, json);
  return dump(json);
}

std::string encode(const Teams& teams) {
  Json json = message("teams");
  json["count"] = teams.count;
  json["balance"] = teams.balance;
  return dump(json);
}

std::string encode(const Command& command) {
  Json json = message("command");
  json["name"] = name_of(command.name);
  if (!command.value.empty()) json["value"] = command.value;
  if (command.whom.client) json["client"] = *command.whom.client;
  if (command.whom.address) json["address"] = *command.whom.address;
  if (command.whom.wave) json["wave"] = *command.whom.wave;
  if (command.removal) json["removal"] = *command.removal;
  if (command.id) json["id"] = *command.id;
  return dump(json);
}

std::string encode(const Invite& invite) {
  Json json = message("invite");
  json["url"] = invite.url;
  json["qr"] = invite.qr;
  return dump(json);
}

std::string encode(const DoorRecord& door) {
  Json json = message("door");
  json["version"] = DoorRecord::version;
  json["locked_at"] = door.locked_at;
  json["unlocked_at"] = door.unlocked_at;
  json["admitted"] = door.admitted;
  json["removals"] = Json::array();
  for (const auto& [stamp, removal] : door.removals) {
    Json& entry = json["removals"].emplace_back();
    entry["at"] = stamp;
    add_whom(removal.whom, entry);
    entry["ids"] = removal.ids;
    entry["unadmitted"] = removal.unadmitted;
    entry["undone"] = removal.undone;
  }
  json["shared_addresses"] = door.shared_addresses;
  json["renewed_at"] = door.renewed_at;
  json["display_seen"] = door.display_seen;
  return dump(json);
}

std::string encode(const ServerRecord& server) {
  Json json = message("server");
  json["version"] = ServerRecord::version;
  json["address"] = server.address;
  json["port"] = server.port;
  return dump(json);
}

std::string encode(const GameRecord& game) {
  Json json = message("game");
  json["version"] = GameRecord::version;
  json["room_url"] = game.room_url;
  json["own_server"] = game.own_server;
  json["new_room"] = game.new_room;
  json["join_url"] = game.join_url;
  json["remote_key"] = game.remote_key;
  json["screen_key"] = game.screen_key;
  json["mode"] = json_of(game.mode);
  json["pace"] = json_of(game.pace);
  json["join_hidden"] = game.join_hidden;
  json["started"] = game.started;
  json["seen"] = game.seen;
  json["quit"] = game.quit;
  return dump(json);
}

std::string encode(const Result& result) { return dump(json_of(result)); }

std::string encode(const ReplayHeader& header) {
  Json json = message("replay");
  json["format"] = replay_format;
  json["rules"] = header.rules;
  json["seed"] = header.settings.seed;
  json["mode"] = name_of(header.settings.mode);
  json["pace"] = name_of(header.settings.pace);
  json["round_seconds"] = nullable(header.settings.round_seconds);
  json["tick_ms"] = nullable(header.settings.move_ms);
  return dump(json);
}

std::string encode(const TickTally& tally) {
  return with_teams(R"({"type":"tally","tick":)" + std::to_string(tally.tick), tally.tally);
}

std::string encode(const ReplayEnd& end) {
  Json json = json_of(end.result);
  json["pace"] = name_of(end.result.pace);
  // As text, since JavaScript would round a number this long.
  json["checksum"] = std::to_string(end.result.checksum);
  return dump(json);
}

std::string encode(const DailyLog& log) {
  Json json;
  json["date"] = text_of(log.date);
  json["log"] = log.log;
  return dump(json);
}

std::string encode(const DailyScore& score) {
  Json json = message("daily");
  json["date"] = text_of(score.date);
  json["score"] = score.score;
  json["ticks"] = score.ticks;
  return dump(json);
}

std::string encode(const SwarmReport& report) {
  Json json = message("swarm");
  json["ok"] = report.ok();
  json["count"] = report.count;
  json["joined"] = report.joined;
  json["connected"] = report.connected;
  json["refused"] = report.refused;
  json["dropped"] = report.dropped;
  json["votes"] = report.votes;
  json["seconds"] = number(report.seconds);
  Json& delay = json["delay_ms"];
  if (const auto& ms = report.delay_ms) {
    delay = {{"p50", fine(ms->p50)}, {"p90", fine(ms->p90)}, {"p99", fine(ms->p99)}, {"max", fine(ms->max)}};
  }
  json["problem"] = report.problem.empty() ? Json() : Json(report.problem);
  return dump(json);
}

std::string encode(const ArenaReport& report) {
  Json json = message("arena");
  json["mode"] = name_of(report.mode);
  json["seed"] = report.seed;
  json["games"] = report.games;
  json["draws"] = report.draws;
  for (const ArenaReport::Bot& bot : report.bots) {
    Json& entry = json["bots"].emplace_back();
    entry["name"] = bot.name;
    entry["wins"] = bot.wins;
    entry["forfeits"] = bot.forfeits;
    entry["score"] = json_of(bot.score);
  }
  json["lead"] = report.lead ? json_of(*report.lead) : Json();
  json["times_real_time"] = number(report.times_real_time);
  return dump(json);
}

}  // namespace crowdsnake

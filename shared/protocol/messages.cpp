#include "shared/protocol/json_reader.hpp"
#include "shared/protocol/json_writer.hpp"

namespace crowdsnake {
namespace reading {

template <>
void check(const Value& json, World& world) {
  json["snakes"].require(world.snakes.size() <= max_teams, "a list of at most one for each team");
  fill_in(world);
}

template <>
void check(const Value& json, Command& command) {
  using Name = Command::Name;
  if (command.name == Name::mode) {
    json["value"].word<Mode>();
  } else if (command.name == Name::pace) {
    json["value"].word<Pace>();
  } else if (command.name == Name::bots) {
    const std::optional<int> count = parse_number<int>(command.value);
    json["value"].require(count && *count >= 0 && *count <= Command::most_bots,
                          fmt::format("a whole number from 0 to {}", Command::most_bots));
  } else if (command.name != Name::address) {
    command.value.clear();
  }
  if (command.is_for_display()) command.whom = {};
  json["client"].require(command.name != Name::remove || command.whom != Whom{}, "given, or else an address or a wave");
}

}  // namespace reading

Message decode(std::string_view text) { return reading::read_object(text, reading::read_by_type<Message>); }

std::string encode(const Welcome& welcome) { return write_json(welcome); }
std::string encode(const Error& error) { return write_json(error); }
std::string encode(const Done& done) { return write_json(done); }
std::string encode(const Ping& ping) { return write_json(ping); }
std::string encode(const Pong& pong) { return write_json(pong); }
std::string encode(const Watch& watch) { return write_json(watch); }
std::string encode(const Tally& tally) { return write_json(tally); }
std::string encode(const World& world) { return write_json(world); }
std::string encode(const Hello& hello) { return write_json(hello); }
std::string encode(const RoomInfo& room) { return write_json(room); }
std::string encode(const Teams& teams) { return write_json(teams); }
std::string encode(const Command& command) { return write_json(command); }
std::string encode(const Invite& invite) { return write_json(invite); }
std::string encode(const Hosting& hosting) { return write_json(hosting); }
std::string encode(const OwnedRoom& room) { return write_json(room); }
std::string encode(const HostLink& link) { return write_json(link); }

std::string encode(const Status& status) {
  if (status.phase != Phase::waiting) return write_json(status);
  JsonWriter writer;
  writer.open('{');
  writer.field("type", type_of<Status>);
  writer.field("phase", status.phase);
  writer.close('}');
  return writer.text();
}

std::string encode(const Result& result) {
  JsonWriter writer;
  writer.open('{');
  writer.field("type", type_of<Result>);
  writer.fields(result);
  if (result.unchecked) writer.field("checked", false);
  writer.close('}');
  return writer.text();
}

}  // namespace crowdsnake

#include "shared/language/catalogues.hpp"
#include "shared/protocol/json_reader.hpp"
#include "shared/protocol/json_writer.hpp"

namespace crowdsnake {
namespace reading {
namespace {

void require_number(const Value& json, const Command& command, int least, int most) {
  const std::optional<int> number = parse_number<int>(command.value);
  json["value"].require(number && *number >= least && *number <= most,
                        fmt::format("a whole number from {} to {}", least, most));
}

}  // namespace

template <>
void check(const Value& json, World& world) {
  json["snakes"].require(world.snakes.size() <= max_teams, "a list of at most one for each team");
  json["match"].require(!world.match || world.match->points.size() <= max_teams, "of at most eight teams");
  fill_in(world);
}

template <>
void check(const Value& json, Command& command) {
  using Name = Command::Name;
  if (command.name == Name::mode) {
    json["value"].word<Mode>();
  } else if (command.name == Name::pace) {
    json["value"].word<Pace>();
  } else if (command.name == Name::level) {
    json["value"].word<Level>();
  } else if (command.name == Name::bots) {
    require_number(json, command, 0, Command::most_bots);
  } else if (command.name == Name::match) {
    json["value"].word<MatchName>();
  } else if (command.name == Name::teams) {
    require_number(json, command, fewest_rivals, max_teams);
  } else if (command.name == Name::seconds) {
    require_number(json, command, 0, longest_round_seconds);
  } else if (command.name == Name::rankings || command.name == Name::resting || command.name == Name::team_codes ||
             command.name == Name::chat_names) {
    json["value"].word<Switch>();
  } else if (command.name == Name::language) {
    json["value"].require(command.value == Command::no_language || catalogue_files().contains(command.value),
                          "auto, or the tag of a language that the server has");
  } else if (command.name != Name::address && command.name != Name::chat) {
    command.value.clear();
  }
  if (command.is_for_display()) command.whom = {};
  json["client"].require(command.name != Name::remove || command.whom != Whom{},
                         "given, or else an address, a wave or resting");
  json["client"].require(command.name != Name::move || (command.whom.client && command.team), "given, and a team too");
}

template void read_fields(const Value& json, World& owner);
template void read_fields(const Value& json, Tally& owner);
template void read_fields(const Value& json, Command& owner);
template void read_fields(const Value& json, RoomInfo::Details& owner);

}  // namespace reading

Message decode(std::string_view text) {
  return reading::flattened(reading::read_object(text, reading::read_by_type<Message>));
}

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
std::string encode(const Report& report) { return write_json(report); }
std::string encode(const TeamPick& pick) { return write_json(pick); }
std::string encode(const Invite& invite) { return write_json(invite); }
std::string encode(const Hosting& hosting) { return write_json(hosting); }
std::string encode(const OwnedRoom& room) { return write_json(room); }
std::string encode(const HostLink& link) { return write_json(link); }
std::string encode(const Honours& honours) { return write_json(honours); }
std::string encode(const Standings& standings) { return write_json(standings); }

std::string encode(const Status& status) {
  if (status.phase != Phase::waiting) return write_json(status);
  JsonWriter writer;
  writer.open('{');
  writer.field("type", type_of<Status>);
  writer.field("phase", status.phase);
  writer.close('}');
  return writer.text();
}

std::string personalise(std::string_view status, int points, Say say) {
  status.remove_suffix(1);
  if (say == Say::counts) return fmt::format(FMT_COMPILE(R"({},"points":{}}})"), status, points);
  return fmt::format(FMT_COMPILE(R"({},"points":{},"say":"{}"}})"), status, points, name_of(say));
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

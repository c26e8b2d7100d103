#include "shared/protocol/json_reader.hpp"
#include "shared/protocol/json_writer.hpp"
#include "shared/protocol/record_fields.hpp"

namespace crowdsnake {
namespace {

using reading::read_as;
using reading::Value;

// A door of version 1.
struct FirstDoor {
  bool locked = false;
  std::set<std::uint64_t> admitted{};
  std::set<std::uint64_t> removed{};
  std::set<std::string> removed_addresses{};
  std::int64_t display_seen = 0;
};
BOOST_DESCRIBE_STRUCT(FirstDoor, (), (locked, admitted, removed, removed_addresses, display_seen))

// It kept no times, so its entries get the earliest that there are.
DoorRecord migrate(FirstDoor first) {
  DoorRecord door{.locked_at = first.locked ? 1U : 0U, .display_seen = first.display_seen};
  door.admitted = std::move(first.admitted);
  Stamp stamp = 1;
  if (!first.removed.empty()) door.removals[stamp].ids = std::move(first.removed);
  for (const std::string& address : first.removed_addresses) door.removals[++stamp].whom.address = address;
  return door;
}

std::int64_t version_of(const Value& json) { return json["version"].whole(0, reading::max_count); }

DoorRecord read_door(const Value& json) {
  if (version_of(json) == 1) return migrate(read_as<FirstDoor>(json));
  json["version"].require(version_of(json) == DoorRecord{}.version, "1 or 2");
  return read_as<DoorRecord>(json);
}

template <class Record>
Record read_record(const Value& json) {
  json["version"].require(version_of(json) == Record{}.version, std::to_string(Record{}.version));
  return read_as<Record>(json);
}

}  // namespace

std::string encode(const DoorRecord& door) { return write_json(door); }
std::string encode(const ServerRecord& server) { return write_json(server); }
std::string encode(const GameRecord& game) { return write_json(game); }
std::string encode(const NumbersRecord& numbers) { return write_json(numbers); }
std::string encode(const LedgerRecord& ledger) { return write_json(ledger); }
std::string encode(const PassRecord& passes) { return write_json(passes); }
std::string encode(const HostedRecord& room) { return write_json(room); }

Decoded<DoorRecord> decode_door(std::string_view text) { return reading::read_object(text, read_door); }

Decoded<ServerRecord> decode_server(std::string_view text) {
  return reading::read_object(text, read_record<ServerRecord>);
}

Decoded<GameRecord> decode_game(std::string_view text) { return reading::read_object(text, read_record<GameRecord>); }

Decoded<NumbersRecord> decode_numbers(std::string_view text) {
  return reading::read_object(text, read_record<NumbersRecord>);
}

Decoded<LedgerRecord> decode_ledger(std::string_view text) {
  return reading::read_object(text, read_record<LedgerRecord>);
}

Decoded<PassRecord> decode_passes(std::string_view text) { return reading::read_object(text, read_record<PassRecord>); }

Decoded<HostedRecord> decode_hosted(std::string_view text) {
  return reading::read_object(text, read_record<HostedRecord>);
}

}  // namespace crowdsnake

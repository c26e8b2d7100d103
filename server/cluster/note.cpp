#include "server/cluster/note.hpp"

#include "shared/net/room_url.hpp"
#include "shared/protocol/json_reader.hpp"
#include "shared/protocol/json_writer.hpp"
#include "shared/protocol/record_fields.hpp"

namespace crowdsnake {

BOOST_DESCRIBE_STRUCT(Score, (), (merit_seconds, seconds_voted, first_turns, cheers))
BOOST_DESCRIBE_STRUCT(Record, (), (mean, seconds, verdict))
BOOST_DESCRIBE_STRUCT(Account, (), (score, record))

namespace server {
BOOST_DESCRIBE_STRUCT(Audience, (), (anyone, host, stage))
BOOST_DESCRIBE_STRUCT(Tape, (), (listing, header, ending, ticks, changes))
}  // namespace server

namespace server::cluster {
BOOST_DESCRIBE_STRUCT(Note, (), (version, sender, room))

namespace note {
BOOST_DESCRIBE_STRUCT(Counts, (), (sequence, tally))
BOOST_DESCRIBE_STRUCT(Crowd, (), (waiting, details, audience))
BOOST_DESCRIBE_STRUCT(Leading, (), (since, teams, members, door_digest, crowd, hosted))
BOOST_DESCRIBE_STRUCT(Resigned, (), ())
BOOST_DESCRIBE_STRUCT(Total, (), (tally))
BOOST_DESCRIBE_STRUCT(Shown, (), ())
BOOST_DESCRIBE_STRUCT(TeamsSet, (), (teams))
BOOST_DESCRIBE_STRUCT(Order, (), (command))
BOOST_DESCRIBE_STRUCT(Returned::Player, (), (id, at, displaces))
BOOST_DESCRIBE_STRUCT(Returned, (), (players))
BOOST_DESCRIBE_STRUCT(Held::Player, (), (id, buttons, account))
BOOST_DESCRIBE_STRUCT(Held, (), (players))
BOOST_DESCRIBE_STRUCT(DoorWanted, (), ())
BOOST_DESCRIBE_STRUCT(DoorPart, (), (door))
BOOST_DESCRIBE_STRUCT(Hosted, (), (record))
BOOST_DESCRIBE_STRUCT(HostedWanted, (), ())
BOOST_DESCRIBE_STRUCT(MatchWanted, (), ())
BOOST_DESCRIBE_STRUCT(Taped, (), (tape))
BOOST_DESCRIBE_STRUCT(LedgerPart, (), (ledger))
BOOST_DESCRIBE_STRUCT(LedgerWanted, (), ())
BOOST_DESCRIBE_STRUCT(Revoked, (), (at))
BOOST_DESCRIBE_STRUCT(Leased, (), (block))
}  // namespace note
}  // namespace server::cluster

using namespace server::cluster;

// clang-format off
template <> constexpr std::string_view type_of<note::Counts> = "counts";
template <> constexpr std::string_view type_of<note::Crowd> = "crowd";
template <> constexpr std::string_view type_of<note::Leading> = "leading";
template <> constexpr std::string_view type_of<note::Resigned> = "resigned";
template <> constexpr std::string_view type_of<note::Total> = "total";
template <> constexpr std::string_view type_of<note::Shown> = "shown";
template <> constexpr std::string_view type_of<note::TeamsSet> = "teams_set";
template <> constexpr std::string_view type_of<note::Order> = "order";
template <> constexpr std::string_view type_of<note::Returned> = "returned";
template <> constexpr std::string_view type_of<note::Held> = "held";
template <> constexpr std::string_view type_of<note::DoorWanted> = "door_wanted";
template <> constexpr std::string_view type_of<note::DoorPart> = "door_part";
template <> constexpr std::string_view type_of<note::Hosted> = "hosted";
template <> constexpr std::string_view type_of<note::HostedWanted> = "hosted_wanted";
template <> constexpr std::string_view type_of<note::MatchWanted> = "match_wanted";
template <> constexpr std::string_view type_of<note::Taped> = "taped";
template <> constexpr std::string_view type_of<note::LedgerPart> = "ledger_part";
template <> constexpr std::string_view type_of<note::LedgerWanted> = "ledger_wanted";
template <> constexpr std::string_view type_of<note::Revoked> = "revoked";
template <> constexpr std::string_view type_of<note::Leased> = "leased";
template <> constexpr FieldRule rule_of<&Note::version> = required_field;
template <> constexpr FieldRule rule_of<&note::Leading::teams>{.least = 1, .most = max_teams};
template <> constexpr FieldRule rule_of<&server::Tape::changes>{.least = -reading::max_count};
template <> constexpr FieldRule rule_of<&Score::merit_seconds>{.decimals = 3};
template <> constexpr FieldRule rule_of<&Record::mean>{.decimals = 3};
// clang-format on

namespace server::cluster {
namespace {

Note read_head(const reading::Value& json) {
  auto note = reading::read_as<Note>(json);
  if (note.version == Note::current_version) note.body = reading::read_by_type<Note::Body>(json);
  return note;
}

}  // namespace

std::string write_note(const Note& note) {
  JsonWriter writer;
  writer.open('{');
  const auto write_body = [&]<class Body>(const Body& body) {
    if constexpr (Described<Body>) {
      writer.field("type", type_of<Body>);
      writer.fields(body);
    }
  };
  std::visit(write_body, note.body);
  writer.fields(note);
  writer.close('}');
  const auto* shown = std::get_if<note::Shown>(&note.body);
  return shown == nullptr ? writer.text() : writer.text() + "\n" + shown->world;
}

std::optional<Note> read_note(std::string_view text) {
  auto note = reading::read_object(take_until('\n', text), read_head);
  if (!note || std::holds_alternative<Unknown>(note->body)) return std::nullopt;
  if (!note->room.empty() && parse_room_code(note->room) != note->room) return std::nullopt;
  if (auto* shown = std::get_if<note::Shown>(&note->body)) shown->world = text;
  return std::move(*note);
}

}  // namespace server::cluster
}  // namespace crowdsnake

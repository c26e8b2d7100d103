#include "tests/fuzz/readers.hpp"

#include <boost/beast/_experimental/test/stream.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <sstream>

#include "server/access/keys.hpp"
#include "server/access/remote_proofs.hpp"
#include "server/cluster/note.hpp"
#include "server/http/target.hpp"
#include "server/transport/liveness.hpp"
#include "server/transport/lone_bytes.hpp"
#include "shared/chat/chat_team.hpp"
#include "shared/chat/chat_vote.hpp"
#include "shared/chat/irc_message.hpp"
#include "shared/crowd/seek.hpp"
#include "shared/language/catalogues.hpp"
#include "shared/language/negotiation.hpp"
#include "shared/match/match.hpp"
#include "shared/match/plan_reader.hpp"
#include "shared/net/address.hpp"
#include "shared/net/room_url.hpp"
#include "shared/protocol/board_frame.hpp"
#include "shared/protocol/records.hpp"
#include "shared/protocol/vote.hpp"
#include "shared/replay/replay.hpp"

namespace crowdsnake {
namespace {

void require(bool promise, const char* what) {
  if (!promise) throw std::logic_error(what);
}

template <class Read>
std::optional<std::invoke_result_t<Read>> unless_refused(Read read) {
  try {
    return read();
  } catch (const std::invalid_argument&) {
    return std::nullopt;
  }
}

// All that a player can send: a vote, a pong, or a line in the chat.
void vote(std::string_view text) {
  if (const auto buttons = parse_vote(text))
    require(trimmed(text) == std::string{vote_character(*buttons)}, "a vote has one spelling");
  server::Liveness liveness{Time{1s}};
  liveness.ping(Time{2s});
  liveness.pong(text, Time{2s});
  const IrcMessage line = parse_irc_message(text);
  parse_chat_vote(line.last());
  parse_chat_team(line.last());
}

// As Beast reads them. None where it finds a fault, or the end of the connection.
std::optional<std::vector<std::string>> messages_in(const std::string& bytes) {
  namespace beast = boost::beast;
  static boost::asio::io_context context;
  beast::websocket::stream<beast::test::stream, false> socket{context};
  const beast::test::stream peer = beast::test::connect(socket.next_layer());
  socket.accept(boost::asio::buffer(std::string_view{
      "GET / HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: upgrade\r\nSec-WebSocket-Version: 13\r\n"
      "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"}));
  socket.next_layer().append(bytes);
  socket.next_layer().close_remote();

  std::vector<std::string> messages;
  for (;;) {
    std::string message;
    auto buffer = boost::asio::dynamic_buffer(message);
    beast::error_code error;
    socket.read(buffer, error);
    if (error == boost::asio::error::eof) return messages;
    if (error) return std::nullopt;
    messages.push_back(message);
  }
}

// A WebSocket's bytes, of which the first of each read says how long that is. A read is taken for a vote only where a
// reader of the whole stream finds such a message.
void frames(std::string_view text) {
  server::LoneBytes finder;
  std::string stream;
  while (!text.empty()) {
    const std::string_view read = text.substr(1, 1 + static_cast<std::uint8_t>(text.front()) % 16);
    text.remove_prefix(1 + read.size());
    stream += read;
    const std::optional<char> byte = finder.find_in(read);
    if (!byte) continue;
    const std::optional<std::vector<std::string>> all = messages_in(stream);
    const std::optional<std::vector<std::string>> before = messages_in(stream.substr(0, stream.size() - read.size()));
    // Beast has ended a connection that broke the rules before this.
    if (!before) return;
    require(all && all->size() == before->size() + 1 && all->back() == std::string{*byte}, "Beast reads the same vote");
  }
}

void message(std::string_view text) {
  const auto check = [](const auto& read) {
    if constexpr (requires { encode(read); }) {
      const std::string written = encode(read);
      require(encode(std::get<std::decay_t<decltype(read)>>(decode(written))) == written,
              "what is written reads the same");
    }
  };
  const Message read = decode(text);
  std::visit(check, read);
  if (const auto* world = std::get_if<World>(&read)) {
    cells_of(*world);
    encode_board(*world, {});
    if (const World::Snake* snake = snake_of(*world, 1)) seek(*world, *snake);
  }
}

template <auto Decode>
void check_record(std::string_view text) {
  const auto read = Decode(text);
  if (!read) return;
  require(Decode(encode(*read)) == read, "what is written reads the same");
}

void play_out(const MatchRecord& record) {
  Match match{{}, {}, record};
  match.set_connected(true);
  for (std::size_t round = 0; round < Plan::most_rounds && !match.record().is_decided(); ++round) {
    match.obey({Command::Name::start});
    match.obey({Command::Name::end});
    match.step({});
  }
}

// The state folder's files, and a door from another server.
void record(std::string_view text) {
  check_record<decode_door>(text);
  check_record<decode_server>(text);
  check_record<decode_game>(text);
  check_record<decode_passes>(text);
  check_record<decode_hosted>(text);
  check_record<decode_numbers>(text);
  check_record<decode_ledger>(text);
  if (const auto game = decode_game(text)) play_out(game->match);
}

void plan(std::string_view text) {
  const auto read = unless_refused([&] { return read_plan(text); });
  if (!read) return;
  const GameRecord game{.match = {.plan = read}};
  require(decode_game(encode(game)) == game, "a match outlives a restart");
  play_out(game.match);
}

void note(std::string_view text) {
  namespace cluster = server::cluster;
  const auto read = cluster::read_note(text);
  if (!read) return;
  const std::string written = cluster::write_note(*read);
  const auto again = cluster::read_note(written);
  require(again && cluster::write_note(*again) == written, "what is written reads the same");
  // Long rounds would only slow the fuzzer down.
  if (const auto* taped = std::get_if<cluster::note::Taped>(&read->body); taped != nullptr && taped->tape.ticks < 200)
    server::replay_of(taped->tape);
  if (const auto* counts = std::get_if<cluster::note::Counts>(&read->body))
    require(counts->tally.voters() >= 0, "counts do not overflow");
}

void token(std::string_view text) {
  static const server::Keys keys{"fuzz"};
  if (const auto ticket = keys.read_token(text, ""))
    require(keys.token_for(*ticket, "") == text, "a token has one spelling");
  require(!server::RemoteProofs{keys, 0}.key_behind(text, "", ""), "no key is guessed");
  const std::uint64_t id = std::hash<std::string_view>{}(text);
  server::Ticket ticket{.id = id, .epoch = 1, .number = std::ssize(text), .team = 1, .teams = 2};
  if (id % 2 == 0) ticket.pick = 1;
  if (id % 3 == 0) ticket.seen = id >> 12;
  require(keys.read_token(keys.token_for(ticket, text), text) == ticket, "a token holds its ticket");
}

void url(std::string_view text) {
  const std::string way_out = server::parse_target(text).way_out;
  require(!way_out.starts_with('/') && way_out.find(':') >= way_out.find('?'), "a redirect stays on this server");
  require(catalogue_files().contains(preferred_language(text).value_or(source_language)), "a chosen language exists");
  forwarded_address(text);
  subscriber_of(std::string{text});
  unless_refused([&] { return parse_irc_server(text); });
  unless_refused([&] { return parse_channel(text); });
  if (const auto room = unless_refused([&] { return parse_room_url(text); })) {
    require(room->text().find_first_of(" \r\n") == std::string::npos, "a URL cannot break a request's line");
    const auto again = unless_refused([&] { return parse_room_url(room->text()); });
    require(again == room || (!again && room->text().size() > 500), "a URL's clean form means the same");
  }
}

void replay(std::string_view text) {
  std::istringstream file{std::string{text}};
  const auto read = unless_refused([&] { return read_replay(file); });
  // Long rounds would only slow the fuzzer down.
  if (read && read->worlds.back().tick < 2000 && (!read->result || read->result->ticks < 2000)) find_mismatch(*read);
}

void daily(std::string_view text) {
  std::ignore = decode_daily_reply(text);
  if (const auto log = decode_daily_log(text)) {
    const DailyScore score = score_of(*log);
    require(score.ticks <= std::ssize(log->log) && score.score <= score.ticks / DailyRun::polls_per_move,
            "food takes moves");
    require(decode_daily_log(encode(*log)) == *log, "what is written reads the same");
  }
}

}  // namespace

const std::map<std::string, void (*)(std::string_view)>& fuzzed_readers() {
  static const std::map<std::string, void (*)(std::string_view)> readers{
      {"vote", vote}, {"message", message}, {"note", note},   {"token", token}, {"record", record},
      {"url", url},   {"replay", replay},   {"daily", daily}, {"plan", plan},   {"frames", frames}};
  return readers;
}

}  // namespace crowdsnake

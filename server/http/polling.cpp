#include "server/http/polling.hpp"

#include "shared/protocol/vote.hpp"

namespace crowdsnake::server {

Polled poll_player(const Request& request, const Origin& origin, Room& room) {
  const std::optional<Buttons> vote = parse_vote(request.body);
  if (!vote && !trimmed(request.body).empty()) return refusal::bad_vote;

  const Target& target = request.target;
  const auto outcome = room.post({target.token, origin, target.take, vote, target.team});
  if (!outcome) return outcome.error();
  const auto& [welcome, status, report] = *outcome;
  const Room::Latest latest = room.latest(target.watch);
  return reply_with({welcome, status, report, latest.tally, latest.world});
}

Polled poll_watcher(const Request& request, const Origin& origin, Room& room) {
  if (!room.may_watch(origin.address, request.target.screen)) return refusal::removed;
  room.note_poll(std::nullopt);
  const auto [status, tally, world] = room.latest(true);
  return reply_with({status, tally, world});
}

Reply poll_console(const Request& request, Room& room) {
  const Console console{request.target.kind == Target::Kind::post_stage, RemoteProofs::is_proof(request.bearer)};
  room.note_poll(console);
  const std::string key = room.keys().remote_key();
  Packet answer;
  if (!trimmed(request.body).empty()) {
    const Message message = decode(request.body);
    if (const auto* malformed = std::get_if<Malformed>(&message))
      answer = pack(Error{"bad_message", malformed->reason});
    if (const auto* command = std::get_if<Command>(&message)) answer = room.obey(*command);
  }
  // Whoever had the old key is told nothing more.
  if (room.keys().remote_key() != key) return reply_with({answer});
  const auto [status, tally, world] = room.latest(console.is_stage);
  return reply_with({answer, room.room_for(console), status, tally, world});
}

}  // namespace crowdsnake::server

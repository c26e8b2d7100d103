#include "server/http/polling.hpp"

#include "shared/protocol/vote.hpp"

namespace crowdsnake::server {

Polled poll_player(const Request& request, const Origin& origin, Room& room) {
  const std::optional<Buttons> vote = parse_vote(request.body);
  if (!vote && !trimmed(request.body).empty()) return refusal::bad_vote;

  const Target& target = request.target;
  const auto outcome = room.players().post({target.token, origin, target.take, vote}, Clock::now());
  if (const auto* refusal = std::get_if<Refusal>(&outcome)) return *refusal;

  const Packet welcome = pack(std::get<Welcome>(outcome));
  Feed& feed = room.feed();
  if (!target.watch) return reply_with({welcome, feed.status()});
  room.publish_tally();
  return reply_with({welcome, feed.status(), feed.tally(), feed.world()});
}

Polled poll_watcher(const Request& request, const Origin& origin, Room& room) {
  if (room.door().is_removed(origin.address) &&
      !Watchers::survives_removal(room.claim_of(origin.address, request.target.screen, Clock::now()))) {
    return refusal::removed;
  }
  Feed& feed = room.feed();
  return reply_with({feed.status(), feed.tally(), feed.world()});
}

Reply poll_remote(const Request& request, Room& room) {
  const Time now = Clock::now();
  const std::string key = room.remote_key();
  Packet answer;
  if (!trimmed(request.body).empty()) {
    const Message message = decode(request.body);
    if (const auto* malformed = std::get_if<Malformed>(&message))
      answer = pack(Error{"bad_message", malformed->reason});
    if (const auto* command = std::get_if<Command>(&message)) answer = room.obey(*command, now);
  }
  // Whoever had the old key is told nothing more.
  if (room.remote_key() != key) return reply_with({answer});

  RoomInfo info = room.info(now);
  info.details = room.details();
  return reply_with(
      {answer, pack_for_remote(std::move(info), RemoteProofs::is_proof(request.bearer)), room.feed().status()});
}

}  // namespace crowdsnake::server

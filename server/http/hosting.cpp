#include "server/http/hosting.hpp"

#include "shared/base/text.hpp"
#include "shared/net/qr_code.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake::server {
namespace {

Reply reply_to_owner(const Room& room, const Keys& keys) {
  const std::optional<std::string> code = room.code().empty() ? std::nullopt : std::optional{room.code()};
  return json_reply(encode(OwnedRoom{code, room.keys().remote_key(), keys.owner_key(room.code())}));
}

const Refusal* judge_opener(const std::string& bearer, Services& services) {
  if (bearer.empty()) return services.open_hosting.on ? nullptr : &refusal::no_pass;
  return services.keys.is_host_key(bearer) ? nullptr : services.passes.judge(bearer);
}

}  // namespace

Polled open_room(const Request& request, const std::string& address, Services& services, Rooms& rooms) {
  if (const Refusal* refusal = judge_opener(request.bearer, services)) return *refusal;
  if (request.target.kind == Target::Kind::rooms) return json_reply(encode(Hosting{services.open_hosting.on}));

  const auto opened =
      rooms.open_hosted(request.bearer.empty() ? address : "", try_room_url("http://" + request.authority));
  if (!opened) return opened.error();
  Room& room = **opened;
  room.note_key_holder(address);
  return reply_to_owner(room, services.keys);
}

Polled fetch_remote_key(const Request& request, Services& services, Rooms& rooms) {
  if (!same_secret(request.bearer, services.keys.owner_key(request.target.room))) return refusal::no_owner_key;
  const std::shared_ptr<Room> room = rooms.find(request.target.room);
  if (!room || room->hosted() == nullptr) return refusal::no_room;
  return reply_to_owner(*room, services.keys);
}

Polled make_host_link(const Request& request, Services& services) {
  if (!services.keys.is_host_key(request.bearer)) return refusal::no_bearer;
  const auto now = static_cast<Stamp>(services.scheduler.since_1970().count());
  Polled answer = refusal::unsaved;
  try {
    const std::string pass = services.passes.issue(now, request.target.revoke);
    answer = json_reply(encode(HostLink{services.join_urls.best_url(services.scheduler.now()) + "host#" + pass}));
  } catch (const std::system_error& error) {
    log::warn("A restart may bring revoked host links back: cannot write in {}: {}", services.state.path().string(),
              error.code().message());
  }
  if (const Stamp revoked = services.passes.revoked_at(); revoked != 0) services.cluster->share_revocation(revoked);
  return answer;
}

std::string url_of(const Room& room, const Request& request, const Services& services) {
  if (!room.join_url().empty()) return room.join_url();
  const std::string own = "http://" + request.authority + RoomUrl{.code = room.code()}.path();
  return services.join_urls.public_url(room.code()).value_or(own);
}

Reply invite_to_remote(const Room& room, const Request& request, const Services& services) {
  const std::string hidden = room.hosted() == nullptr ? "" : room.hosted()->join_url();
  const RemoteLink link{hidden.empty() ? url_of(room, request, services) : hidden, room.keys().remote_key()};
  if (link.text().size() > longest_invite) return reply_for(refusal::not_found);
  return json_reply(encode(Invite{"", make_qr_code(link.text())}));
}

Reply download(const Tape& tape) {
  std::string text = replay_of(tape);
  if (text.empty()) return reply_for(refusal::no_replay);
  Reply reply = fresh_reply(200, "application/jsonl", std::move(text));
  reply.headers.emplace_back("Content-Disposition",
                             fmt::format("attachment; filename=\"{}\"", printable(tape.listing.name)));
  return reply;
}

}  // namespace crowdsnake::server

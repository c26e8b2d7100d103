#include "server/http/router.hpp"

#include "server/http/pages.hpp"
#include "server/http/polling.hpp"
#include "server/room/sessions.hpp"
#include "shared/base/text.hpp"
#include "shared/net/address.hpp"
#include "shared/net/qr_code.hpp"

namespace crowdsnake::server {
namespace {

using Kind = Target::Kind;

bool is_play(Kind kind) { return kind == Kind::post_play || kind == Kind::player_socket; }

// The others get the same answer whether or not their room is open.
bool needs_room(Kind kind) {
  return is_play(kind) || kind == Kind::pad || kind == Kind::invite || kind == Kind::post_watch ||
         kind == Kind::watcher_socket;
}

Reply redirect(const std::string& location) {
  return {.status = 302, .headers = {{"Location", location}, {"Cache-Control", "no-store"}}};
}

}  // namespace

void Router::route(const Request& request, const Respond& respond) {
  if (auto answer = answer_mistake(request)) return respond(std::move(*answer));
  if (request.target.kind == Kind::daily) return daily_.check(request.body, respond);

  const Origin origin = origin_of(request);
  if (!may_be_guess(request, origin.address)) return respond(answer(request, origin));
  services_.brake.when_due(origin.address, [this, &request, origin, respond](bool due) {
    if (due && !rooms_.find(request.target.room)) services_.brake.note_miss(origin.address);
    respond(due ? answer(request, origin) : refuse(request, refusal::guessing));
  });
}

// A person gets a page for a wrong address, and a program an error.
std::optional<Answer> Router::answer_mistake(const Request& request) {
  const Target& target = request.target;
  const bool is_get = request.method == Request::Method::get && !request.upgrade;
  if (is_get && target.kind == Kind::misspelt) return redirect(target.way_out);
  const bool is_no_page = target.kind == Kind::unknown || target.is_post() || target.is_socket();
  if (is_get && is_no_page && request.accepts_html && !target.way_out.empty()) return redirect(target.way_out);

  if (target.kind == Kind::unknown || target.kind == Kind::misspelt) return refuse(request, refusal::not_found);
  if (request.method != (target.is_post() ? Request::Method::post : Request::Method::get)) {
    const bool takes_both = target.kind == Kind::watch_page || target.kind == Kind::remote_page;
    const char* others = takes_both ? "GET, HEAD, POST" : "GET, HEAD";
    Reply reply = reply_for(refusal::wrong_method);
    reply.headers.emplace_back("Allow", target.is_post() ? "POST" : others);
    return reply;
  }
  if (target.is_socket() && !request.upgrade) return refuse(request, refusal::not_upgraded);
  return std::nullopt;
}

Origin Router::origin_of(const Request& request) const {
  Origin origin{.address = request.peer, .browser = request.browser};
  if (!request.target.pad.empty()) origin.pad = std::hash<std::string>{}(request.target.pad);
  if (services_.networks.is_trusted_proxy(request.peer)) {
    const std::string_view list = request.forwarded_for;
    origin.address = forwarded_address(trimmed(list.substr(list.rfind(',') + 1))).value_or(request.peer);
  } else if (request.target.kind == Kind::post_play) {
    origin.connection = request.connection;
  }
  return origin;
}

// Whoever holds a room's token or an unguessable key, or shares an address with someone inside, has nothing to guess.
bool Router::may_be_guess(const Request& request, const std::string& address) const {
  const Target& target = request.target;
  const Keys& keys = services_.keys;
  if (target.kind == Kind::metrics) return !request.bearer.empty() && !keys.is_unguessable_host_key(request.bearer);
  if (target.kind == Kind::post_remote)
    return !services_.remote_proofs.key_behind(request.bearer, target.room, request.body);
  if (target.room.empty() || !needs_room(target.kind)) return false;
  const auto room = rooms_.find(target.room);
  if (room && (room->knows(address) || room->keys().is_screen_key(target.screen))) return false;
  return !keys.read_token(target.token, target.room);
}

Answer Router::answer(const Request& request, const Origin& origin) {
  const Target& target = request.target;
  switch (target.kind) {
    case Kind::health: return health();
    case Kind::metrics: return metrics(request, origin.address);
    case Kind::post_remote: return remote(request, origin.address);
    case Kind::display_socket:
    case Kind::remote_socket: return open_socket(target, origin);
    default: break;
  }
  const auto room = rooms_.find(target.room);
  if (needs_room(target.kind) && target.kind != Kind::pad) {
    return room ? answer_in_room(request, origin, room) : refuse(request, refusal::no_room);
  }
  // The pad of a room that is not open says so itself, and keeps trying.
  Reply page = serve_page(request);
  if (!room && target.kind == Kind::pad && page.status == 200) page.status = refusal::no_room.http_status;
  return page;
}

Answer Router::answer_in_room(const Request& request, const Origin& origin, const std::shared_ptr<Room>& room) {
  const Target& target = request.target;
  if (target.kind == Kind::invite) return invite(request, *room);
  if (is_play(target.kind)) {
    if (target.ask && target.room.empty() && rooms_.has_coded_rooms()) return refuse(request, refusal::which_room);
    if (room->keys().is_remote_key(request.bearer) || services_.keys.is_unguessable_host_key(request.bearer)) {
      room->note_key_holder(origin.address);
    }
  }
  if (target.is_socket()) return open_socket(target, origin);

  Polled polled = is_play(target.kind) ? poll_player(request, origin, *room) : poll_watcher(request, origin, *room);
  if (const auto* refusal = std::get_if<Refusal>(&polled)) return refuse(request, *refusal);
  return std::get<Reply>(std::move(polled));
}

// A browser cannot read why an upgrade was refused, so a WebSocket is accepted and then closed.
Answer Router::refuse(const Request& request, const Refusal& refusal) {
  if (request.upgrade && request.target.is_socket()) {
    return [refusal](Socket& socket) -> std::unique_ptr<Session> {
      socket.refuse(refusal);
      return nullptr;
    };
  }
  services_.metrics.note(refusal);
  return reply_for(refusal);
}

Reply Router::refuse_key(const Request& request, const std::string& address, const Refusal& refusal) {
  if (!request.bearer.empty()) services_.brake.note_miss(address);
  services_.metrics.note(refusal);
  Reply reply = reply_for(refusal);
  reply.headers.emplace_back("WWW-Authenticate", "Bearer");
  return reply;
}

OpenSession Router::open_socket(const Target& target, const Origin& origin) {
  return [this, target, origin](Socket& socket) -> std::unique_ptr<Session> {
    if (target.kind == Kind::display_socket)
      return open_display(socket, services_, rooms_, target.room, origin.address);
    if (target.kind == Kind::remote_socket) return open_remote(socket, services_, rooms_, target.room, origin.address);
    // It may have closed during the handshake.
    auto room = rooms_.find(target.room);
    if (!room) {
      socket.refuse(refusal::no_room);
      return nullptr;
    }
    if (target.kind == Kind::watcher_socket) return open_watcher(socket, std::move(room), target, origin);
    return open_player(socket, services_.metrics, std::move(room), target, origin);
  };
}

Answer Router::remote(const Request& request, const std::string& address) {
  const Refusal* refusal = rooms_.judge_remote(request.target.room, request.bearer, request.body);
  if (refusal == &refusal::bad_key) return refuse_key(request, address, refusal::no_remote_key);
  if (refusal != nullptr) return refuse(request, *refusal);
  const auto room = rooms_.find(request.target.room);
  room->note_key_holder(address);
  return poll_remote(request, *room);
}

Answer Router::invite(const Request& request, const Room& room) {
  constexpr std::size_t longest_url = 600;
  std::string url = room.join_url();
  if (url.empty()) {
    const std::string own = "http://" + request.authority + RoomUrl{.code = room.code()}.path();
    url = services_.join_urls.public_url(room.code()).value_or(own);
  }
  if (room.join_hidden() || url.size() > longest_url) return reply_for(refusal::not_found);
  if (url != last_invite_.url) last_invite_ = {url, make_qr_code(url)};
  return fresh_reply(200, "application/json", encode(last_invite_));
}

Answer Router::metrics(const Request& request, const std::string& address) {
  if (!services_.keys.is_host_key(request.bearer)) return refuse_key(request, address, refusal::no_bearer);
  return fresh_reply(200, "text/plain; version=0.0.4", prometheus_text(services_.metrics));
}

Reply Router::health() const {
  const std::optional<std::string> problem = services_.cluster->problem();
  return fresh_reply(problem ? 503 : 200, "text/plain", problem.value_or("ok") + "\n");
}

}  // namespace crowdsnake::server

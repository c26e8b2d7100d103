#include "server/http/router.hpp"

#include "server/http/daily.hpp"
#include "server/http/hosting.hpp"
#include "server/room/sessions.hpp"
#include "shared/base/text.hpp"
#include "shared/net/address.hpp"
#include "shared/net/join_address.hpp"
#include "shared/net/qr_code.hpp"

namespace crowdsnake::server {
namespace {

using Kind = Target::Kind;

constexpr std::size_t most_waiting_runs = 64;
// Each may be large.
constexpr std::size_t most_waiting_replays = 4;

bool needs_remote_key(Kind kind) {
  return kind == Kind::post_remote || kind == Kind::post_stage || kind == Kind::post_remote_invite ||
         kind == Kind::replay || kind == Kind::results;
}

bool takes_host_key(Kind kind) {
  return kind == Kind::metrics || kind == Kind::rooms || kind == Kind::post_rooms || kind == Kind::post_host_link;
}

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

Router::Router(EventLoop& loop, Services& services, Rooms& rooms)
    : rooms_(rooms),
      services_(services),
      daily_runs_(loop, most_waiting_runs, refusal::daily_busy),
      replays_(loop, most_waiting_replays, refusal::replay_busy) {}

void Router::route(const Request& request, const Respond& respond) {
  if (auto answer = answer_mistake(request)) return respond(std::move(*answer));
  if (request.target.kind == Kind::daily) {
    return daily_runs_.run([body = request.body] { return check_daily_run(body); }, respond);
  }

  const Origin origin = origin_of(request);
  if (!may_be_guess(request, origin.address)) return answer(request, origin, respond);
  services_.brake.when_due(origin.address, [this, &request, origin, respond](bool due) {
    if (!due) return respond(refuse(request, refusal::guessing));
    if (!rooms_.find(request.target.room)) services_.brake.note_miss(origin.address);
    answer(request, origin, respond);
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
    const char* others = target.takes_get_and_post() ? "GET, HEAD, POST" : "GET, HEAD";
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
  if (takes_host_key(target.kind)) {
    return !request.bearer.empty() && !keys.is_unguessable_host_key(request.bearer) &&
           !services_.passes.is_signed(request.bearer);
  }
  if (needs_remote_key(target.kind))
    return !services_.remote_proofs.key_behind(request.bearer, target.room, request.body);
  if (target.room.empty() || !needs_room(target.kind)) return false;
  const auto room = rooms_.find(target.room);
  if (room && (room->knows(address) || room->keys().is_screen_key(target.screen))) return false;
  return !keys.read_token(target.token, target.room);
}

void Router::answer(const Request& request, const Origin& origin, const Respond& respond) {
  if (request.target.kind == Kind::replay) return replay(request, origin.address, respond);
  respond(answer_at_once(request, origin));
}

Answer Router::answer_at_once(const Request& request, const Origin& origin) {
  const std::string& address = origin.address;
  const Target& target = request.target;
  switch (target.kind) {
    case Kind::health: return health();
    case Kind::metrics: return settle(request, address, metrics(request));
    case Kind::rooms:
    case Kind::post_rooms: return settle(request, address, open_room(request, address, services_, rooms_));
    case Kind::post_key: return settle(request, address, fetch_remote_key(request, services_, rooms_));
    case Kind::post_host_link: return settle(request, address, make_host_link(request, services_));
    case Kind::results: return settle(request, address, results(request, address));
    case Kind::post_remote:
    case Kind::post_stage:
    case Kind::post_remote_invite: return settle(request, address, console(request, address));
    case Kind::display_socket:
    case Kind::stage_socket:
    case Kind::remote_socket: return open_socket(target, origin);
    default: break;
  }
  const auto room = rooms_.find(target.room);
  if (needs_room(target.kind) && target.kind != Kind::pad) {
    return room ? answer_in_room(request, origin, room) : refuse(request, refusal::no_room);
  }
  // The pad of a room that is not open says so itself, and keeps trying.
  Reply page = pages_.serve(request);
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

  const auto poll = is_play(target.kind) ? poll_player : poll_watcher;
  return settle(request, origin.address, poll(request, origin, *room));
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

Answer Router::settle(const Request& request, const std::string& address, Polled polled) {
  const auto* refusal = std::get_if<Refusal>(&polled);
  if (refusal == nullptr) return std::get<Reply>(std::move(polled));
  services_.metrics.note(*refusal);
  Reply reply = reply_for(*refusal);
  if (refusal->http_status != refusal::bad_key.http_status) return reply;
  if (!request.bearer.empty() && may_be_guess(request, address)) services_.brake.note_miss(address);
  reply.headers.emplace_back("WWW-Authenticate", "Bearer");
  return reply;
}

OpenSession Router::open_socket(const Target& target, const Origin& origin) {
  return [this, target, origin](Socket& socket) -> std::unique_ptr<Session> {
    if (target.kind == Kind::display_socket)
      return open_display(socket, services_, rooms_, target.room, origin.address);
    if (target.kind == Kind::remote_socket || target.kind == Kind::stage_socket) {
      return open_console(socket, services_, rooms_, target, origin.address);
    }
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

const Refusal* Router::judge_remote(const Request& request, const std::string& address) {
  const Refusal* refusal = rooms_.judge_remote(request.target.room, request.bearer, request.body);
  if (refusal == nullptr) rooms_.find(request.target.room)->note_key_holder(address);
  return refusal == &refusal::bad_key ? &refusal::no_remote_key : refusal;
}

Polled Router::console(const Request& request, const std::string& address) {
  if (const Refusal* refusal = judge_remote(request, address)) return *refusal;
  const std::shared_ptr<Room> room = rooms_.find(request.target.room);
  if (request.target.kind != Kind::post_remote && room->hosted() == nullptr) return refusal::not_hosted;
  if (request.target.kind == Kind::post_remote_invite) return invite_to_remote(*room, request, services_);
  return poll_console(request, *room);
}

Polled Router::results(const Request& request, const std::string& address) {
  if (const Refusal* refusal = judge_remote(request, address)) return *refusal;
  std::optional<std::string> csv = rooms_.find(request.target.room)->results_csv();
  if (!csv) return refusal::no_results;
  Reply reply = fresh_reply(200, "text/csv; charset=utf-8", std::move(*csv));
  reply.headers.emplace_back("Content-Disposition", R"(attachment; filename="crowdsnake-results.csv")");
  return reply;
}

void Router::replay(const Request& request, const std::string& address, const Respond& respond) {
  if (const Refusal* refusal = judge_remote(request, address)) return respond(settle(request, address, *refusal));
  const HostedRoom* hosted = rooms_.find(request.target.room)->hosted();
  const std::shared_ptr<const Tape> tape = hosted == nullptr ? nullptr : hosted->tapes().find(request.target.id);
  if (!tape) return respond(refuse(request, refusal::no_replay));
  replays_.run([tape] { return download(*tape); }, respond);
}

Answer Router::invite(const Request& request, const Room& room) {
  std::string url = url_of(room, request, services_);
  if (request.target.team) url = team_url(url, *request.target.team);
  if (room.join_hidden() || url.size() > longest_invite) return reply_for(refusal::not_found);
  if (url != last_invite_.url) last_invite_ = {url, make_qr_code(url)};
  return json_reply(encode(last_invite_));
}

Polled Router::metrics(const Request& request) const {
  if (!services_.keys.is_host_key(request.bearer)) return refusal::no_bearer;
  return fresh_reply(200, "text/plain; version=0.0.4", prometheus_text(services_.metrics));
}

Reply Router::health() const {
  const std::optional<std::string> problem = services_.cluster->problem();
  return fresh_reply(problem ? 503 : 200, "text/plain", problem.value_or("ok") + "\n");
}

}  // namespace crowdsnake::server

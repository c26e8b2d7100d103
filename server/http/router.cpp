#include "server/http/router.hpp"

#include <algorithm>

#include "server/http/pages.hpp"
#include "server/room/sessions.hpp"
#include "shared/client/address.hpp"
#include "shared/client/qr_code.hpp"
#include "shared/protocol/vote.hpp"

namespace crowdsnake::server {
namespace {

using Kind = Target::Kind;

Request::Method method_for(Kind kind) {
  return kind == Kind::post_play || kind == Kind::daily ? Request::Method::post : Request::Method::get;
}

// The others get the same answer whether or not their room is open.
bool needs_room(Kind kind) {
  return kind == Kind::pad || kind == Kind::invite || kind == Kind::post_play || kind == Kind::player_socket ||
         kind == Kind::watcher_socket;
}

}  // namespace

Router::Router(Rooms& rooms, std::vector<std::string> trusted_proxies)
    : rooms_(rooms),
      services_(rooms.services()),
      trusted_proxies_(std::move(trusted_proxies)),
      daily_(services_.loop) {}

void Router::route(const Request& request, const Respond& respond) {
  const Target& target = request.target;
  if (target.kind == Kind::unknown) return respond(refuse(request, refusal::not_found));
  if (request.method != method_for(target.kind)) {
    Reply reply = reply_for(refusal::wrong_method);
    reply.headers.emplace_back("Allow", method_for(target.kind) == Request::Method::post ? "POST" : "GET, HEAD");
    return respond(std::move(reply));
  }
  if (target.is_socket() && !request.upgrade) return respond(refuse(request, refusal::not_upgraded));
  if (target.kind == Kind::daily) return daily_.check(request.body, respond);

  const std::string address = address_of(request);
  if (!may_be_guess(request, address)) return respond(answer(request, address));
  services_.brake.when_due(address, [this, &request, address, respond](bool due) {
    if (due && !rooms_.find(request.target.room)) services_.brake.note_miss(address);
    respond(due ? answer(request, address) : refuse(request, refusal::guessing));
  });
}

std::string Router::address_of(const Request& request) const {
  if (std::ranges::find(trusted_proxies_, request.peer) == trusted_proxies_.end()) return request.peer;
  const std::string_view list = request.forwarded_for;
  const std::string last{trimmed(list.substr(list.rfind(',') + 1))};
  return canonical_address(last).value_or(request.peer);
}

// Whoever holds a room's token, or shares an address with someone inside, has nothing left to guess.
bool Router::may_be_guess(const Request& request, const std::string& address) const {
  const Target& target = request.target;
  if (target.kind == Kind::metrics) return true;
  if (target.room.empty() || !needs_room(target.kind)) return false;
  const auto room = rooms_.find(target.room);
  return !(room && room->knows(address)) && !services_.keys.read_token(target.token, target.room);
}

Answer Router::answer(const Request& request, const std::string& address) {
  const Target& target = request.target;
  if (target.is_socket()) return open_socket(target, address);

  const auto room = rooms_.find(target.room);
  switch (target.kind) {
    case Kind::health: return fresh_reply(200, "text/plain", "ok\n");
    case Kind::metrics: return metrics(request, address);
    case Kind::room_without_slash: return Reply{.status = 302, .headers = {{"Location", target.room + "/"}}};
    case Kind::post_play: return room ? play(request, *room, address) : refuse(request, refusal::no_room);
    case Kind::invite: return room ? invite(request, *room) : refuse(request, refusal::no_room);
    default: break;
  }
  // The pad of a room that is not open says so itself, and keeps trying.
  Reply page = serve_page(request);
  if (!room && target.kind == Kind::pad && page.status == 200) page.status = refusal::no_room.http_status;
  return page;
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

OpenSession Router::open_socket(const Target& target, const std::string& address) {
  return [this, target, address](Socket& socket) -> std::unique_ptr<Session> {
    if (target.kind == Kind::display_socket) return open_display(socket, rooms_, target.room, address);
    if (target.kind == Kind::remote_socket) return open_remote(socket, rooms_, target.room, address);
    auto room = rooms_.find(target.room);
    if (!room) {
      socket.refuse(refusal::no_room);
      return nullptr;
    }
    if (target.kind == Kind::watcher_socket) return open_watcher(socket, std::move(room), address);
    return open_player(socket, std::move(room), target.token, address, target.watch);
  };
}

Answer Router::play(const Request& request, Room& room, const std::string& address) {
  const std::optional<Buttons> vote = parse_vote(request.body);
  if (!vote && !trimmed(request.body).empty()) return refuse(request, refusal::bad_vote);

  const Target& target = request.target;
  const auto outcome = room.players().post({target.token, address, target.take, vote}, Clock::now());
  if (const auto* refusal = std::get_if<Refusal>(&outcome)) return refuse(request, *refusal);

  Feed& feed = room.feed();
  std::string body = "[" + encode(std::get<Welcome>(outcome)) + "," + *feed.status().text;
  if (target.watch) {
    room.publish_tally();
    body.append(",").append(*feed.tally().text);
    if (feed.world()) body.append(",").append(*feed.world().text);
  }
  return fresh_reply(200, "application/json", std::move(body) + "]");
}

Answer Router::invite(const Request& request, const Room& room) {
  constexpr std::size_t longest_url = 600;
  std::string url = room.join_url();
  if (url.empty()) {
    const std::string own = "http://" + request.host + RoomUrl{.code = room.code()}.path();
    url = services_.join_urls.public_url(room.code()).value_or(own);
  }
  if (room.join_hidden() || url.size() > longest_url) return reply_for(refusal::not_found);
  if (url != last_invite_.url) last_invite_ = {url, make_qr_code(url)};
  return fresh_reply(200, "application/json", encode(last_invite_));
}

Answer Router::metrics(const Request& request, const std::string& address) {
  const std::string_view given = request.authorization;
  const bool bearer = given.starts_with("Bearer ") || given.starts_with("bearer ");
  if (bearer && services_.keys.is_host_key(trimmed(given.substr(given.find(' '))))) {
    return fresh_reply(200, "text/plain; version=0.0.4", prometheus_text(services_.metrics));
  }
  services_.brake.note_miss(address);
  services_.metrics.note(refusal::no_bearer);
  Reply reply = reply_for(refusal::no_bearer);
  reply.headers.emplace_back("WWW-Authenticate", "Bearer");
  return reply;
}

}  // namespace crowdsnake::server

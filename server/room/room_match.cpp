// The side of a room that faces its match: tallies go out, and worlds come in.

#include <algorithm>

#include "server/room/room.hpp"
#include "server/schedule/prefetch.hpp"
#include "shared/game/hints.hpp"
#include "shared/match/status.hpp"

namespace crowdsnake::server {
namespace {

// Whoever polls is taken for gone after this.
constexpr Duration longest_poll_gap = 2s;

bool has_scored(const World& world) {
  return world.match && std::ranges::any_of(world.match->points, [](int points) { return points > 0; });
}

}  // namespace

void Room::announce(const Honours& honours) {
  feed_.spread_status();
  if (Socket* display = controls_.display()) display->send(pack(honours));
  if (runs_match()) hosted_->set_honours(honours);
}

void Room::follow_fog(const World& world) {
  const Fog::Change change = fog_.see(world);
  if (change == Fog::Change::turned) feed_.spread_status_soon(hint_period);
  if (change != Fog::Change::renewed) return;
  roster().set_hint_salt(fog_.salt());
  feed_.spread_status();
}

void Room::clear_world() {
  fog_.clear();
  roster().set_hint_salt(std::nullopt);
  feed_.clear_world();
  scorekeeper_.lose_world();
  players_.open_teams(true);
}

// A match that runs here counts once a frame.
void Room::recount_soon() {
  if (!runs_match()) tally_timer_.after_batch();
}

const Tally& Room::count_votes() {
  publish_tally();
  return tally_;
}

void Room::publish_tally() {
  BallotBox& ballots = players_.roster().ballots();
  const Tally tally = relay_->total(ballots.count(now()));
  if (const auto expiry = ballots.next_expiry(); expiry && !runs_match()) tally_timer_.by(*expiry);
  if (tally == tally_) return;
  tally_ = tally;
  feed_.set_tally(pack(tally));
  // A match that runs here takes it along with its next world.
  if (!runs_match()) feed_.spread_tally();
  if (Socket* display = controls_.display()) display->send(feed_.tally());
}

void Room::attach_display(Socket& socket, const std::string& address) {
  keys_.note_display(address);
  // Its bots may reach other servers, or come back sooner than it does after a restart.
  if (services_.networks.network_of(address, now())) doorkeeper_.admit({address});
  doorkeeper_.keep_soon();
  hang_detector_.reset();
  publish_tally();
  controls_.attach_display(socket);
  relay_->display_changed(true);
  socket.send(feed_.tally());
}

void Room::detach_display(const Socket& socket) {
  if (!controls_.detach_display(socket)) return;
  relay_->display_changed(false);
  forget_world();
}

void Room::replace_display() {
  controls_.replace_display();
  doorkeeper_.keep_soon();
  if (hosted_) hosted_->hear_leader();
}

HostedRoom& Room::host(HostedRecord record, std::optional<OwnGame> own_game) {
  if (Socket* display = controls_.display()) {
    display->refuse(refusal::replaced);
    detach_display(*display);
  }
  Venue& venue = *this;
  hosted_ = std::make_unique<HostedRoom>(services_, venue, *relay_, code_, std::move(record), std::move(own_game));
  return *hosted_;
}

void Room::attend() {
  if (hosted_) hosted_->attend();
}

Audience Room::own_audience() {
  const Time recently = now() - longest_poll_gap;
  Audience audience{.stage = controls_.has_stage() || last_poll_.stage > recently};
  audience.host = audience.stage || controls_.has_consoles() || last_poll_.remote > recently;
  audience.anyone = audience.host || roster().people() > 0 || watchers_.size() > 0 || last_poll_.watcher > recently;
  return audience;
}

void Room::warm_up() { prefetch(bytes_of(*this)); }

void Room::match_started() {
  doorkeeper_.keep_soon();
  relay_->display_changed(true);
}

void Room::match_stopped() {
  relay_->display_changed(false);
  recount_soon();
  hang_detector_.reset();
  clear_world();
}

void Room::hear_match_wanted() {
  if (hosted_) hosted_->hear_wanted();
}

void Room::hear_tape(Tape tape) {
  if (hosted_) hosted_->hear(std::move(tape));
}

void Room::set_teams(Teams teams) {
  players_.set_teams(teams);
  relay_->teams_set(teams);
}

void Room::show(const World& world, std::string_view text) {
  if (!runs_match()) hang_detector_.note_world();
  relay_->world_shown(text);
  pace_ = world.pace;
  join_url_ = world.join_url;
  join_hidden_ = world.join_hidden;
  feed_.set_world(make_packet(Packet::Kind::world, public_text_of(world, text)), status_of(world), world.events);
  follow_fog(world);
  if (!world.events.empty()) feed_.hurry_screens();

  players_.open_teams(world.phase == Phase::lobby && !has_scored(world));
  numbers_.keep();
  scorekeeper_.see(world, tally_);
  // Records change with time, and the tally counts the good ones.
  if (world.phase == Phase::playing) recount_soon();
}

void Room::forget_world() {
  hang_detector_.reset();
  display_left_ = now();
  clear_world();
  if (hosted_) hosted_->hear_no_leader();
}

std::optional<Time> Room::without_display_since() const {
  return has_display() ? std::nullopt : std::optional{display_left_};
}

}  // namespace crowdsnake::server

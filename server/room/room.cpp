#include "server/room/room.hpp"

#include "server/room/details.hpp"

namespace crowdsnake::server {

Room::Room(Services& services, std::string code)
    : services_(services),
      code_(std::move(code)),
      remote_key_(services.keys.remote_key(code_)),
      door_(services.state, code_, unix_seconds()),
      feed_(services.loop),
      tally_timer_(services.loop, [this] { publish_tally(); }),
      hosts_(services, {.info = [this](Time now) { return info(now); }, .details = [this] { return details(); }}),
      relay_(services.cluster->relay_for(*this)),
      players_(services, code_, door_, *relay_, [this] { recount_soon(); }),
      doorkeeper_(services.loop, door_, players_, [this] { return has_display(); }),
      display_left_(Clock::now()) {}

void Room::attach_display(Socket& socket, const std::string& address) {
  publish_tally();
  hosts_.attach_display(socket, address);
  relay_->display_changed(true);
  socket.send(feed_.tally());
}

void Room::detach_display(const Socket& socket) {
  if (!hosts_.detach_display(socket)) return;
  relay_->display_changed(false);
  forget_world();
}

void Room::forget_world() {
  display_left_ = Clock::now();
  feed_.clear_world(display_left_);
}

void Room::set_teams(Teams teams) {
  players_.set_teams(teams);
  relay_->teams_set(teams);
}

void Room::attach_watcher(Socket& socket) {
  watchers_.insert(&socket);
  ++services_.metrics.watchers;
}

void Room::detach_watcher(Socket& socket) {
  watchers_.erase(&socket);
  --services_.metrics.watchers;
}

void Room::show(const World& world, std::string_view text, Time now) {
  relay_->world_shown(text);
  pace_ = world.pace;
  join_url_ = world.join_url;
  join_hidden_ = world.join_hidden;
  feed_.set_world(
      make_packet(Packet::Kind::world, std::string{text}),
      {.phase = world.phase, .mode = world.mode, .scores = world.scores(), .seconds_left = world.seconds_left}, now);
}

const Refusal* Room::obey(const Command& command, Time now) {
  if (command.concerns_door()) hosts_.inform_soon();
  if (relay_->takes(command)) return nullptr;
  if (command.concerns_door()) return doorkeeper_.obey(command, now);
  if (hosts_.display() == nullptr) return &refusal::no_display;
  hosts_.display()->send(pack(command));
  return nullptr;
}

void Room::publish_tally() {
  const Time now = Clock::now();
  BallotBox& ballots = players_.roster().ballots();
  const Tally tally = relay_->total(ballots.count(now));
  if (const auto expiry = ballots.next_expiry()) tally_timer_.by(*expiry);
  if (tally == tally_) return;
  tally_ = tally;
  feed_.set_tally(pack(tally), now);
  if (Socket* display = hosts_.display()) display->send(feed_.tally());
}

bool Room::knows(const std::string& address) {
  return address == hosts_.display_address() || players_.roster().addresses().contains(address);
}

std::optional<Time> Room::without_display_since() const {
  return has_display() ? std::nullopt : std::optional{display_left_};
}

void Room::close(const Refusal& refusal) {
  players_.expel([](const Player& /*player*/) { return true; }, refusal, Clock::now());
  hosts_.refuse_remotes(refusal);
  for (Socket* socket : watchers_) socket->refuse(refusal);
}

RoomInfo Room::info(Time now) {
  return {.code = code_.empty() ? std::nullopt : std::optional{code_},
          .remote_key = remote_key_,
          .locked = door_.is_locked(),
          .players = tally_.players(),
          .public_url = services_.join_urls.public_url(code_),
          .local_urls = services_.join_urls.local_urls(code_, now)};
}

RoomInfo::Details Room::own_details() {
  RoomInfo::Details own{.voters = tally_.voters(),
                        .watchers = static_cast<int>(watchers_.size()),
                        .removed = door_.removed_count(),
                        .pace = pace_,
                        .join_hidden = join_hidden_};
  list_players(players_.roster(), own);
  return own;
}

RoomInfo::Details Room::details() {
  RoomInfo::Details all = own_details();
  relay_->add_others(all);
  return all;
}

}  // namespace crowdsnake::server

#include "server/room/room.hpp"

#include "server/room/details.hpp"
#include "shared/client/address.hpp"

namespace crowdsnake::server {
namespace {

constexpr Duration hosts_period = 250ms;
constexpr Duration hosts_heartbeat = 9s;

}  // namespace

Room::Room(Services& services, std::string code)
    : services_(services),
      code_(std::move(code)),
      remote_key_(services.keys.remote_key(code_)),
      door_(services.state, code_, unix_seconds()),
      feed_(services.loop),
      tally_timer_(services.loop, [this] { publish_tally(); }),
      hosts_timer_(services.loop, [this] { inform_hosts(); }),
      relay_(services.cluster->relay_for(*this)),
      players_(services, code_, door_, *relay_, [this] { recount_soon(); }),
      display_left_(Clock::now()) {
  if (door_.in_use()) hosts_timer_.after(hosts_period);
}

void Room::attach_display(Socket& socket, const std::string& address) {
  publish_tally();
  if (Socket* older = std::exchange(display_, &socket)) {
    older->refuse(refusal::replaced);
  } else {
    ++services_.metrics.displays;
  }
  display_address_ = address;
  relay_->display_changed(true);
  const Time now = Clock::now();
  socket.send(pack(info(now)));
  socket.send(feed_.tally());
  hosts_timer_.by(now + hosts_period);
}

void Room::detach_display(const Socket& socket) {
  if (display_ != &socket) return;
  --services_.metrics.displays;
  display_ = nullptr;
  relay_->display_changed(false);
  forget_world();
}

void Room::yield_display() {
  if (display_ == nullptr) return;
  --services_.metrics.displays;
  std::exchange(display_, nullptr)->refuse(refusal::replaced);
}

void Room::forget_world() {
  display_left_ = Clock::now();
  feed_.clear_world(display_left_);
}

void Room::set_teams(Teams teams) {
  players_.set_teams(teams);
  relay_->teams_set(teams);
}

void Room::attach_remote(Socket& socket) {
  const Time now = Clock::now();
  remotes_.insert(&socket);
  RoomInfo room = info(now);
  room.details = details();
  socket.send(pack(room));
  hosts_timer_.by(now + hosts_period);
}

void Room::detach_remote(Socket& socket) { remotes_.erase(&socket); }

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
  if (relay_->takes(command)) return nullptr;
  if (command.concerns_door()) return work_door(command, now);
  if (display_ == nullptr) return &refusal::no_display;
  display_->send(pack(command));
  return nullptr;
}

void Room::enforce_door(Time now) {
  hosts_timer_.by(now + hosts_period);
  if (door_.removed_count() == 0 && door_.record().removed_addresses.empty()) return;
  const auto is_removed = [this](const Player& player) {
    return door_.refusal_for(player.ticket.id, player.address()) == &refusal::removed;
  };
  players_.expel(is_removed, refusal::removed, now);
}

const Refusal* Room::work_door(const Command& command, Time now) {
  hosts_timer_.after_batch();
  if (command.name == Command::Name::remove) return remove(command, now);
  if (command.name == Command::Name::lock) door_.lock(ids_for_lock(now), unix_seconds());
  if (command.name == Command::Name::unlock) door_.unlock(unix_seconds());
  if (command.name == Command::Name::readmit) door_.readmit(unix_seconds());
  return nullptr;
}

const Refusal* Room::remove(const Command& command, Time now) {
  const std::optional<std::string> address = canonical_address(command.address.value_or(""));
  const auto matches = [&](const Player& player) {
    return player.ticket.number == command.client || player.address() == address;
  };
  const std::vector<std::uint64_t> ids = players_.expel(matches, refusal::removed, now);
  if (ids.empty() && !address) return &refusal::no_player;
  door_.remove(ids, address, unix_seconds());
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
  if (display_ != nullptr) display_->send(feed_.tally());
}

bool Room::knows(const std::string& address) {
  return address == display_address_ || players_.roster().addresses().contains(address);
}

std::optional<Time> Room::without_display_since() const {
  return has_display() ? std::nullopt : std::optional{display_left_};
}

void Room::close(const Refusal& refusal) {
  players_.expel([](const Player& /*player*/) { return true; }, refusal, Clock::now());
  for (Socket* socket : remotes_) socket->refuse(refusal);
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

void Room::inform_hosts() {
  const Time now = Clock::now();
  door_.keep(has_display(), unix_seconds());
  if (display_ == nullptr && remotes_.empty()) {
    if (door_.in_use()) hosts_timer_.at(now + 5s);
    return;
  }
  hosts_timer_.at(now + hosts_period);

  RoomInfo room = info(now);
  const bool due = std::exchange(told_, room) != room || now >= tell_again_;
  if (due) tell_again_ = now + hosts_heartbeat;
  if (due && display_ != nullptr) display_->send(pack(room));
  if (remotes_.empty()) return;

  room.details = details();
  if (std::exchange(told_details_, room.details) == room.details && !due) return;
  const Packet packet = pack(room);
  for (Socket* remote : remotes_) remote->send(packet);
}

}  // namespace crowdsnake::server

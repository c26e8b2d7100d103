#include "server/room/room.hpp"

#include "server/room/details.hpp"

namespace crowdsnake::server {
namespace {

// A display that has kept up a stream of worlds, and then sends none for so long, hangs or has lost its network.
constexpr int shortest_stream = 10;
constexpr Duration longest_silence = 2s;

}  // namespace

Room::Room(Services& services, std::string code)
    : services_(services),
      code_(std::move(code)),
      door_(services.state.door_path(services.number, code_), unix_seconds()),
      feed_(services.loop),
      tally_timer_(services.loop, [this] { publish_tally(); }),
      controls_(services, {.info = [this](Time now) { return info(now); }, .details = [this] { return details(); }}),
      relay_(services.cluster->relay_for(*this)),
      players_(
          services, code_, door_, *relay_,
          [this](const std::string& address) {
            return controls_.knows(address) || door_.record().shared_addresses.contains(address);
          },
          [this] { recount_soon(); }),
      watchers_(services),
      doorkeeper_(services.loop, door_, players_, watchers_, *relay_, [this] { return has_display(); }),
      display_left_(Clock::now()),
      worlds_timer_(services.loop, [this] { check_worlds(); }) {
  follow_key_edition();
}

void Room::attach_display(Socket& socket, const std::string& address) {
  // Its bots may reach other servers, or come back sooner than it does after a restart.
  const Time now = Clock::now();
  if (services_.networks.network_of(address, now)) doorkeeper_.admit({address}, now);
  worlds_in_a_row_ = 0;
  display_hangs_ = false;
  publish_tally();
  controls_.attach_display(socket, address);
  relay_->display_changed(true);
  socket.send(feed_.tally());
}

void Room::detach_display(const Socket& socket) {
  if (!controls_.detach_display(socket)) return;
  relay_->display_changed(false);
  forget_world();
}

void Room::forget_world() {
  worlds_in_a_row_ = 0;
  display_hangs_ = false;
  display_left_ = Clock::now();
  feed_.clear_world(display_left_);
}

void Room::set_teams(Teams teams) {
  players_.set_teams(teams);
  relay_->teams_set(teams);
}

void Room::show(const World& world, std::string_view text, Time now) {
  worlds_in_a_row_ = std::min(worlds_in_a_row_ + 1, shortest_stream);
  display_hangs_ = false;
  last_world_ = now;
  worlds_timer_.by(now + longest_silence);
  relay_->world_shown(text);
  pace_ = world.pace;
  join_url_ = world.join_url;
  join_hidden_ = world.join_hidden;
  feed_.set_world(
      make_packet(Packet::Kind::world, std::string{text}),
      {.phase = world.phase, .mode = world.mode, .scores = world.scores(), .seconds_left = world.seconds_left}, now);
}

void Room::check_worlds() {
  if (Clock::now() < last_world_ + longest_silence) return worlds_timer_.at(last_world_ + longest_silence);
  const bool was_streaming = worlds_in_a_row_ == shortest_stream;
  worlds_in_a_row_ = 0;
  if (!was_streaming) return;
  forget_world();
  display_hangs_ = true;
}

Packet Room::obey(Command command, Time now) {
  const std::optional<std::int64_t> id = std::exchange(command.id, std::nullopt);
  if (const Refusal* refusal = carry_out(command, now)) {
    Error error = refusal->error();
    error.id = id;
    return pack(error);
  }
  return id ? pack(Done{*id}) : Packet{};
}

const Refusal* Room::carry_out(const Command& command, Time now) {
  using Name = Command::Name;
  // Only the display is told a renewed key, so that whoever saw the old link gains nothing by renewing it.
  const bool needs_display = command.is_for_display() || command.name == Name::renew;
  if (needs_display && (!has_display() || display_hangs_)) return &refusal::no_display;
  if (command.is_for_display()) {
    if (Socket* display = controls_.display()) {
      display->send(pack(command));
    } else {
      relay_->forward(command);
    }
    return nullptr;
  }

  controls_.inform_soon();
  if (command.name == Name::find) {
    find(command.whom.client);
    relay_->forward(command);
    return nullptr;
  }
  if (command.name == Name::admit && !command.whom.address) {
    admit_waiting(now);
    return nullptr;
  }
  const Refusal* refusal = doorkeeper_.obey(command, now);
  follow_key_edition();
  return refusal;
}

void Room::admit_waiting(Time now) {
  std::set<std::string> addresses;
  for (const auto& [address, count] : players_.waiting(now)) addresses.insert(address);
  for (const RoomInfo::Address& entry : details().addresses) {
    if (entry.waiting > 0) addresses.insert(entry.address);
  }
  doorkeeper_.admit(std::move(addresses), now);
}

void Room::hear_door(DoorRecord change, Time now) {
  doorkeeper_.hear(std::move(change), now);
  follow_key_edition();
  controls_.inform_soon();
}

void Room::follow_key_edition() {
  const std::uint64_t edition = std::max(services_.first_key_edition, door_.record().renewed_at);
  if (edition == key_edition_) return;
  key_edition_ = edition;
  remote_key_ = services_.keys.remote_key(code_, edition);
  screen_key_ = services_.keys.screen_key(code_, edition);
  controls_.forget_key_holders();
}

Watchers::Claim Room::claim_of(const std::string& address, const std::string& screen_name, Time now) {
  using Claim = Watchers::Claim;
  if (is_screen_key(screen_name)) return Claim::screen_key;
  const bool at_host = controls_.knows(address) || services_.networks.is_own(address, now);
  if (screen_name.empty()) return at_host ? Claim::at_host : Claim::none;
  return at_host ? Claim::page_at_host : Claim::page;
}

void Room::publish_tally() {
  const Time now = Clock::now();
  BallotBox& ballots = players_.roster().ballots();
  const Tally tally = relay_->total(ballots.count(now));
  if (const auto expiry = ballots.next_expiry()) tally_timer_.by(*expiry);
  if (tally == tally_) return;
  tally_ = tally;
  feed_.set_tally(pack(tally), now);
  if (Socket* display = controls_.display()) display->send(feed_.tally());
}

bool Room::knows(const std::string& address) {
  return controls_.knows(address) || players_.roster().addresses().contains(address);
}

std::optional<Time> Room::without_display_since() const {
  return has_display() ? std::nullopt : std::optional{display_left_};
}

void Room::close(const Refusal& refusal) {
  players_.expel([](const Player& /*player*/) { return true; }, refusal, Clock::now());
  controls_.refuse_remotes(refusal);
  watchers_.expel_all(refusal);
  door_.lapse(unix_seconds());
}

RoomInfo Room::info(Time now) {
  return {.code = code_.empty() ? std::nullopt : std::optional{code_},
          .remote_key = remote_key_,
          .locked = door_.is_locked(),
          .players = tally_.players(),
          .public_url = services_.join_urls.public_url(code_),
          .local_urls = services_.join_urls.local_urls(code_, now),
          .waiting = own_waiting(now) + relay_->waiting_elsewhere(),
          .screen_key = screen_key_};
}

int Room::own_waiting(Time now) {
  int waiting = 0;
  for (const auto& [address, count] : players_.waiting(now)) waiting += count;
  return waiting;
}

RoomInfo::Details Room::own_details() {
  RoomInfo::Details own{.voters = tally_.voters(),
                        .watchers = watchers_.size(),
                        .pace = pace_,
                        .join_hidden = join_hidden_,
                        .find = find_};
  list_players(players_.roster(), own);
  own.addresses = list_addresses(players_.roster().addresses(), watchers_.addresses(), players_.waiting(Clock::now()));
  own.problem = door_.problem();
  return own;
}

RoomInfo::Details Room::details() {
  RoomInfo::Details all = own_details();
  relay_->add_others(all);
  all.removed = door_.removed_count();
  all.removals = list_removals(door_.record());
  return all;
}

}  // namespace crowdsnake::server

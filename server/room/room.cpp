#include "server/room/room.hpp"

#include <algorithm>

#include "server/room/details.hpp"
#include "server/schedule/prefetch.hpp"
#include "shared/match/status.hpp"

namespace crowdsnake::server {
namespace {

// Whoever polls is taken for gone after this.
constexpr Duration longest_poll_gap = 2s;

bool has_scored(const World& world) {
  return world.match && std::ranges::any_of(world.match->points, [](int points) { return points > 0; });
}

}  // namespace

Room::Room(Services& services, std::string code, std::function<void()> closing)
    : services_(services),
      code_(std::move(code)),
      closing_(std::move(closing)),
      door_(services.state.door_path(services.number, code_), services.scheduler.since_1970() / 1s),
      keys_(services.keys, code_, std::max(services.first_key_edition, door_.record().renewed_at)),
      feed_(services.scheduler, services.metrics),
      tally_timer_(services.scheduler, [this] { publish_tally(); }),
      controls_(services, feed_, {.info = [this] { return info(); }, .details = [this] { return details(); }}),
      relay_(services.cluster->relay_for(code_, *this)),
      numbers_(services, code_),
      players_(
          services, code_, door_, *relay_, relay_->shared_numbers() != nullptr ? *relay_->shared_numbers() : numbers_,
          [this](const std::string& address) {
            return keys_.is_at_host(address) || door_.record().shared_addresses.contains(address);
          },
          [this] { recount_soon(); }),
      scorekeeper_(services, code_, players_.roster(), door_, *relay_,
                   {.say_changed =
                        [this](const Player& player) {
                          if (player.socket != nullptr) player.socket->send(status_for(player, feed_.status()));
                          recount_soon();
                        },
                    .ranked = [this](const Honours& honours) { announce(honours); }}),
      watchers_(services, door_),
      doorkeeper_(services.scheduler, door_, players_, watchers_, *relay_, [this] { return has_display(); }),
      hang_detector_(services.scheduler, [this] { clear_world(); }),
      display_left_(now()) {}

std::optional<Room::Seat> Room::attach_player(Socket& socket, std::string_view token, const Origin& origin,
                                              bool watches, std::optional<int> team) {
  attend();
  const Player* player = players_.connect(socket, token, origin, team);
  if (player == nullptr) return std::nullopt;
  socket.admit({.watches = watches});
  if (watches) publish_tally();
  // Its subscription sends the status.
  socket.expect_two();
  players_.welcome(*player);
  return Seat{player->seat, player->ticket.id};
}

void Room::detach_player(const Seat& seat, const Socket& socket, bool keeps_place) {
  players_.disconnect(seat.id, socket, keeps_place);
}

void Room::send_status(const Seat& seat, Socket& socket, const Packet& status, std::uint32_t& report_edition) {
  const Player* player = roster().at(seat.ballot);
  if (player == nullptr || player->socket != &socket) return;
  const bool may_have_news = report_edition != scorekeeper_.edition();
  const std::optional<Report> report = may_have_news ? scorekeeper_.report_for(*player) : std::nullopt;
  if (report) socket.expect_two();
  socket.send(status_for(*player, status));
  if (!report) return;
  report_edition = scorekeeper_.edition();
  socket.send(pack(*report));
}

Packet Room::status_for(const Player& player, const Packet& status) const {
  const int points = scorekeeper_.points_of(player);
  const Say say = players_.roster().ballots().say_of(player.seat);
  if (feed_.phase() == Phase::waiting || (points == 0 && say == Say::counts)) return status;
  return make_packet(Packet::Kind::status, personalise(*status.text, points, say));
}

std::variant<Room::Posted, Refusal> Room::post(const Players::Post& post) {
  attend();
  const auto outcome = players_.post(post);
  if (const auto* refusal = std::get_if<Refusal>(&outcome)) return *refusal;
  const auto& [welcome, player] = std::get<Players::Posted>(outcome);
  if (player == nullptr) return Posted{pack(welcome), feed_.status()};
  const std::optional<Report> report = scorekeeper_.report_for(*player);
  return Posted{pack(welcome), status_for(*player, feed_.status()), report ? pack(*report) : Packet{}};
}

std::optional<std::string> Room::results_csv() {
  const Ledger& ledger = scorekeeper_.ledger();
  return ledger.ranked() == 0 ? std::nullopt : std::optional{ledger.csv()};
}

void Room::announce(const Honours& honours) {
  feed_.spread_status();
  if (Socket* display = controls_.display()) display->send(pack(honours));
  if (runs_match()) hosted_->set_honours(honours);
}

void Room::clear_world() {
  feed_.clear_world();
  scorekeeper_.lose_world();
  players_.open_teams(true);
}

std::optional<Feed::Board> Room::attach_watcher(Socket& socket, const Origin& origin, const std::string& screen_name) {
  attend();
  return watchers_.attach(socket, origin, claim_of(origin.address, screen_name), screen_name);
}

bool Room::may_watch(const std::string& address, const std::string& screen_name) {
  return !watchers_.is_removed(address, claim_of(address, screen_name));
}

Watchers::Claim Room::claim_of(const std::string& address, const std::string& screen_name) {
  using Claim = Watchers::Claim;
  if (keys_.is_screen_key(screen_name)) return Claim::screen_key;
  const bool at_host = keys_.is_at_host(address) || services_.networks.is_own(address, now());
  if (screen_name.empty()) return at_host ? Claim::at_host : Claim::none;
  return at_host ? Claim::page_at_host : Claim::page;
}

Room::Latest Room::latest(bool with_board) {
  if (!with_board) return {feed_.status()};
  // The feed's tally may be a batch behind.
  publish_tally();
  return {feed_.status(), feed_.tally(), feed_.world()};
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
  feed_.set_world(make_packet(Packet::Kind::world, std::string{text}), status_of(world));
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

void Room::attach_console(Socket& socket, Console console) {
  attend();
  publish_tally();
  controls_.attach(socket, console);
}

void Room::note_poll(std::optional<Console> console) {
  if (!console) {
    last_poll_.watcher = now();
  } else if (console->is_stage) {
    last_poll_.stage = now();
  } else {
    last_poll_.remote = now();
  }
  attend();
}

Packet Room::obey(Command command) {
  const std::optional<std::int64_t> id = command.id;
  command.id.reset();
  if (const Refusal* refusal = carry_out(command)) {
    Error error = refusal->error();
    error.id = id;
    return pack(error);
  }
  return id ? pack(Done{*id}) : Packet{};
}

const Refusal* Room::carry_out(const Command& command) {
  using Name = Command::Name;
  if (command.name == Name::address) {
    if (hosted_) hosted_->note_stage_url(command.value);
    return nullptr;
  }
  // Only the display or the owner is told a renewed key, so whoever saw the old link gains nothing by renewing it.
  const bool needs_display = command.is_for_display() || command.name == Name::renew;
  if (needs_display && (!has_display() || hang_detector_.hangs())) return &refusal::no_display;
  if (command.is_for_display()) return pass_to_match(command);

  controls_.inform_soon();
  if (hosted_) hosted_->follow_room_soon();
  if (command.name == Name::close) {
    if (!is_hosted_by_all()) return &refusal::stays_open;
    hosted_->give_up();
    closing_();
    return nullptr;
  }
  if (command.name == Name::find) {
    find(command.whom.client);
    relay_->forward(command);
    return nullptr;
  }
  if (command.name == Name::move) {
    const bool is_here = players_.move(command.whom.client.value_or(0), command.team.value_or(0));
    if (!is_here) relay_->forward(command);
    return is_here || relay_->has_peers() ? nullptr : &refusal::no_player;
  }
  if (command.name == Name::remove || command.name == Name::readmit) scorekeeper_.rank_soon();
  if (command.name == Name::admit && !command.whom.address) {
    admit_waiting();
    return nullptr;
  }
  const Refusal* refusal = doorkeeper_.obey(command);
  keys_.renew(door_.record().renewed_at);
  return refusal;
}

const Refusal* Room::pass_to_match(const Command& command) {
  if (Socket* display = controls_.display()) {
    display->send(pack(command));
    return nullptr;
  }
  if (runs_match()) {
    if (command.name != Command::Name::press) controls_.inform_soon();
    return hosted_->obey(command);
  }
  relay_->forward(command);
  return nullptr;
}

void Room::admit_waiting() {
  std::set<std::string> addresses;
  for (const auto& [address, count] : players_.waiting()) addresses.insert(address);
  for (const RoomInfo::Address& entry : details().addresses) {
    if (entry.waiting > 0) addresses.insert(entry.address);
  }
  doorkeeper_.admit(std::move(addresses));
}

void Room::hear_door(DoorRecord change) {
  if (!change.removals.empty()) scorekeeper_.rank_soon();
  doorkeeper_.hear(std::move(change));
  keys_.renew(door_.record().renewed_at);
  controls_.inform_soon();
  if (hosted_) hosted_->follow_room_soon();
}

void Room::renew_keys() {
  doorkeeper_.obey({Command::Name::renew});
  keys_.renew(door_.record().renewed_at);
}

bool Room::knows(const std::string& address) {
  return keys_.is_at_host(address) || players_.roster().players_at(address) > 0;
}

std::optional<Time> Room::without_display_since() const {
  return has_display() ? std::nullopt : std::optional{display_left_};
}

void Room::close(const Refusal& refusal) {
  if (hosted_) hosted_->close();
  players_.expel([](const Player& /*player*/) { return true; }, refusal);
  controls_.refuse_all(refusal);
  watchers_.expel_all(refusal);
  numbers_.erase();
  scorekeeper_.erase();
  const std::int64_t second = services_.scheduler.since_1970() / 1s;
  if (hosted_) return door_.erase(second);
  door_.lapse(second);
}

RoomInfo Room::info() {
  return {.code = code_.empty() ? std::nullopt : std::optional{code_},
          .remote_key = keys_.remote_key(),
          .locked = door_.is_locked(),
          .players = tally_.players(),
          .public_url = services_.join_urls.public_url(code_),
          .local_urls = services_.join_urls.local_urls(code_, now()),
          .waiting = relay_->all_waiting(own_waiting()),
          .screen_key = keys_.screen_key(),
          .hosted = hosted_ ? std::optional{hosted_->info()} : std::nullopt};
}

int Room::own_waiting() {
  int waiting = 0;
  for (const auto& [address, count] : players_.waiting()) waiting += count;
  return waiting;
}

RoomInfo::Details Room::own_details() {
  RoomInfo::Details own{.voters = tally_.voters(),
                        .watchers = watchers_.size(),
                        .pace = pace_,
                        .join_hidden = join_hidden_,
                        .find = find_};
  list_players(players_.roster(), own);
  own.addresses = list_addresses(players_.roster().addresses(), watchers_.addresses(), players_.waiting());
  own.problem = door_.problem();
  return own;
}

RoomInfo::Details Room::details() {
  RoomInfo::Details all = relay_->all_details(own_details());
  all.removed = door_.removed_count();
  all.results = static_cast<int>(scorekeeper_.record().lines.size());
  all.removals = list_removals(door_.record());
  return all;
}

}  // namespace crowdsnake::server

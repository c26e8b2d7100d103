// The side of a room that faces its host: commands, and what remotes and stages are told.

#include "server/room/details.hpp"
#include "server/room/room.hpp"

namespace crowdsnake::server {

std::optional<std::string> Room::results_csv() {
  const Ledger& ledger = scorekeeper_.ledger();
  return ledger.ranked() == 0 ? std::nullopt : std::optional{ledger.csv()};
}

void Room::attach_console(Socket& socket, Console console) {
  attend();
  publish_tally();
  controls_.attach(socket, console);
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
  if (command.name == Name::chat && !(hosted_ && services_.chat)) return &refusal::no_chat;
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

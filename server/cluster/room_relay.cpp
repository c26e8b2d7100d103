#include "server/cluster/room_relay.hpp"

#include <algorithm>

#include "server/room/details.hpp"

namespace crowdsnake::server::cluster {
namespace {

using Kind = Note::Kind;

constexpr Duration beat_period = 300ms;
constexpr Duration silence_limit = 1400ms;

// The host gets about 4,000 counts a second at most, from up to 400 servers.
Duration counts_period(std::uint64_t servers) {
  return 250us * std::clamp<std::int64_t>(static_cast<std::int64_t>(servers), 12, 400);
}

RoomInfo room_in(const Note& note) {
  const Message message = decode(note.body);
  const auto* room = std::get_if<RoomInfo>(&message);
  return room == nullptr ? RoomInfo{} : *room;
}

}  // namespace

RoomRelay::RoomRelay(Bus& bus, Numbers& numbers, Room& room)
    : bus_(bus),
      numbers_(numbers),
      room_(room),
      moves_(bus, room),
      door_(bus, room),
      counts_timer_(room.services().loop, [this] { send_counts(); }),
      beat_timer_(room.services().loop, [this] { beat(); }),
      start_timer_(room.services().loop, [this] { door_.exchange(); }) {
  start_timer_.after_batch();
}

Tally RoomRelay::total(const Tally& own) {
  if (std::exchange(own_, own) != own && host_) {
    Clock::now() >= counts_allowed_ ? send_counts() : counts_timer_.by(counts_allowed_);
  }
  if (host_) return host_->total.value_or(own);
  total_ = own;
  for (const auto& [id, member] : members_) total_ = total_ + member.counts;
  total_.team_count = own.team_count;
  return total_;
}

void RoomRelay::add_others(RoomInfo::Details& details) {
  if (host_ && host_->details) details = *host_->details;
  for (const auto& [id, member] : members_) add_details(details, member.details);
}

int RoomRelay::waiting_elsewhere() const {
  int waiting = host_ ? host_->waiting_elsewhere : 0;
  for (const auto& [id, member] : members_) waiting += member.waiting;
  return waiting;
}

void RoomRelay::display_changed(bool present) {
  hosting_since_ = present ? std::max<Stamp>(unix_microseconds(), host_ ? host_->since + 1 : 0) : 0;
  host_.reset();
  teams_ = 0;
  if (!present) members_.clear();
  room_.recount_soon();
  announce_hosting();
  beat_timer_.after(beat_period);
}

void RoomRelay::teams_set(Teams teams) {
  teams_ = teams.count;
  send(Kind::teams, {static_cast<std::uint64_t>(teams.count), teams.balance ? 1U : 0U});
}

void RoomRelay::world_shown(std::string_view text) {
  if (hosting_since_ == 0) return;
  if (total_ != sent_total_) send_total();
  send(Kind::world, {}, std::string{text});
}

void RoomRelay::forward(const Command& command) {
  send(Kind::command, {}, encode(command), command.is_for_display() && host_ ? host_->id : Bus::everyone);
}

void RoomRelay::hear(const Note& note) {
  switch (note.kind) {
    case Kind::host: return hear_host(note);
    case Kind::returned: return moves_.hear_returned(note);
    case Kind::held: return moves_.hear_held(note);
    case Kind::door_ask:
      // One answer is enough, and the host's is the best.
      if (!host_ || note.sender == host_->id) door_.answer(note.sender);
      return;
    case Kind::door: return door_.hear(note);
    case Kind::command: return hear_command(note);
    default: break;
  }
  if (hosting_since_ != 0) return hear_as_host(note);
  if (host_ && host_->id == note.sender) hear_from_host(note);
}

void RoomRelay::catch_up() {
  door_.exchange();
  moves_.announce_everyone();
}

void RoomRelay::hear_command(const Note& note) {
  const Message message = decode(note.body);
  const auto* command = std::get_if<Command>(&message);
  if (command == nullptr) return;
  if (command->name == Command::Name::find) room_.find(command->whom.client);
  if (command->is_for_display() && hosting_since_ != 0) room_.obey(*command, Clock::now());
}

void RoomRelay::hear_as_host(const Note& note) {
  if (note.kind == Kind::counts) {
    Member& member = members_[note.sender];
    if (note.number(0) <= member.sequence) return;
    member.sequence = note.number(0);
    member.counts = tally_in(note, 1);
    member.heard = Clock::now();
    room_.recount_soon();
  } else if (note.kind == Kind::details && members_.contains(note.sender)) {
    const RoomInfo room = room_in(note);
    members_[note.sender].details = room.details.value_or(RoomInfo::Details{});
    members_[note.sender].waiting = room.waiting;
  }
}

void RoomRelay::hear_from_host(const Note& note) {
  if (note.kind == Kind::total) {
    host_->total = tally_in(note, 0);
    room_.recount_soon();
  } else if (note.kind == Kind::teams) {
    room_.players().set_teams({note.number(0) == 2 ? 2 : 1, note.number(1) == 1});
  } else if (note.kind == Kind::world) {
    const Message message = decode(note.body);
    if (const auto* world = std::get_if<World>(&message)) room_.show(*world, note.body, Clock::now());
  }
}

void RoomRelay::hear_host(const Note& note) {
  const std::uint64_t since = note.number(0);
  const bool known = host_ && host_->id == note.sender;
  if (since == 0) return known ? lose_host() : void();
  if (!known) {
    // Of two displays the newer wins.
    if (since <= std::max(hosting_since_, host_ ? host_->since : 0)) return;
    hosting_since_ = 0;
    members_.clear();
    host_ = Host{.id = note.sender};
    room_.controls().replace_display();
    send_counts();
    beat_timer_.by(Clock::now() + beat_period);
  }
  host_->since = since;
  host_->servers = note.number(2);
  const RoomInfo room = room_in(note);
  host_->details = room.details;
  host_->waiting_elsewhere = std::max(room.waiting - room_.own_waiting(Clock::now()), 0);
  if (room.details) room_.find(room.details->find);
  host_->heard = Clock::now();
  if (note.number(1) != 0) room_.players().set_teams({note.number(1) == 2 ? 2 : 1});
  if (note.number(3) != door_.digest()) door_.exchange(note.sender);
}

void RoomRelay::lose_host() {
  host_.reset();
  room_.forget_world();
  room_.recount_soon();
}

void RoomRelay::beat() {
  const Time now = Clock::now();
  if (host_ && now - host_->heard > silence_limit) lose_host();
  if (host_) {
    send_counts();
    send(Kind::details, {}, encode(RoomInfo{.waiting = room_.own_waiting(now), .details = room_.own_details()}),
         host_->id);
  } else if (hosting_since_ != 0) {
    std::erase_if(members_, [now](const auto& entry) { return now - entry.second.heard > silence_limit; });
    room_.publish_tally();
    announce_hosting();
  } else {
    return;
  }
  beat_timer_.at(now + beat_period);
}

void RoomRelay::announce_hosting() {
  send(Kind::host, {hosting_since_, static_cast<std::uint64_t>(teams_), members_.size(), door_.digest()},
       encode(RoomInfo{.waiting = room_.own_waiting(Clock::now()) + waiting_elsewhere(), .details = room_.details()}));
  send_total();
}

void RoomRelay::send_counts() {
  if (!host_) return;
  std::vector<std::uint64_t> numbers{++sequence_};
  append_tally(own_, numbers);
  send(Kind::counts, std::move(numbers), {}, host_->id);
  counts_allowed_ = Clock::now() + counts_period(host_->servers);
}

void RoomRelay::send_total() {
  std::vector<std::uint64_t> numbers;
  append_tally(sent_total_ = total_, numbers);
  send(Kind::total, std::move(numbers));
}

void RoomRelay::send(Note::Kind kind, std::vector<std::uint64_t> numbers, std::string body, std::uint64_t to) {
  bus_.send({.kind = kind, .room = room_.code(), .numbers = std::move(numbers), .body = std::move(body)}, to);
}

}  // namespace crowdsnake::server::cluster

#include "server/cluster/room_relay.hpp"

#include <algorithm>

#include "server/room/details.hpp"

namespace crowdsnake::server::cluster {
namespace {

constexpr Duration beat_period = 300ms;
constexpr Duration silence_limit = 1400ms;

// NATS takes a megabyte at most.
constexpr std::size_t lines_per_note = 4000;

// The leader gets about 4,000 counts a second at most, from up to 400 members.
Duration counts_period(int members) { return 250us * std::clamp(members, 12, 400); }

}  // namespace

RoomRelay::RoomRelay(Scheduler& scheduler, Bus& bus, Numbers& numbers, Directory& directory, std::string code,
                     LocalRoom& room)
    : scheduler_(scheduler),
      bus_(bus, code),
      numbers_(numbers),
      directory_(directory),
      code_(std::move(code)),
      room_(room),
      moves_(scheduler, bus_, room),
      door_(bus_, room),
      counts_timer_(scheduler, [this] { send_counts(); }),
      beat_timer_(scheduler, [this] { beat(); }),
      start_timer_(scheduler, [this] { door_.exchange(); }) {
  directory_[code_] = this;
  start_timer_.after_batch();
}

RoomRelay::~RoomRelay() {
  const auto entry = directory_.find(code_);
  if (entry != directory_.end() && entry->second == this) directory_.erase(entry);
}

Tally RoomRelay::total(const Tally& own) {
  const bool changed = own != own_;
  own_ = own;
  if (!leader_) {
    total_ = own;
    for (const auto& [id, member] : members_) total_ += member.counts.tally;
    total_.team_count = own.team_count;
    return total_;
  }
  if (changed && scheduler_.now() >= counts_allowed_) {
    send_counts();
  } else if (changed) {
    counts_timer_.by(counts_allowed_);
  }
  return leader_->total.value_or(own);
}

RoomInfo::Details RoomRelay::all_details(RoomInfo::Details own) {
  if (leader_) return leader_->said.crowd.details;
  for (const auto& [id, member] : members_) add_details(own, member.crowd.details);
  return own;
}

int RoomRelay::all_waiting(int own) const {
  if (leader_) return leader_->said.crowd.waiting;
  for (const auto& [id, member] : members_) own += member.crowd.waiting;
  return own;
}

Audience RoomRelay::audience_elsewhere() const {
  Audience audience;
  for (const auto& [id, member] : members_) audience += member.crowd.audience;
  return audience;
}

void RoomRelay::display_changed(bool present) {
  const Stamp earliest = leader_ ? leader_->said.since + 1 : 0;
  leader_.reset();
  teams_.reset();
  room_.recount_soon();
  if (present) {
    leading_since_ = std::max<Stamp>(scheduler_.since_1970().count(), earliest);
    announce_leading(*leading_since_);
    beat_timer_.after(beat_period);
  } else {
    leading_since_.reset();
    members_.clear();
    bus_.send(note::Resigned{});
  }
}

void RoomRelay::teams_set(Teams teams) {
  teams_ = teams.count;
  bus_.send(note::TeamsSet{teams});
}

void RoomRelay::world_shown(std::string_view text) {
  if (!leading_since_) return;
  if (total_ != sent_total_) send_total();
  bus_.send(note::Shown{std::string{text}});
}

void RoomRelay::forward(const Command& command) {
  bus_.send(note::Order{command}, command.is_for_display() && leader_ ? leader_->id : Bus::everyone);
}

void RoomRelay::hear(const Note& note) {
  std::visit([this, &note](const auto& body) { this->hear(body, note.sender); }, note.body);
}

void RoomRelay::catch_up() {
  door_.exchange();
  moves_.announce_everyone();
  send_ledger(room_.ledger(), Bus::everyone);
}

void RoomRelay::hear(const note::Counts& counts, std::uint64_t sender) {
  if (!leading_since_) return;
  Member& member = members_[sender];
  if (counts.sequence <= member.counts.sequence) return;
  member.counts = counts;
  member.heard = scheduler_.now();
  room_.recount_soon();
}

void RoomRelay::hear(const note::Crowd& crowd, std::uint64_t sender) {
  if (const auto member = members_.find(sender); member != members_.end()) member->second.crowd = crowd;
}

// Of two displays the newer wins, since its host has just started it. Of two hosted matches the older does, since the
// newer was started only for want of news.
bool RoomRelay::outranks(const note::Leading& leading) const {
  const std::optional<Stamp> since = leader_ ? leader_->said.since : leading_since_;
  if (!since) return true;
  return leading.hosted ? leading.since <= *since : leading.since > *since;
}

void RoomRelay::hear(const note::Leading& leading, std::uint64_t sender) {
  const bool is_new = !is_leader(sender);
  if (is_new) {
    if (!outranks(leading)) return;
    leading_since_.reset();
    members_.clear();
    leader_ = Leader{.id = sender};
    room_.replace_display();
    beat_timer_.by(scheduler_.now() + beat_period);
  }
  leader_->said = leading;
  leader_->heard = scheduler_.now();
  if (is_new) report();
  room_.find(leading.crowd.details.find);
  if (leading.teams) room_.local_players().set_teams({*leading.teams});
  if (leading.door_digest != door_.digest()) door_.exchange(sender);
}

void RoomRelay::hear(const note::Resigned& /*resigned*/, std::uint64_t sender) {
  if (is_leader(sender)) lose_leader();
}

void RoomRelay::hear(const note::Total& total, std::uint64_t sender) {
  if (!is_leader(sender)) return;
  leader_->total = total.tally;
  room_.recount_soon();
}

void RoomRelay::hear(const note::Shown& shown, std::uint64_t sender) {
  if (!is_leader(sender)) return;
  const Message message = decode(shown.world);
  if (const auto* world = std::get_if<World>(&message)) room_.show(*world, shown.world);
}

void RoomRelay::hear(const note::TeamsSet& set, std::uint64_t sender) {
  if (is_leader(sender)) room_.local_players().set_teams(set.teams);
}

void RoomRelay::hear(const note::Order& order, std::uint64_t /*sender*/) {
  if (order.command.name == Command::Name::find) room_.find(order.command.whom.client);
  if (order.command.name == Command::Name::move) {
    room_.move(order.command.whom.client.value_or(0), order.command.team.value_or(0));
  }
  if (order.command.is_for_display() && leading_since_) room_.obey(order.command);
}

void RoomRelay::hear(const note::DoorWanted& /*wanted*/, std::uint64_t sender) {
  // One answer is enough, and the leader's is the best.
  if (!leader_ || is_leader(sender)) door_.answer(sender);
}

void RoomRelay::hear(const note::LedgerWanted& /*wanted*/, std::uint64_t sender) {
  if (!leader_ || is_leader(sender)) send_ledger(room_.ledger(), sender);
}

void RoomRelay::round_entered(const LedgerRecord& part) { send_ledger(part, Bus::everyone); }

void RoomRelay::send_ledger(const LedgerRecord& ledger, std::uint64_t to) {
  for (std::span rest{ledger.lines}; !rest.empty();) {
    const std::span lines = rest.first(std::min(rest.size(), lines_per_note));
    rest = rest.subspan(lines.size());
    bus_.send(note::LedgerPart{{ledger.match, ledger.round, ledger.team_points, {lines.begin(), lines.end()}}}, to);
  }
}

void RoomRelay::lose_leader() {
  leader_.reset();
  room_.forget_world();
  room_.recount_soon();
}

void RoomRelay::beat() {
  const Time now = scheduler_.now();
  if (leader_ && now - leader_->heard > silence_limit) lose_leader();
  if (leader_) {
    report();
  } else if (leading_since_) {
    std::erase_if(members_, [now](const auto& entry) { return now - entry.second.heard > silence_limit; });
    total(own_);
    room_.recount_soon();
    announce_leading(*leading_since_);
  } else {
    return;
  }
  beat_timer_.at(now + beat_period);
}

void RoomRelay::announce_leading(Stamp since) {
  bus_.send(note::Leading{.since = since,
                          .teams = teams_,
                          .members = static_cast<int>(members_.size()),
                          .door_digest = door_.digest(),
                          .crowd = {all_waiting(room_.own_waiting()), all_details(room_.own_details())},
                          .hosted = room_.is_hosted_by_all()});
  send_total();
}

void RoomRelay::report() {
  if (!leader_) return;
  send_counts();
  bus_.send(own_crowd(), leader_->id);
}

void RoomRelay::send_counts() {
  if (!leader_) return;
  ++sequence_;
  bus_.send(note::Counts{sequence_, own_}, leader_->id);
  counts_allowed_ = scheduler_.now() + counts_period(leader_->said.members);
}

void RoomRelay::send_total() {
  sent_total_ = total_;
  bus_.send(note::Total{total_});
}

}  // namespace crowdsnake::server::cluster

#include "server/room/doorkeeper.hpp"

#include <utility>

#include "server/room/door_record.hpp"
#include "shared/net/address.hpp"

namespace crowdsnake::server {
namespace {

// Many servers may each add their part of a change at once, so those are saved together.
constexpr Duration save_delay = 250ms;

}  // namespace

Doorkeeper::Doorkeeper(Scheduler& scheduler, Door& door, Players& players, Watchers& watchers, Relay& relay,
                       std::function<bool()> has_display)
    : scheduler_(scheduler),
      door_(door),
      players_(players),
      watchers_(watchers),
      relay_(relay),
      has_display_(std::move(has_display)),
      timer_(scheduler, [this] { keep(); }) {
  if (door_.can_lapse()) timer_.after(save_delay);
}

const Refusal* Doorkeeper::obey(const Command& command) {
  using Name = Command::Name;
  if (command.name == Name::remove) return remove(command.whom);
  if (command.name == Name::readmit) return readmit(command.removal);
  if (command.name == Name::unlock) commit({.unlocked_at = next_stamp()});
  if (command.name == Name::renew) commit({.renewed_at = next_stamp()});
  if (command.name == Name::lock && !door_.is_locked()) commit(own_part_of({.locked_at = next_stamp()}));
  if (command.name == Name::admit) {
    const auto address = canonical_address(command.whom.address.value_or(""));
    if (!address) return &refusal::no_player;
    admit({*address});
  }
  return nullptr;
}

void Doorkeeper::admit(std::set<std::string> addresses) {
  std::erase_if(addresses,
                [this](const std::string& address) { return door_.record().shared_addresses.contains(address); });
  if (!addresses.empty()) commit({.shared_addresses = std::move(addresses)});
}

void Doorkeeper::hear(DoorRecord change) {
  const DoorRecord own_part = own_part_of(change);
  if (own_part != DoorRecord{}) relay_.door_changed(own_part);
  merge(change, own_part);
  apply(std::move(change));
}

const Refusal* Doorkeeper::remove(Whom whom) {
  whom.address = canonical_address(whom.address.value_or(""));
  const DoorRecord::Removal removal = own_part_of(whom);
  if (removal.ids.empty() && !whom.address && !relay_.has_peers()) return &refusal::no_player;
  commit({.removals = {{next_stamp(), removal}}});
  return nullptr;
}

const Refusal* Doorkeeper::readmit(std::optional<std::int64_t> which) {
  DoorRecord change{.locked_at = door_.record().locked_at};
  for (const auto& [stamp, removal] : door_.record().removals) {
    if (removal.undone || (which && std::cmp_not_equal(stamp, *which))) continue;
    change.removals[stamp].undone = true;
    change.admitted.insert(removal.ids.begin(), removal.ids.end());
  }
  if (which && change.removals.empty()) return &refusal::no_removal;
  commit(std::move(change));
  return nullptr;
}

// Whom a lock or a removal that is new to this server admits or removes here.
DoorRecord Doorkeeper::own_part_of(const DoorRecord& change) {
  const DoorRecord& known = door_.record();
  DoorRecord part;
  if (change.is_locked() && change.locked_at > std::max(known.locked_at, known.unlocked_at)) {
    part = own_part_of_lock(change.locked_at);
  }
  for (const auto& [stamp, removal] : change.removals) {
    if (removal.undone || known.removals.contains(stamp)) continue;
    DoorRecord::Removal own = own_part_of(removal.whom);
    if (!own.ids.empty() || !own.unadmitted.empty()) part.removals[stamp] = std::move(own);
  }
  return part;
}

DoorRecord Doorkeeper::own_part_of_lock(Stamp locked_at) {
  DoorRecord lock{.locked_at = locked_at};
  players_.roster().judge_for_lock(scheduler_.now(), [&](const Ticket& ticket, bool may_return) {
    if (may_return) lock.epochs.insert(ticket.epoch);
    if (may_return == door_.vouches_for(ticket, locked_at)) return;
    (may_return ? lock.admitted : lock.unadmitted).insert(ticket.id);
  });
  return lock;
}

DoorRecord::Removal Doorkeeper::own_part_of(const Whom& whom) {
  const auto is_in_group = [&](const std::string& address, const Wave& wave) {
    return address == whom.address || wave.id == whom.wave;
  };
  Roster& roster = players_.roster();
  DoorRecord::Removal removal{.whom = whom};
  std::map<std::string, int> removed_at;
  for (const auto& [id, player] : roster.players()) {
    const bool rests = whom.resting && roster.ballots().record_of(player.seat).verdict == Record::Verdict::poor;
    if (!rests && player.ticket.number != whom.client && !is_in_group(*player.address, *player.wave)) continue;
    removal.ids.insert(id);
    ++removed_at[*player.address];
  }
  // Leaving for a moment is no way to dodge the host.
  for (const Leaver& leaver : roster.leavers().all()) {
    if (leaver.ticket.number != whom.client) continue;
    removal.ids.insert(leaver.ticket.id);
    removed_at.try_emplace(leaver.address);
  }

  removal.unadmitted =
      roster.leavers().forget_if([&](const Leaver& leaver) { return is_in_group(leaver.address, *leaver.wave); });
  for (const auto& [address, removed] : removed_at) {
    removal.unadmitted.merge(roster.leavers().forget_collected(address, roster.players_at(address) - removed));
  }
  return removal;
}

void Doorkeeper::commit(DoorRecord change) {
  relay_.door_changed(change);
  apply(std::move(change));
  door_.save(scheduler_.since_1970() / 1s);
}

void Doorkeeper::apply(DoorRecord change) {
  const bool removes = !change.removals.empty();
  door_.apply(std::move(change));
  timer_.by(scheduler_.now() + save_delay);
  if (!removes) return;
  const auto is_removed = [this](const Player& player) {
    return door_.is_removed(player.ticket.id) || door_.is_removed(*player.address);
  };
  players_.expel(is_removed, refusal::removed);
  watchers_.expel_removed();
}

Stamp Doorkeeper::next_stamp() const { return server::next_stamp(door_.record(), scheduler_.since_1970().count()); }

void Doorkeeper::keep() {
  const std::int64_t now = scheduler_.since_1970() / 1s;
  door_.keep(has_display_(), now);
  if (!door_.can_lapse()) return;
  const std::chrono::seconds until_lapse{door_.record().display_seen + Door::lapse_seconds - now};
  timer_.after(has_display_() ? 1s : std::max(until_lapse, 1s));
}

}  // namespace crowdsnake::server

#include "server/cluster/moves.hpp"

namespace crowdsnake::server::cluster {
namespace {

constexpr Duration batch_period = 50ms;
// NATS takes a megabyte at most.
constexpr std::size_t players_per_note = 4000;

}  // namespace

void Moves::note_return(std::uint64_t id, bool displaces) {
  if (const auto player = room_.local_players().presence_of(id)) add(*player, displaces);
}

void Moves::announce_everyone() {
  for (const LocalPlayers::Presence& player : room_.local_players().everyone()) add(player, player.has_socket);
}

void Moves::hear(const note::Returned& returned, std::uint64_t sender) {
  LocalPlayers& players = room_.local_players();
  note::Held held;
  for (const auto& [id, at, displaces] : returned.players) {
    const auto here = players.presence_of(id);
    if (!here) {
      const std::optional<Account> account = players.hand_over_account(id);
      if (account && *account != Account{}) held.players.push_back({id, 0, *account});
    } else if (at < stamp_of(here->last_request)) {
      // The other server may have missed the news while it was away.
      add(*here, here->has_socket);
    } else if (here->has_socket && !displaces) {
      // A plain POST cannot displace a socket, so it is the other server that must let go.
      players.renew_presence(id);
      note_return(id, true);
    } else {
      const Buttons buttons = players.hand_over(id);
      held.players.push_back({id, static_cast<int>(buttons.mask()), players.hand_over_account(id).value_or(Account{})});
    }
  }
  if (!held.players.empty()) bus_.send(std::move(held), sender);
}

void Moves::hear(const note::Held& held) {
  LocalPlayers& players = room_.local_players();
  for (const auto& [id, buttons, account] : held.players) {
    if (players.presence_of(id)) players.inherit(id, Buttons::from_mask(buttons), account);
  }
}

Stamp Moves::stamp_of(Time time) const { return (scheduler_.since_1970() - (scheduler_.now() - time)) / 1us; }

void Moves::add(const LocalPlayers::Presence& player, bool displaces) {
  unannounced_.players.push_back({player.id, stamp_of(player.last_request), displaces});
  if (unannounced_.players.size() >= players_per_note) return announce();
  timer_.by(scheduler_.now() + batch_period);
}

void Moves::announce() {
  if (unannounced_.players.empty()) return;
  bus_.send(std::move(unannounced_));
  unannounced_ = {};
}

}  // namespace crowdsnake::server::cluster

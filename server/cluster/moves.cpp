#include "server/cluster/moves.hpp"

namespace crowdsnake::server::cluster {
namespace {

constexpr Duration batch_period = 50ms;
constexpr std::size_t most_numbers = 30'000;

std::uint64_t stamp_of(const Player& player) {
  return unix_microseconds() - (Clock::now() - player.last_request) / 1us;
}

}  // namespace

void Moves::note_return(std::uint64_t id, bool displaces) {
  if (const Player* player = room_.players().roster().find(id)) add(*player, displaces);
}

void Moves::announce_everyone() {
  for (const auto& [id, player] : room_.players().roster().players()) add(player, player.socket != nullptr);
}

void Moves::add(const Player& player, bool displaces) {
  unannounced_.insert(unannounced_.end(), {player.ticket.id, stamp_of(player), displaces ? 1U : 0U});
  if (unannounced_.size() >= most_numbers) return announce();
  timer_.by(Clock::now() + batch_period);
}

void Moves::announce() {
  if (unannounced_.empty()) return;
  bus_.send({.kind = Note::Kind::returned, .room = room_.code(), .numbers = std::exchange(unannounced_, {})});
}

void Moves::hear_returned(const Note& note) {
  Roster& roster = room_.players().roster();
  Note held{.kind = Note::Kind::held, .room = room_.code()};
  for (std::size_t index = 0; index + 2 < note.numbers.size(); index += 3) {
    Player* player = roster.find(note.number(index));
    if (player == nullptr) continue;
    if (note.number(index + 1) < stamp_of(*player)) {
      // The other server may have missed the news while it was away.
      add(*player, player->socket != nullptr);
      continue;
    }
    if (player->socket != nullptr && note.number(index + 2) == 0) {
      // A plain POST cannot displace a socket, so it is the other server that must let go.
      player->last_request = Clock::now();
      add(*player, true);
      continue;
    }
    const Buttons buttons = roster.ballots().held_by(player->seat);
    if (buttons.any()) held.numbers.insert(held.numbers.end(), {player->ticket.id, buttons.mask()});
    room_.players().expel(*player, refusal::replaced, Clock::now());
  }
  if (!held.numbers.empty()) bus_.send(std::move(held), note.sender);
}

void Moves::hear_held(const Note& note) {
  Roster& roster = room_.players().roster();
  for (std::size_t index = 0; index + 1 < note.numbers.size(); index += 2) {
    if (const Player* player = roster.find(note.number(index))) {
      roster.ballots().inherit(player->seat, Buttons::from_mask(static_cast<unsigned>(note.number(index + 1))),
                               Clock::now());
    }
  }
  room_.recount_soon();
}

}  // namespace crowdsnake::server::cluster

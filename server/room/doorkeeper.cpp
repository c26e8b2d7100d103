#include "server/room/doorkeeper.hpp"

#include "shared/client/address.hpp"

namespace crowdsnake::server {

Doorkeeper::Doorkeeper(EventLoop& loop, Door& door, Players& players, std::function<bool()> has_display)
    : door_(door), players_(players), has_display_(std::move(has_display)), timer_(loop, [this] { keep(); }) {
  if (door_.in_use()) save_soon();
}

const Refusal* Doorkeeper::obey(const Command& command, Time now) {
  save_soon();
  if (command.name == Command::Name::remove) return remove(command, now);
  if (command.name == Command::Name::lock) door_.lock(ids_for_lock(now), unix_seconds());
  if (command.name == Command::Name::unlock) door_.unlock(unix_seconds());
  if (command.name == Command::Name::readmit) door_.readmit(unix_seconds());
  return nullptr;
}

void Doorkeeper::save_soon() { timer_.by(Clock::now() + 250ms); }

void Doorkeeper::expel_removed(Time now) {
  const auto is_removed = [this](const Player& player) {
    return door_.refusal_for(player.ticket.id, player.address()) == &refusal::removed;
  };
  players_.expel(is_removed, refusal::removed, now);
}

const Refusal* Doorkeeper::remove(const Command& command, Time now) {
  const std::optional<std::string> address = canonical_address(command.address.value_or(""));
  const auto matches = [&](const Player& player) {
    return player.ticket.number == command.client || player.address() == address;
  };
  const std::vector<std::uint64_t> ids = players_.expel(matches, refusal::removed, now);
  if (ids.empty() && !address) return &refusal::no_player;
  door_.remove(ids, address, unix_seconds());
  return nullptr;
}

void Doorkeeper::keep() {
  door_.keep(has_display_(), unix_seconds());
  if (door_.in_use()) timer_.after(1s);
}

}  // namespace crowdsnake::server

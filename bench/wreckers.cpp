#include "bench/wreckers.hpp"

namespace crowdsnake::bench {

Wreckers::Wreckers(const Script& script, std::uint64_t seed, BallotBox& ballots)
    : script_(script), held_direction_(all_directions[seed % all_directions.size()]), ballots_(ballots) {
  for (int index = 0; index < script.sockets; ++index) {
    Socket socket{.seat = ballots.join(0)};
    if (script.identity_life) socket.renews = Time{*script.identity_life * index / script.sockets};
    sockets_.push_back(socket);
  }
}

void Wreckers::act(const World& world, Time now) {
  if (sockets_.empty()) return;
  wishes_.emplace_back(now + script_.lag, choose(world));
  while (wishes_.size() > 1 && wishes_[1].first <= now) wishes_.pop_front();
  const Buttons wish = buttons_of(wishes_.front().second);
  for (Socket& socket : sockets_) {
    if (script_.identity_life && now >= socket.renews) {
      ballots_.leave(socket.seat);
      socket = {.seat = ballots_.join(0), .renews = socket.renews + *script_.identity_life};
    }
    if (socket.held == wish && now - socket.last_vote < BallotBox::repeat) continue;
    socket.held = wish;
    socket.last_vote = now;
    ballots_.cast(socket.seat, wish, now);
  }
}

Direction Wreckers::choose(const World& world) const {
  const World::Snake* snake = snake_of(world, 0);
  if (script_.plan == Plan::hold_one_direction || snake == nullptr) return held_direction_;
  const Vec2 head = snake->links.front();
  return nearest_direction(head - target_for(world, 0, head));
}

}  // namespace crowdsnake::bench

#include "server/hosted/rehearsal.hpp"

namespace crowdsnake::server {

Rehearsal::Rehearsal(Roster& roster, Metrics& metrics, int size, Time now) : roster_(roster), metrics_(metrics) {
  for (int count = 0; count < size; ++count) {
    const Ticket& ticket = roster_.enter_simulated(random_bits(), now).ticket;
    ids_.push_back(ticket.id);
    crowd_.add(Strategy::crowd, roster_.team_of(ticket), now);
    crowd_.set_number(ids_.size() - 1, ticket.number);
  }
  metrics_.bots += size;
}

Rehearsal::~Rehearsal() {
  for (const std::uint64_t id : ids_) {
    if (Player* player = roster_.find(id)) roster_.leave_simulated(*player);
  }
  metrics_.bots -= size();
}

// The host may have removed some, and the teams may have been dealt anew.
void Rehearsal::vote(Time now) {
  for (std::size_t index = 0; index < ids_.size(); ++index) {
    if (const Player* player = roster_.find(ids_[index])) crowd_.set_team(index, roster_.team_of(player->ticket));
  }
  crowd_.act(now, [&](std::size_t index, Buttons buttons) {
    if (const Player* player = roster_.find(ids_[index])) roster_.ballots().cast(player->seat, buttons, now);
  });
}

}  // namespace crowdsnake::server

#pragma once

#include <variant>

#include "server/room/door.hpp"
#include "server/room/roster.hpp"
#include "server/services.hpp"

namespace crowdsnake::server {

// Lets a room's players in and out, over WebSocket or HTTP, and takes their votes.
class Players {
 public:
  static constexpr Duration http_absence = 10s;

  struct Post {
    std::string_view token;
    std::string address;
    bool take = false;
    std::optional<Buttons> vote{};
  };

  // `changed` is called whenever the tally may have changed.
  Players(Services& services, std::string room, const Door& door, Relay& relay, std::function<void()> changed);

  // Returns the socket's player, or refuses the socket and returns null. An older socket is replaced.
  Player* connect(Socket& socket, std::string_view token, const std::string& address, Time now);
  void welcome(const Player& player) const;
  void disconnect(std::uint64_t id, const Socket& socket, Time now);

  std::variant<Welcome, Refusal> post(const Post& post, Time now);

  void vote(BallotBox::Seat seat, Buttons buttons, Time now) {
    roster_.ballots().cast(seat, buttons, now);
    ++services_.metrics.votes;
    changed_();
  }

  void set_teams(Teams teams);

  void expel(Player& player, const Refusal& refusal, Time now);

  // Sends away all who match, and returns their ids.
  std::vector<std::uint64_t> expel(const std::function<bool(const Player&)>& matches, const Refusal& refusal, Time now);

  Roster& roster() { return roster_; }

 private:
  const Refusal* refusal_for(const std::optional<Ticket>& ticket, const std::string& address) const;
  Player& enter(const Ticket& ticket, const std::string& address, Time now);
  void leave(Player& player, Time now);
  void drop_absent_http_players();
  Welcome welcome_for(const Ticket& ticket, std::string_view known_token = {}) const;

  Services& services_;
  std::string room_;
  const Door& door_;
  Relay& relay_;
  std::function<void()> changed_;
  Roster roster_;
  Timer absence_timer_;
};

}  // namespace crowdsnake::server

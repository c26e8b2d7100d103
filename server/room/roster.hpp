#pragma once

#include <list>
#include <unordered_map>

#include "server/capacity.hpp"
#include "server/rate_limit.hpp"
#include "server/room/relay.hpp"
#include "server/socket.hpp"
#include "shared/tally/ballot_box.hpp"

namespace crowdsnake::server {

struct Player {
  BallotBox::Seat seat{};
  Socket* socket = nullptr;  // null for a player over HTTP
  Ticket ticket{};
  Capacity::Place place{};
  Time last_request{};  // the upgrade, or the latest POST
  MessageLimit request_limit{};

  const std::string& address() const { return place->first; }
};

// Who is in a room, under which number and in which team, and their votes.
class Roster {
 public:
  using Players = std::unordered_map<std::uint64_t, Player>;

  static constexpr Duration memory = 10min;
  // A token holds its own number and team, so forgetting a leaver early costs next to nothing.
  static constexpr std::size_t most_remembered = 10'000;

  explicit Roster(Numbers& numbers) : numbers_(numbers) {}

  // A number and the smaller team, for someone who is about to enter.
  Ticket issue(std::uint64_t id, Time now);

  Player* find(std::uint64_t id);
  Player& enter(Ticket ticket, Capacity::Place place, Time now);
  void leave(Player& player, Time now);

  // Returns the players who need a new welcome.
  std::vector<Player*> set_teams(Teams teams);
  int team_count() const { return ballots_.team_count(); }

  // Those who are here, and those who left since.
  std::set<std::uint64_t> ids_since(Time time) const;

  Players& players() { return players_; }
  const std::unordered_map<std::string, int>& addresses() const { return addresses_; }
  BallotBox& ballots() { return ballots_; }

 private:
  struct Leaver {
    Ticket ticket;
    Time left;
  };

  void forget(Time now);
  void move(Player& player, int team);
  std::vector<Player*> even_out(bool move_the_sided);

  Numbers& numbers_;
  bool teams_are_set_ = false;
  BallotBox ballots_;
  Players players_;
  std::unordered_map<std::string, int> addresses_;
  std::list<Leaver> leavers_;
  std::unordered_map<std::uint64_t, std::list<Leaver>::iterator> leaver_index_;

  // Tickets that are out and not yet used, as over HTTP. Without them a burst of newcomers would all get one team.
  std::array<int, max_teams> promised_{};
  Time promises_lapse_;
};

}  // namespace crowdsnake::server

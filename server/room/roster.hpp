#pragma once

#include <unordered_map>

#include "server/access/capacity.hpp"
#include "server/access/rate_limit.hpp"
#include "server/room/leavers.hpp"
#include "server/room/relay.hpp"
#include "server/transport/socket.hpp"
#include "shared/tally/ballot_box.hpp"

namespace crowdsnake::server {

struct Player {
  BallotBox::Seat seat{};
  Socket* socket = nullptr;  // null for a player over HTTP
  Ticket ticket{};
  Capacity::Place place{};
  const std::string* address = nullptr;  // the roster's one copy
  std::shared_ptr<const Wave> wave{};
  Time entered{};
  Time last_request{};  // the upgrade, or the latest POST
  MessageLimit request_limit{};

  bool is_simulated() const;
};

// Who is in a room, under which number and in which team, and their votes.
class Roster {
 public:
  using Players = std::unordered_map<std::uint64_t, Player>;

  explicit Roster(Numbers& numbers) : numbers_(numbers) {}

  // A number, and the picked or else the smallest team, for someone who is about to enter.
  Ticket issue(std::uint64_t id, Time now, std::optional<int> pick = std::nullopt);

  Player* find(std::uint64_t id);
  // Null for an empty one.
  Player* at(BallotBox::Seat seat) { return by_seat_[static_cast<std::size_t>(seat)]; }
  Player& enter(Ticket ticket, const Origin& origin, Capacity::Place place, Time now);
  void leave(Player& player, Time now);

  // Such a player has no address, and is not remembered.
  Player& enter_simulated(std::uint64_t id, Time now);
  void leave_simulated(Player& player);
  int people() const { return static_cast<int>(players_.size()) - simulated_; }

  // Returns the players who need a new welcome.
  std::vector<Player*> set_teams(Teams teams);
  // Evening the teams leaves such a player alone.
  void pick(Player& player, int team);
  // Gives the player the wished team, or else the first free one, and deals nobody else into it while they are here.
  // Team 0 always stays with the crowd. Returns the others who had to move.
  std::vector<Player*> reserve_team(Player& player, std::optional<int> wish);
  bool is_reserved(int team) const { return owners_[team].has_value(); }
  bool is_alone(const Ticket& ticket) const { return owners_[team_of(ticket)] == ticket.id; }
  int team_count() const { return ballots_.team_count(); }
  // While all steer one snake, a ticket keeps the team that its player has among rivals.
  int team_of(const Ticket& ticket) const { return team_count() == 1 ? 0 : ticket.team; }

  // While there is one, each vote is judged by its player's own hint.
  void set_hint_salt(std::optional<std::int64_t> salt);

  // Of all who are here or have left lately.
  void judge_for_lock(Time now, const Leavers::Verdict& verdict);
  bool has_own_number(const Ticket& ticket) const { return numbers_.honours(ticket); }
  int players_at(const std::string& address) const;

  Players& players() { return players_; }
  const Players& players() const { return players_; }
  const std::unordered_map<std::string, int>& addresses() const { return addresses_; }
  Leavers& leavers() { return leavers_; }
  BallotBox& ballots() { return ballots_; }
  const BallotBox& ballots() const { return ballots_; }

 private:
  Player& seat(Player player);
  void unseat(const Player& player);
  bool may_play_in(int team, const Ticket& ticket) const;
  bool has_picked(const Ticket& ticket) const { return ticket.pick && may_play_in(*ticket.pick, ticket); }
  void release_team(std::uint64_t id);
  int smallest_team() const;
  void move(Player& player, int team);
  void deal_anew(bool balance);
  void set_skew(const Player& player);
  std::vector<Player*> even_out(bool move_anyone);

  Numbers& numbers_;
  int simulated_ = 0;
  bool teams_are_set_ = false;
  std::optional<std::int64_t> hint_salt_;
  BallotBox ballots_;
  Players players_;
  std::vector<Player*> by_seat_;
  std::unordered_map<std::string, int> addresses_;
  Leavers leavers_;
  Waves waves_;
  std::array<std::optional<std::uint64_t>, max_teams> owners_{};  // of the reserved teams

  // Tickets that are out and not yet used, as over HTTP. Without them a burst of newcomers would all get one team.
  std::array<int, max_teams> promised_{};
  Time promises_lapse_;
};

}  // namespace crowdsnake::server

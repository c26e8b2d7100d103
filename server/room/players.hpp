#pragma once

#include <expected>

#include "server/app/services.hpp"
#include "server/room/address_limit.hpp"
#include "server/room/door.hpp"
#include "server/room/roster.hpp"

namespace crowdsnake::server {

// Lets a room's players in and out, over WebSocket or HTTP, and takes their votes.
class Players final : public LocalPlayers, private Capacity::Holder {
 public:
  static constexpr Duration http_absence = 10s;
  // Where places or an address's votes are scarce, a leaver's is kept for as long as a reload may take.
  static constexpr Duration place_kept = 10s;

  struct Post {
    std::string_view token;
    Origin origin;
    bool take = false;
    std::optional<Buttons> vote{};
    std::optional<int> team{};
  };

  // `changed` is called whenever the tally may have changed.
  Players(Services& services, std::string room, const Door& door, Relay& relay, Numbers& numbers,
          AddressLimit::IsExempt is_exempt, std::function<void()> changed);

  // Returns the socket's player, or refuses the socket and returns null. An older socket is replaced.
  Player* connect(Socket& socket, std::string_view token, const Origin& origin, std::optional<int> team);
  void welcome(const Player& player) const;
  // Enters in the token that its player is here, where that is due. They then need a new welcome.
  bool renew_token(Player& player);
  void disconnect(std::uint64_t id, const Socket& socket, bool keeps_place);

  struct Posted {
    Welcome welcome;
    const Player* player = nullptr;  // none until the token is used
  };
  std::expected<Posted, Refusal> post(const Post& post);

  void vote(BallotBox::Seat seat, Buttons buttons, Time now) {
    roster_.ballots().cast(seat, buttons, now);
    ++services_.metrics.votes;
    changed_();
  }

  std::optional<Presence> presence_of(std::uint64_t id) const override;
  std::vector<Presence> everyone() const override;
  void renew_presence(std::uint64_t id) override;
  Buttons hand_over(std::uint64_t id) override;
  void inherit(std::uint64_t id, Buttons held, const Account& account) override;
  std::optional<Account> hand_over_account(std::uint64_t id) override { return roster_.leavers().hand_over(id); }
  void set_teams(Teams teams) override;

  // While teams are not open, only someone who has picked none can still do so.
  void open_teams(bool open) { teams_are_open_ = open; }
  const Refusal* pick(std::uint64_t id, int team);
  // Before the player is welcomed.
  void reserve_team(Player& player, std::optional<int> wish);
  // For the host, at any time. False where no such player is here.
  bool move(std::int64_t client, int team);

  void expel(const std::function<bool(const Player&)>& matches, const Refusal& refusal);

  // How many wait at each address that has all its votes.
  std::unordered_map<std::string, int> waiting() { return address_limit_.waiting(services_.scheduler.now()); }

  Roster& roster() { return roster_; }
  const Roster& roster() const { return roster_; }

 private:
  struct KeptPlace {
    Capacity::Place place;
    std::string address;
    Time until;
  };

  void expel(Player& player, const Refusal& refusal, Time now);
  void pick_on_arrival(Player& player, std::optional<int> team);
  void evict(std::uint64_t id) override;
  const Refusal* judge(const std::optional<Ticket>& ticket, const Origin& origin, Time now);
  Player& enter(const Ticket& ticket, const Origin& origin, Time now);
  void enforce_limit(const std::string& address, Time now);
  void give_up_places(const std::function<bool(const KeptPlace&)>& matches);
  void give_up_place(std::uint64_t id);
  void give_up_old_places();
  void leave(Player& player, Time now);
  void drop_absent_http_players();
  Welcome welcome_for(const Ticket& ticket, std::string_view known_token = {}) const;

  Services& services_;
  std::string room_;
  const Door& door_;
  Relay& relay_;
  std::function<void()> changed_;
  bool teams_are_open_ = true;
  Roster roster_;
  AddressLimit address_limit_;
  std::unordered_map<std::uint64_t, KeptPlace> kept_places_;
  Timer kept_places_timer_;
  Timer absence_timer_;
};

}  // namespace crowdsnake::server

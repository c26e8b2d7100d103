#pragma once

#include "server/hosted/hosted_room.hpp"
#include "server/points/saved_numbers.hpp"
#include "server/points/scorekeeper.hpp"
#include "server/room/controls.hpp"
#include "server/room/doorkeeper.hpp"
#include "server/room/fog.hpp"
#include "server/room/hang_detector.hpp"
#include "server/room/room_keys.hpp"
#include "server/schedule/prefetch.hpp"

namespace crowdsnake::server {

// Joins one crowd to one match: the tally goes to it, and the world comes back for the feed. The match runs in a
// display, or in a hosted room in the server itself.
class Room final : private LocalRoom, private Venue {
 public:
  struct Seat {
    BallotBox::Seat ballot;  // may be another's once the socket is refused, but then nothing more is received
    std::uint64_t id;
  };

  struct Latest {
    Packet status;
    Packet tally{};
    Packet world{};
  };

  // `closing` is called when the host has asked for that. It must not close the room before it returns.
  Room(Services& services, std::string code, std::function<void()> closing);

  const std::string& code() const { return code_; }
  const RoomKeys& keys() const { return keys_; }

  // Admits and welcomes the socket, or refuses it and returns none.
  std::optional<Seat> attach_player(Socket& socket, std::string_view token, const Origin& origin, bool watches,
                                    std::optional<int> team = std::nullopt, bool alone = false);
  void vote(const Seat& seat, Buttons buttons, Time now) { players_.vote(seat.ballot, buttons, now); }
  void warm_up(const Seat& seat) const { prefetch(players_.roster().ballots().memory_of(seat.ballot)); }
  void detach_player(const Seat& seat, const Socket& socket, bool keeps_place);
  const Refusal* pick_team(const Seat& seat, int team) { return players_.pick(seat.id, team); }
  int team_of(const Seat& seat) const { return players_.roster().ballots().team_of(seat.ballot); }
  // With the player's own points and hint, and their report unless they have had this edition.
  void send_status(const Seat& seat, Socket& socket, const Packet& status, std::uint32_t& report_edition);

  struct Posted {
    Packet welcome;
    Packet status;
    Packet report{};
  };
  std::expected<Posted, Refusal> post(const Players::Post& post);

  // None before a round has ended.
  std::optional<std::string> results_csv();

  // Admits the socket and says how to serve it, or refuses it and returns none.
  std::optional<Feed::Board> attach_watcher(Socket& socket, const Origin& origin, const std::string& screen_name);
  void detach_watcher(const Socket& socket) { watchers_.detach(socket); }
  bool may_watch(const std::string& address, const std::string& screen_name);

  Feed::Subscription subscribe(Socket& socket, Feed::Board board, Feed::StatusSender* sender = nullptr) {
    return {feed_, socket, board, sender};
  }
  Latest latest(bool with_board);

  void attach_display(Socket& socket, const std::string& address);
  void detach_display(const Socket& socket);
  void set_teams(Teams teams) override;
  void show(const World& world, std::string_view text) override;

  // Makes this a hosted room. A display that it has is replaced.
  HostedRoom& host(HostedRecord record, std::optional<OwnGame> own_game = std::nullopt);
  // Null in a display's room.
  HostedRoom* hosted() const { return hosted_.get(); }

  void attach_console(Socket& socket, Console console);
  void detach_console(const Socket& socket) { controls_.detach(socket); }
  Packet room_for(Console console) const { return controls_.room_for(console); }
  // A request from a watcher, or else from this console, which has no socket.
  void note_poll(std::optional<Console> console);
  void note_key_holder(const std::string& address) { keys_.note_holder(address); }

  // Carries the command out or passes it on. Returns an `error`, a `done` where it has an id, or else an empty packet.
  Packet obey(Command command) override;

  // For a room that has just been opened by someone who should not share a key with an earlier or a later host.
  void renew_keys();
  bool has_renewed_keys() const { return door_.record().renewed_at != 0; }

  // Whether the room's host or one of its players is at this address.
  bool knows(const std::string& address);

  // As the display shows it. Empty where it has not said.
  const std::string& join_url() const { return join_url_; }
  bool join_hidden() const { return join_hidden_; }

  std::optional<Time> without_display_since() const;

  // Sends everyone away, and forgets the lock.
  void close(const Refusal& refusal);

 private:
  LocalPlayers& local_players() override { return players_; }
  int own_waiting() override;
  RoomInfo::Details own_details() override;
  Audience own_audience() override;
  void recount_soon() override;
  bool is_hosted_by_all() const override { return hosted_ && hosted_->is_shared(); }
  void hear_match_wanted() override;
  void hear_tape(Tape tape) override;
  void forget_world() override;
  void replace_display() override;
  void find(std::optional<std::int64_t> client) override { find_ = client; }
  void move(std::int64_t client, int team) override { players_.move(client, team); }
  const LedgerRecord& ledger() const override { return scorekeeper_.record(); }
  void hear_ledger(const LedgerRecord& part) override { scorekeeper_.hear(part); }
  const DoorRecord& door() const override { return door_.record(); }
  void hear_door(DoorRecord change) override;

  void warm_up() override;
  Roster& roster() override { return players_.roster(); }
  const Tally& count_votes() override;
  RoomInfo info() override;
  void show_tally() override { feed_.spread_board(); }
  void match_started() override;
  void match_stopped() override;

  const Refusal* carry_out(const Command& command);
  const Refusal* pass_to_match(const Command& command);
  void attend();
  Packet status_for(const Player& player, const Packet& status) const;
  void announce(const Honours& honours);
  void follow_fog(const World& world);
  void clear_world();
  void admit_waiting();
  void publish_tally();
  bool is_at_host(const std::string& address);
  Watchers::Claim claim_of(const std::string& address, const std::string& screen_name);
  RoomInfo::Details details();
  bool runs_match() const { return hosted_ && hosted_->runs(); }
  bool has_display() const { return controls_.display() != nullptr || runs_match() || relay_->has_display(); }
  Time now() const { return services_.scheduler.now(); }

  Services& services_;
  std::string code_;
  std::function<void()> closing_;
  Door door_;
  RoomKeys keys_;
  Feed feed_;
  Timer tally_timer_;
  Controls controls_;
  std::unique_ptr<Relay> relay_;
  SavedNumbers numbers_;
  Players players_;
  Scorekeeper scorekeeper_;
  Watchers watchers_;
  Doorkeeper doorkeeper_;
  HangDetector hang_detector_;
  Fog fog_;
  Tally tally_;
  Time display_left_;

  std::optional<std::int64_t> find_;
  Pace pace_ = Pace::normal;
  std::string join_url_;
  bool join_hidden_ = false;

  struct Polls {
    Time watcher;
    Time remote;
    Time stage;
  } last_poll_;
  std::unique_ptr<HostedRoom> hosted_;
};

}  // namespace crowdsnake::server

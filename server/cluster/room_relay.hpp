#pragma once

#include <unordered_map>

#include "server/cluster/moves.hpp"
#include "server/cluster/shared_door.hpp"
#include "server/room/relay.hpp"

namespace crowdsnake::server::cluster {

// One room's part in the cluster. Where the display is, it leads: it adds up the members' counts, and sends world and
// room back. Elsewhere it sends its counts to the leader. Whoever has not been heard for a while is taken for gone.
class RoomRelay final : public Relay {
 public:
  using Directory = std::unordered_map<std::string, RoomRelay*>;

  // It is in the directory for as long as it lives, or until its room is opened anew.
  RoomRelay(Scheduler& scheduler, Bus& bus, Numbers& numbers, Directory& directory, std::string code, LocalRoom& room);
  RoomRelay(const RoomRelay&) = delete;
  RoomRelay& operator=(const RoomRelay&) = delete;
  ~RoomRelay() override;

  Numbers* shared_numbers() override { return &numbers_; }
  Tally total(const Tally& own) override;
  RoomInfo::Details all_details(RoomInfo::Details own) override;
  int all_waiting(int own) const override;
  Audience audience_elsewhere() const override;
  bool has_display() const override { return leader_.has_value(); }
  bool has_peers() const override { return true; }
  void player_returned(std::uint64_t id, bool displaces) override { moves_.note_return(id, displaces); }
  void display_changed(bool present) override;
  void teams_set(Teams teams) override;
  void world_shown(std::string_view text) override;
  void door_changed(const DoorRecord& change) override { door_.send(change); }
  void want_match() override { bus_.send(note::MatchWanted{}); }
  void tape_made(const Tape& tape) override { bus_.send(note::Taped{tape}); }
  void round_entered(const LedgerRecord& part) override;
  void want_ledger() override { bus_.send(note::LedgerWanted{}); }
  void forward(const Command& command) override;

  void hear(const Note& note);
  void catch_up();

 private:
  struct Member {
    note::Counts counts{};
    note::Crowd crowd{};
    Time heard{};
  };
  struct Leader {
    std::uint64_t id = 0;
    note::Leading said{};
    std::optional<Tally> total{};
    Time heard{};
  };

  bool is_leader(std::uint64_t server) const { return leader_ && leader_->id == server; }

  void hear(const note::Counts& counts, std::uint64_t sender);
  void hear(const note::Crowd& crowd, std::uint64_t sender);
  void hear(const note::Leading& leading, std::uint64_t sender);
  void hear(const note::Resigned& resigned, std::uint64_t sender);
  void hear(const note::Total& total, std::uint64_t sender);
  void hear(const note::Shown& shown, std::uint64_t sender);
  void hear(const note::TeamsSet& set, std::uint64_t sender);
  void hear(const note::Order& order, std::uint64_t sender);
  void hear(const note::Returned& returned, std::uint64_t sender) { moves_.hear(returned, sender); }
  void hear(const note::Held& held, std::uint64_t /*sender*/) { moves_.hear(held); }
  void hear(const note::DoorWanted& wanted, std::uint64_t sender);
  void hear(const note::DoorPart& part, std::uint64_t /*sender*/) { room_.hear_door(part.door); }
  void hear(const note::MatchWanted& /*wanted*/, std::uint64_t /*sender*/) { room_.hear_match_wanted(); }
  void hear(const note::Taped& taped, std::uint64_t /*sender*/) { room_.hear_tape(taped.tape); }
  void hear(const note::LedgerPart& part, std::uint64_t /*sender*/) { room_.hear_ledger(part.ledger); }
  void hear(const note::LedgerWanted& wanted, std::uint64_t sender);
  static void hear(const auto& /*not_for_a_room*/, std::uint64_t /*sender*/) {}

  bool outranks(const note::Leading& leading) const;
  note::Crowd own_crowd() const { return {room_.own_waiting(), room_.own_details(), room_.own_audience()}; }
  void send_ledger(const LedgerRecord& ledger, std::uint64_t to);
  void lose_leader();
  void beat();
  void announce_leading(Stamp since);
  void report();
  void send_counts();
  void send_total();

  Scheduler& scheduler_;
  RoomBus bus_;
  Numbers& numbers_;
  Directory& directory_;
  std::string code_;
  LocalRoom& room_;
  Moves moves_;
  SharedDoor door_;
  Tally own_;

  std::optional<Stamp> leading_since_;
  std::optional<int> teams_;
  std::map<std::uint64_t, Member> members_;
  Tally total_;
  Tally sent_total_;

  std::optional<Leader> leader_;  // another server
  std::int64_t sequence_ = 0;
  Time counts_allowed_;

  Timer counts_timer_;
  Timer beat_timer_;
  Timer start_timer_;
};

}  // namespace crowdsnake::server::cluster

#pragma once

#include "server/cluster/moves.hpp"
#include "server/cluster/shared_door.hpp"

namespace crowdsnake::server::cluster {

// One room's part in the cluster. Where the display is, it is the host: it adds up the others' counts, and sends world
// and room back. Elsewhere it sends its counts to the host. Whoever has not been heard for a while is taken for gone.
class RoomRelay final : public Relay {
 public:
  RoomRelay(Bus& bus, Numbers& numbers, Room& room);

  Numbers& numbers() override { return numbers_; }
  Tally total(const Tally& own) override;
  void add_others(RoomInfo::Details& details) override;
  int waiting_elsewhere() const override;
  bool has_display() const override { return host_.has_value(); }
  bool has_peers() const override { return true; }
  void player_returned(std::uint64_t id, bool displaces) override { moves_.note_return(id, displaces); }
  void display_changed(bool present) override;
  void teams_set(Teams teams) override;
  void world_shown(std::string_view text) override;
  void door_changed(const DoorRecord& change) override { door_.send(change); }
  void forward(const Command& command) override;

  void hear(const Note& note);
  void catch_up();

 private:
  struct Member {
    std::uint64_t sequence = 0;
    Tally counts{};
    RoomInfo::Details details{};
    int waiting = 0;
    Time heard{};
  };
  struct Host {
    std::uint64_t id = 0;
    std::uint64_t since = 0;
    std::uint64_t servers = 0;
    std::optional<Tally> total{};
    std::optional<RoomInfo::Details> details{};
    int waiting_elsewhere = 0;
    Time heard{};
  };

  void hear_command(const Note& note);
  void hear_as_host(const Note& note);
  void hear_from_host(const Note& note);
  void hear_host(const Note& note);
  void lose_host();
  void beat();
  void announce_hosting();
  void send_counts();
  void send_total();
  void send(Note::Kind kind, std::vector<std::uint64_t> numbers, std::string body = {},
            std::uint64_t to = Bus::everyone);

  Bus& bus_;
  Numbers& numbers_;
  Room& room_;
  Moves moves_;
  SharedDoor door_;
  Tally own_;

  std::uint64_t hosting_since_ = 0;  // zero while the display is not here
  int teams_ = 0;                    // zero until the display has said
  std::map<std::uint64_t, Member> members_;
  Tally total_;
  Tally sent_total_;

  std::optional<Host> host_;  // another server
  std::uint64_t sequence_ = 0;
  Time counts_allowed_;

  Timer counts_timer_;
  Timer beat_timer_;
  Timer start_timer_;
};

}  // namespace crowdsnake::server::cluster

#pragma once

#include <array>
#include <deque>
#include <map>

#include "bench/load/peer.hpp"
#include "bench/load/turns.hpp"
#include "shared/game/world.hpp"

namespace crowdsnake::bench {

// Simulated phones, displays and watchers. Each call returns its findings as one JSON object.
// The crowd votes up, down and left. One more phone, the probe, has right to itself, so the display can time its votes.
class Load {
 public:
  struct Where {
    int port;
    Peer::Protocol protocol;
    std::string room;  // its path
  };

  Load();

  // Its worlds are of `teams` unless a mode is named.
  std::string open_display(const Where& where, const std::string& key, std::optional<Mode> mode);
  // The stage of a hosted room, which plays its game over and over. The phones of such a room steer for the food, so
  // that snakes grow and scores change, unless the probe is there.
  std::string open_stage(const Where& where, const std::string& key, const std::string& mode);
  std::string join(const Where& where, int count);
  std::string add_probe(const Where& where);
  std::string watch(const Where& where, int count);
  // Every phone opens its board, and the display's two snakes get this many links, which move.
  std::string open_boards(int links);
  std::string fetch_pad(const Where& where, int count);

  // From now on the worlds are of eight teams, with resting on. One phone in ten mostly votes the wrong way, and the
  // others the right one.
  std::string play_match();

  // Each phone votes `rate` times a second. With `worlds` each display sends 30 a second of that phase.
  std::string vote(double seconds, double rate, std::optional<Phase> worlds, Timing timing);

  // Ends the round if it has the display, and says how long it takes until every phone has had a message with this
  // word.
  std::string announce(const std::string& word);

  // What the phones hold, beside what the displays were told.
  std::string compare();

  // Serves the sockets until standard input has a line.
  void idle();

 private:
  using Counts = std::array<int, 4>;  // up, down, left, right
  struct Room {
    Peer* display = nullptr;
    bool is_hosted = false;
    Counts held{};
    std::string tally;
    std::string world;
    int worlds = 0;
    int score = 0;
    std::map<int, int> relayed;  // Socket.IO's votes, by phone
    std::vector<Vec2> to_food;   // by team, in a hosted room
  };
  struct Phone {
    Peer* peer;
    Peer::Protocol protocol;
    Room* room;
    int number;
    int way = -1;
    int team = 0;
  };

  Peer& connect(const Where& where, const std::string& path);
  void poll(Time until);
  void await(const std::function<bool()>& done);
  void cast(Phone& phone, int way);
  int choose_way(const Phone& phone);
  static void follow(Room& room, std::string_view text);
  void hear(Room& room, std::string_view text);
  static Counts told(const Room& room);
  std::string findings() const;
  void send_probe();
  void send_world(Room& room, Phase phase);

  int poller_;
  Random random_{1};
  std::deque<Peer> peers_;
  std::map<std::string, Room> rooms_;
  std::deque<Phone> phones_;
  std::optional<Phone> probe_;
  std::optional<Time> probe_sent_;
  std::vector<double> delays_ms_;
  std::deque<int> worlds_seen_;
  int welcomed_ = 0;
  bool plays_match_ = false;
  bool winds_ = false;
  std::string awaited_;
  int told_ = 0;
  std::int64_t votes_ = 0;
  bool has_input_ = false;
  World world_;
};

}  // namespace crowdsnake::bench

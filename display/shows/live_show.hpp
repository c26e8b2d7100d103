#pragma once

#include <map>

#include "display/join_address.hpp"
#include "display/local_voters.hpp"
#include "display/saved_game.hpp"
#include "display/server_connection.hpp"
#include "display/show.hpp"
#include "shared/game/game.hpp"
#include "shared/replay/recorder.hpp"

namespace crowdsnake::display {

// The game with a room: it takes the newest tally, steps the world, and publishes it.
class LiveShow final : public Show {
 public:
  LiveShow(const Options& options, ServerConnection& server, SavedGame& saved, std::optional<Recorder> recorder);

  void act(Action action) override;
  void apply(const Input::Change& change) override { voters_.apply(change); }
  void tick() override;
  bool is_over() const override;

 private:
  void follow_connection(int connection);
  void follow_room(RoomInfo room);
  void show_address();
  void obey(const Command& command);
  void set_join_hidden(bool hidden);
  void start_round();
  void send_teams(bool balance);
  void step();
  void sum_up(const Result& result);
  void publish();
  bool has_rounds_left() const { return !options_.rounds || rounds_played_ < *options_.rounds; }

  const Options& options_;
  ServerConnection& server_;
  SavedGame& saved_;
  std::optional<Recorder> recorder_;
  Game game_;
  LocalVoters voters_;
  JoinAddress address_;
  RoomInfo room_;

  std::int64_t ticks_ = 0;
  std::int64_t empty_ticks_ = 0;
  int connection_ = 0;
  bool paused_by_connection_ = false;
  int rounds_played_ = 0;
  AgreementLog agreement_;
  std::map<std::pair<Mode, Pace>, int> best_;
};

}  // namespace crowdsnake::display

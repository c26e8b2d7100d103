#pragma once

#include "display/join_address.hpp"
#include "display/local_voters.hpp"
#include "display/saved_game.hpp"
#include "display/server_connection.hpp"
#include "display/show.hpp"
#include "shared/match/match.hpp"
#include "shared/replay/recorder.hpp"

namespace crowdsnake::display {

// Drives a match: it feeds it from the server and the host's desk, and passes its output to the server, the recorder
// and the scene.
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
  void pass_on(const Match::Output& output);

  const Options& options_;
  ServerConnection& server_;
  SavedGame& saved_;
  std::optional<Recorder> recorder_;
  Match match_;
  LocalVoters voters_;
  JoinAddress address_;
  RoomInfo room_;

  std::int64_t ticks_ = 0;
  std::int64_t empty_ticks_ = 0;
  int connection_ = 0;
};

}  // namespace crowdsnake::display

#pragma once

#include "display/clicker.hpp"
#include "display/network.hpp"
#include "display/show.hpp"
#include "shared/match/match.hpp"
#include "shared/net/join_address.hpp"
#include "shared/replay/recorder.hpp"

namespace crowdsnake::display {

// Drives a match: it feeds it from the server and the host's desk, and passes its output to the server, the recorder
// and the scene.
class LiveShow final : public Show {
 public:
  LiveShow(const Options& options, Network& network, std::optional<Recorder> recorder);

  void act(Action action) override;
  void apply(const Input::Change& change) override;
  void tick() override;
  bool is_over() const override;

 private:
  static constexpr int ticks_for_reports = ticks_per_second;

  bool shows_lobby() const;
  void choose_next_match();
  void answer_proposal(Action action);
  void choose_next_teams();
  void toggle_team_codes();
  void choose_next_level();
  void follow_connection(int connection);
  void follow_room(RoomInfo room);
  void show_address();
  void obey(const Command& command);
  void pass_on(const Match::Output& output);

  const Options& options_;
  Network& network_;
  ServerConnection& server_;
  SavedGame& saved_;
  std::optional<Recorder> recorder_;
  Match match_;
  Clicker clicker_;
  JoinAddress address_;
  RoomInfo room_;
  int connection_ = 0;
  int ticks_since_end_ = 0;
};

}  // namespace crowdsnake::display

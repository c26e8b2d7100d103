#pragma once

#include "display/options.hpp"
#include "server/state/state_folder.hpp"
#include "shared/match/match.hpp"

namespace crowdsnake::display {

// A game's room and what its host has set, in the state folder. The next game in the same place starts from them, and
// `crowdsnake remote` reads them while this one runs.
class SavedGame {
 public:
  // For how long after a game a start is taken for its restart. It is as long as a server keeps a room.
  static constexpr std::int64_t restart_seconds = 600;

  // The latest start comes first.
  static std::vector<GameRecord> running(const server::StateFolder& state);

  // `own_server` is the number of the server inside the game, or zero. With `--new-room` the room gets a code.
  SavedGame(const server::StateFolder& state, const Options& options, RoomUrl room, int own_server);

  const RoomUrl& room() const { return room_; }
  // Of the last game in this very room, or else empty.
  const std::string& earlier_remote_key() const { return earlier_remote_key_; }
  Settings settings_from(Settings options) const;
  const MatchRecord& match() const { return record_.match; }
  bool join_hidden() const { return record_.join_hidden; }

  // These write only what has changed. A failure is logged once, and the game goes on.
  void set_links(const std::string& join_url, const RoomInfo& room);
  // After the match has obeyed the command.
  void note_command(const Command& command, const Match& match);
  void set_match(const MatchRecord& match);
  void note_alive();
  void note_quit();

 private:
  void save();
  void attempt(const std::function<void()>& write);

  server::StateFolder state_;
  RoomUrl room_;
  GameRecord record_;
  GameRecord saved_;
  server::Slot slot_;
  std::string earlier_remote_key_;
  bool warned_ = false;
};

}  // namespace crowdsnake::display

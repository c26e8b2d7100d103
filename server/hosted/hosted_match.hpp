#pragma once

#include "server/app/services.hpp"
#include "server/hosted/rehearsal.hpp"
#include "server/hosted/tape.hpp"
#include "server/hosted/venue.hpp"
#include "shared/match/match.hpp"
#include "shared/net/join_address.hpp"

namespace crowdsnake::server {

// What a program with a server inside adds to the match of its main room.
struct OwnGame {
  Settings settings{};
  Match::Options options{};
  // These are called on the server's thread: after each command, after each tick, and a few times a second.
  std::function<void(const Command&, const Match&)> obeyed{};
  std::function<void(const Match&, const Match::Output&)> stepped{};
  std::function<void(const std::string& join_url, const RoomInfo&)> informed{};
};

// Drives a match inside the server, as the display does outside. It has no timer: its owner says when a frame is due.
class HostedMatch {
 public:
  // Where more matches than this run, each has 24 frames a second and not 30, and only every other has a world. Votes
  // still show within 50 ms, and the stage draws between worlds anyway.
  static constexpr int most_at_full_rate = 200;
  // A stage that is back within this was reloaded, so the round goes on.
  static constexpr Duration longest_reload = 10s;
  static constexpr int most_bots_in_server = 10'000;

  // The match starts from the record, and keeps it up to date.
  HostedMatch(Services& services, Venue& venue, std::string code, HostedRecord& record, OwnGame own_game);

  // While it rests, a round stands still and there are no bots and no chatters.
  void wake();
  void rest();

  const Refusal* obey(const Command& command);
  void set_has_stage(bool has_stage);
  void set_honours(const Honours& honours);
  // The lock or the keys may have changed.
  void follow_room_soon() { follow_again_ = {}; }

  const std::string& join_url() const { return address_.url(); }

  struct Frame {
    Duration length{};
    std::optional<World> world{};
    std::optional<Tape> tape{};  // of a round that has ended in it
  };

  // Plays two or three ticks.
  Frame play_frame();

 private:
  void follow_room();
  const Refusal* choose_chat(std::string_view typed);
  void follow_chat();
  void gather_bots();
  int free_bots() const;
  void step(const Tally& tally, Frame& frame);

  Services& services_;
  Venue& venue_;
  std::string code_;
  HostedRecord& record_;
  OwnGame own_game_;
  Match match_;
  TapeRecorder recorder_;
  std::optional<Rehearsal> rehearsal_;
  std::optional<ChatBridge> chat_;

  JoinAddress address_;
  std::string reached_at_;  // that the address was made from
  Time follow_again_;

  int half_ticks_due_ = 0;
  bool has_stage_ = false;
  std::optional<Time> resumes_until_;  // if a stage returns
};

// Fewer in a room that anyone could have opened.
int most_bots_in(const HostedRecord& room);

}  // namespace crowdsnake::server

#pragma once

#include "server/hosted/hosted_match.hpp"
#include "server/state/record_file.hpp"

namespace crowdsnake::server {

using HostedFile = RecordFile<HostedRecord, decode_hosted>;

// What makes a room a hosted one. Every server has its record and its tapes. Its match runs on one of them, and only
// while someone is there; when that server is lost, another that has someone there starts it anew.
class HostedRoom {
 public:
  // How long a match runs on for nobody. Someone who polls, or is on the way in, is not always seen.
  static constexpr Duration idle_limit = 5s;
  // How long a server waits for the one that had the match before.
  static constexpr Duration least_wait = 400ms;
  static constexpr std::int64_t lifetime_without_anyone = 3600;
  static constexpr std::int64_t lifetime_without_host = std::int64_t{12} * 3600;

  // With an own game the room is this server's alone, never rests, and has no file.
  HostedRoom(Services& services, Venue& venue, Relay& relay, std::string code, HostedRecord record,
             std::optional<OwnGame> own_game);
  HostedRoom(const HostedRoom&) = delete;
  HostedRoom& operator=(const HostedRoom&) = delete;
  ~HostedRoom();

  // Someone is here, so the match must run, here or elsewhere.
  void attend();
  // Starts the match here, with no wait for another server.
  void start();
  bool runs() const { return runs_; }
  bool is_shared() const { return !own_game_; }

  // From the other servers: one wants the match; one runs it; none does any more.
  void hear_wanted();
  void hear_leader();
  void hear_no_leader();
  void hear(const HostedRecord& record);
  void hear(Tape tape) { tapes_.add(std::move(tape)); }

  // For a match that runs here.
  const Refusal* obey(const Command& command);
  void set_honours(const Honours& honours);
  void follow_room_soon();

  void note_stage_url(const std::string& url);

  // Marks the record as closed, for all servers. Its owner closes the room.
  void give_up();
  // Stops the match for good, and deletes the file.
  void close();

  const HostedRecord& record() const { return record_; }
  RoomInfo::Hosted info() const {
    return {record_.bots, most_bots_in(record_), tapes_.list(), services_.chat.has_value()};
  }
  // Also while it is hidden. Empty where neither the match nor a stage has said.
  std::string join_url() const;
  const Tapes& tapes() const { return tapes_; }

 private:
  void stop();
  void take_over();
  void play();
  void note_audience(const Audience& audience);
  void commit();
  void save();

  Services& services_;
  Venue& venue_;
  Relay& relay_;
  std::string code_;
  HostedRecord record_;
  HostedRecord committed_;
  std::optional<OwnGame> own_game_;
  HostedFile file_;
  Tapes tapes_;

  std::optional<HostedMatch> match_;  // also while it rests
  bool runs_ = false;
  bool is_closed_ = false;
  Time attended_;
  Time next_frame_;
  Timer frame_timer_;
  Timer takeover_timer_;
};

// In seconds since 1970.
std::int64_t closing_time(const HostedRecord& room);

// The coded rooms that this server had open.
std::map<std::string, HostedRecord> load_hosted_rooms(const Services& services);

}  // namespace crowdsnake::server

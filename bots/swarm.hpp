#pragma once

#include <deque>

#include "bots/live_team.hpp"
#include "shared/crowd/crowd.hpp"
#include "shared/net/client.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/protocol/reports.hpp"

namespace crowdsnake::bots {

// A simulated crowd in a real room. Each bot has a WebSocket of its own, and all read one `ws/watch` connection.
class Swarm {
 public:
  struct Options {
    RoomUrl room;
    int count = 10;
    Strategy strategy = Strategy::crowd;
    std::uint64_t seed = 0;
    TeamWish team{};  // of each of them
    std::function<void(const Welcome&)> welcomed{};
  };

  // `failed` is called when the room cannot be reached at the first try. The swarm goes on trying.
  Swarm(EventLoop& loop, Options options, std::function<void(const std::string&)> failed);

  SwarmReport report() const;

 private:
  struct Bot {
    std::optional<Client> client;
    bool settled = false;  // its first try has ended, one way or the other
    bool joined = false;
    bool connected = false;
    bool refused = false;
    std::optional<int> hint;
  };

  void on_watcher_closed(const Disconnect& disconnect);
  void launch_more();
  void settle(Bot& bot);
  void on_message(std::size_t index, std::string_view text);
  void take_hint(std::size_t index, std::optional<int> hint);
  void on_closed(std::size_t index, const Disconnect& disconnect);
  void act();
  void send_vote(std::size_t index, Buttons buttons);

  EventLoop& loop_;
  Options options_;
  std::function<void(const std::string&)> failed_;
  Crowd crowd_;
  std::deque<Bot> bots_;
  int unsettled_ = 0;
  Time started_;
  std::int64_t votes_ = 0;
  int dropped_ = 0;
  std::string last_problem_;
  std::vector<double> delays_ms_;
  Time next_probe_;
  Timer timer_;
  Client watcher_;
};

// Raises the limit on open files, and throws with a sentence for the user where so many bots still do not fit.
void require_files(int bots, int files_each);

}  // namespace crowdsnake::bots

#include "bots/live_bot.hpp"

#include <condition_variable>
#include <mutex>

#include "bots/arena/command_bot.hpp"
#include "bots/live_team.hpp"
#include "shared/net/client.hpp"
#include "shared/net/loop_thread.hpp"
#include "shared/program/log.hpp"
#include "shared/protocol/hint_text.hpp"

namespace crowdsnake::bots {
namespace {

// The bot's connection to the room. It runs on a thread of its own, so that a thinking bot still answers pings.
class RoomConnection {
 public:
  struct Turn {
    Welcome welcome;
    std::string world;
  };

  RoomConnection(const RoomUrl& room, const TeamWish& team)
      : room_(room),
        path_("ws/play?watch=1" + team_query(team)),
        team_log_(team),
        client_(loop_, {.room = room, .path = path_},
                {.received = [this](std::string_view text) { on_message(text); },
                 .closed = [this](const Disconnect& disconnect) { on_closed(disconnect); }}) {
    loop_.on_interrupt([this] { update([&] { interrupted_ = true; }); });
    thread_.emplace(loop_);
  }

  // None once the program is interrupted.
  std::optional<Turn> await_turn() {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return interrupted_ || failure_ || !world_.empty(); });
    if (failure_) throw std::runtime_error(*failure_);
    if (interrupted_) return std::nullopt;
    return Turn{welcome_, std::exchange(world_, {})};
  }

  void vote(Buttons buttons) {
    loop_.post([this, buttons] { client_.send(pack_vote(buttons)); });
  }

  const std::atomic<bool>& interrupted() const { return interrupted_; }

 private:
  void update(const std::function<void()>& change) {
    const std::scoped_lock lock{mutex_};
    change();
    changed_.notify_one();
  }

  void on_message(std::string_view text) {
    const Message message = decode(text);
    if (const auto* status = std::get_if<Status>(&message)) hint_ = status->hint;
    if (const auto* world = std::get_if<World>(&message)) {
      std::string line{text};
      if (hint_ && world->fog) line = with_hint(std::move(line), *hint_);
      update([&] { world_ = std::move(line); });
    }
    if (const auto* welcome = std::get_if<Welcome>(&message)) {
      client_.set_path(path_ + "&token=" + welcome->token);
      team_log_.take(*welcome);
      update([&] { welcome_ = *welcome; });
      joined_ = true;
      connected_ = true;
    }
  }

  void on_closed(const Disconnect& disconnect) {
    if (!joined_ || disconnect.final) {
      update([&] { failure_ = fmt::format("Cannot play at {}: {}", room_.text(), disconnect.reason); });
    } else if (connected_) {
      connected_ = false;
      log::info("Reconnecting: {}", disconnect.reason);
    }
  }

  RoomUrl room_;
  std::string path_;
  TeamLog team_log_;
  bool joined_ = false;
  bool connected_ = false;
  std::optional<int> hint_;

  std::mutex mutex_;
  std::condition_variable changed_;
  Welcome welcome_;
  std::string world_;
  std::optional<std::string> failure_;
  std::atomic<bool> interrupted_ = false;

  EventLoop loop_;
  Client client_;
  std::optional<LoopThread> thread_;
};

}  // namespace

void run_live_bot(const RoomUrl& room, const std::string& command, const TeamWish& team) {
  RoomConnection connection{room, team};
  std::optional<CommandBot> bot;
  Welcome told;
  try {
    while (auto turn = connection.await_turn()) {
      // A bot reads only one welcome, so a change of team starts it afresh.
      if (!bot || turn->welcome.team != told.team || turn->welcome.teams != told.teams) {
        told = turn->welcome;
        bot.emplace(command, encode(told), connection.interrupted());
      }
      connection.vote(bot->answer(std::move(turn->world)));
    }
  } catch (const Misconduct& misconduct) {
    if (misconduct.kind == Misconduct::Kind::not_run && !(bot && bot->has_answered())) throw not_a_bot(command);
    throw std::runtime_error(fmt::format("'{}' {}.", command, misconduct.what()));
  } catch (const Interrupted&) {
    return;
  }
}

}  // namespace crowdsnake::bots

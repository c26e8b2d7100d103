#include "bots/swarm.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bots/live_team.hpp"
#include "shared/platform/open_files.hpp"
#include "shared/protocol/hint_text.hpp"
#include "shared/protocol/refusal.hpp"

namespace crowdsnake::bots {
namespace {

// More than this at once would overflow a small listen queue, and the rest would wait for a retransmission.
constexpr int most_unsettled = 256;
constexpr Duration shortest_rest = 2ms;
constexpr Duration probe_period = 20ms;

// A bot that has left keeps no person out of a full room.
std::string play_path(const Swarm::Options& options) { return "ws/play?keep=0" + team_query(options.team); }

}  // namespace

Swarm::Swarm(EventLoop& loop, Options options, std::function<void(const std::string&)> failed)
    : loop_(loop),
      options_(std::move(options)),
      failed_(std::move(failed)),
      crowd_(options_.seed),
      started_(Clock::now()),
      timer_(loop, [this] { act(); }),
      watcher_(loop, {.room = options_.room, .path = "ws/watch"},
               {.received =
                    [this](std::string_view text) {
                      if (bots_.empty()) launch_more();
                      Message message = decode(text);
                      if (auto* world = std::get_if<World>(&message)) crowd_.see(std::move(*world), Clock::now());
                    },
                .closed = [this](const Disconnect& disconnect) { on_watcher_closed(disconnect); }}) {}

SwarmReport Swarm::report() const {
  const auto count = [this](bool Bot::* flag) { return static_cast<int>(std::ranges::count(bots_, true, flag)); };
  return {.count = options_.count,
          .joined = count(&Bot::joined),
          .connected = count(&Bot::connected),
          .refused = count(&Bot::refused),
          .dropped = dropped_,
          .votes = votes_,
          .seconds = to_seconds(Clock::now() - started_),
          .delay_ms = percentiles_of(delays_ms_),
          .problem = last_problem_};
}

void Swarm::on_watcher_closed(const Disconnect& disconnect) {
  if (!bots_.empty()) return;
  // A full room is a result to report, bot by bot.
  if (disconnect.close_code == refusal::full.close_code) return launch_more();
  last_problem_ = disconnect.reason;
  failed_(disconnect.reason);
}

void Swarm::launch_more() {
  for (; unsettled_ < most_unsettled && std::ssize(bots_) < options_.count; ++unsettled_) {
    const std::size_t index = bots_.size();
    crowd_.add(options_.strategy, 0, Clock::now());
    bots_.emplace_back().client.emplace(
        loop_, Client::Options{.room = options_.room, .path = play_path(options_)},
        Client::Handlers{.received = [this, index](std::string_view text) { on_message(index, text); },
                         .closed = [this, index](const Disconnect& disconnect) { on_closed(index, disconnect); }});
  }
  timer_.by(crowd_.next_action());
}

void Swarm::settle(Bot& bot) {
  if (bot.settled) return;
  bot.settled = true;
  --unsettled_;
  launch_more();
}

void Swarm::on_message(std::size_t index, std::string_view text) {
  // Thousands of copies of each status come by, and only its hint is needed.
  if (text.starts_with(R"({"type":"status")")) return take_hint(index, hint_in(text));
  if (!text.contains("welcome")) return;
  const Message message = decode(text);
  const auto* welcome = std::get_if<Welcome>(&message);
  if (welcome == nullptr) return;

  Bot& bot = bots_[index];
  bot.client->set_path(play_path(options_) + "&token=" + welcome->token);
  if (options_.welcomed) options_.welcomed(*welcome);
  crowd_.set_team(index, welcome->team);
  bot.joined = true;
  bot.refused = false;
  const bool was_connected = bot.connected;
  bot.connected = true;
  if (!was_connected && crowd_.held_by(index).any()) send_vote(index, crowd_.held_by(index));
  settle(bot);
}

void Swarm::take_hint(std::size_t index, std::optional<int> hint) {
  if (hint == bots_[index].hint) return;
  bots_[index].hint = hint;
  crowd_.tell_hint(index, hint, Clock::now());
}

void Swarm::on_closed(std::size_t index, const Disconnect& disconnect) {
  Bot& bot = bots_[index];
  if (bot.connected) ++dropped_;
  bot.connected = false;
  take_hint(index, std::nullopt);
  if (disconnect.is_refusal()) bot.refused = true;
  last_problem_ = disconnect.reason;
  settle(bot);
}

void Swarm::act() {
  const Time now = Clock::now();
  crowd_.act(now, [this](std::size_t index, Buttons buttons) { send_vote(index, buttons); });
  if (crowd_.next_action() != Time::max()) timer_.at(std::max(crowd_.next_action(), now + shortest_rest));
}

void Swarm::send_vote(std::size_t index, Buttons buttons) {
  Bot& bot = bots_[index];
  if (!bot.connected) return;
  bot.client->send(pack_vote(buttons));
  ++votes_;

  // The server reads a socket in order, so a ping behind a vote comes back once the vote is counted. Probes thin out
  // as a run goes on, which bounds their memory.
  const Time now = Clock::now();
  if (now < next_probe_) return;
  next_probe_ = now + std::max(probe_period, (now - started_) / 10'000);
  bot.client->measure_round_trip([this](Duration delay) { delays_ms_.push_back(to_seconds(delay) * 1000); });
}

void require_files(int bots, int files_each) {
  const int fit = std::max(raise_open_file_limit() - spare_files - 1, 0) / files_each;
  if (bots <= fit) return;
  throw std::runtime_error(fmt::format("The limit on open files (ulimit -Hn) allows {} bots, not {}.", fit, bots));
}

}  // namespace crowdsnake::bots

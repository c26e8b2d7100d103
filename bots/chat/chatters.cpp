#include "bots/chat/chatters.hpp"

#include "shared/program/log.hpp"
#include "shared/tally/ballot_box.hpp"

namespace crowdsnake::bots {
namespace {

constexpr Duration sweep_period = 10s;
constexpr std::size_t most_remembered = 200'000;

}  // namespace

Chatters::Chatters(EventLoop& loop, RoomUrl room, int most_players, std::function<void(const std::string&)> failed)
    : loop_(loop), room_(std::move(room)), most_players_(most_players), sweep_timer_(loop, [this] { sweep(); }) {
  // A wrong URL should show now, and not when the first viewer votes.
  scout_.emplace(loop, Client::Options{.room = room_, .path = "ws/watch"},
                 Client::Handlers{.received =
                                      [this](std::string_view /*text*/) {
                                        if (room_reached_) return;
                                        room_reached_ = true;
                                        scout_->finish();
                                      },
                                  .closed =
                                      [this, failed = std::move(failed)](const Disconnect& disconnect) {
                                        if (!room_reached_)
                                          failed("Cannot reach " + room_.text() + ": " + disconnect.reason);
                                      }});
  sweep_timer_.after(sweep_period);
}

void Chatters::hear(const std::string& name, std::string_view text) {
  const auto known = chatters_.find(name);
  const bool is_new = known == chatters_.end();
  const auto vote = parse_chat_vote(text, is_new ? Letters::keys : known->second.last_vote.letters);
  if (!vote || (is_new && chatters_.size() >= most_remembered)) return;
  Chatter& chatter = chatters_[name];
  chatter.last_vote = *vote;
  chatter.tapped = Clock::now();
  if (chatter.welcomed) return send_tap(chatter);
  if (!chatter.client && players_ < most_players_) connect(chatter);
}

void Chatters::connect(Chatter& chatter) {
  const auto on_message = [&chatter](std::string_view text) {
    const Message message = decode(text);
    const auto* welcome = std::get_if<Welcome>(&message);
    if (welcome == nullptr) return;
    chatter.token = welcome->token;
    chatter.client->set_path("ws/play?token=" + chatter.token);
    const bool was_waiting = !chatter.welcomed;
    chatter.welcomed = true;
    if (was_waiting && Clock::now() - chatter.tapped < BallotBox::repeat) send_tap(chatter);
  };
  ++players_;
  chatter.client.emplace(
      loop_, Client::Options{.room = room_, .path = "ws/play?token=" + chatter.token},
      Client::Handlers{.received = on_message, .closed = [&chatter](const Disconnect&) { chatter.welcomed = false; }});
}

void Chatters::send_tap(Chatter& chatter) {
  chatter.client->send(pack_vote(chatter.last_vote.buttons));
  chatter.client->send(pack_vote({}));
}

// The token outlasts the connection, so that a chatter who comes back is in the same team, or still removed.
void Chatters::sweep() {
  const Time now = Clock::now();
  for (auto& [name, chatter] : chatters_) {
    if (!chatter.client || now - chatter.tapped < idle_limit) continue;
    chatter.client.reset();
    chatter.welcomed = false;
    --players_;
  }
  std::erase_if(chatters_, [now](const auto& entry) { return now - entry.second.tapped >= memory; });
  if (logged_players_ != players_) log::info("Chatters playing: {}", players_);
  logged_players_ = players_;
  sweep_timer_.after(sweep_period);
}

}  // namespace crowdsnake::bots

#include "shared/chat/chatters.hpp"

#include "shared/base/text.hpp"
#include "shared/chat/chat_team.hpp"
#include "shared/program/log.hpp"
#include "shared/protocol/refusal.hpp"
#include "shared/tally/ballot_box.hpp"

namespace crowdsnake {
namespace {

constexpr Duration sweep_period = 10s;
constexpr std::size_t most_remembered = 200'000;
constexpr std::size_t longest_nick = 25;  // as on Twitch

int teams_in(const Status& status) {
  if (status.match) return static_cast<int>(status.match->points.size());
  return std::max(static_cast<int>(status.scores.size()), status.choices ? status.choices->teams : 0);
}

}  // namespace

Chatters::Chatters(EventLoop& loop, RoomUrl room, int& free_sockets, Named named)
    : loop_(loop),
      room_(std::move(room)),
      free_sockets_(free_sockets),
      named_(std::move(named)),
      sweep_timer_(loop, [this] { sweep(); }) {
  sweep_timer_.after(sweep_period);
}

void Chatters::hear(const IrcMessage& line) {
  const auto known = chatters_.find(line.sender);
  const bool is_new = known == chatters_.end();
  const auto vote = parse_chat_vote(line.last(), is_new ? Letters::keys : known->second.last_vote.letters);
  const auto team = vote ? std::nullopt : parse_chat_team(line.last());
  if ((!vote && !team) || (is_new && chatters_.size() >= most_remembered)) return;

  Chatter& chatter = chatters_[line.sender];
  if (is_new) chatter.nick = printable(line.nick, longest_nick);
  chatter.heard = Clock::now();
  if (vote) {
    chatter.last_vote = *vote;
    chatter.tapped = chatter.heard;
    if (chatter.welcomed) send_tap(chatter);
  } else {
    chatter.wish = team;
    if (chatter.welcomed) send_wish(chatter);
  }
  if (!chatter.client && free_sockets_ > 0) connect(chatter);
}

void Chatters::connect(Chatter& chatter) {
  ++players_;
  --free_sockets_;
  chatter.client.emplace(
      loop_, Client::Options{.room = room_, .path = "ws/play?token=" + chatter.token},
      Client::Handlers{.received = [this, &chatter](std::string_view text) { receive(chatter, text); },
                       .closed = [&chatter](const Disconnect&) { chatter.welcomed = false; }});
}

void Chatters::receive(Chatter& chatter, std::string_view text) {
  const Message message = decode(text);
  if (const auto* greeting = std::get_if<Welcome>(&message)) welcome(chatter, *greeting);
  // A change of team that comes in mid-match is asked for again in each lobby, until it is granted.
  if (const auto* error = std::get_if<Error>(&message); error != nullptr && error->code == refusal::teams_fixed.code) {
    if (!chatter.wish) chatter.wish = chatter.asked;
  }
  if (const auto* status = std::get_if<Status>(&message)) {
    teams_ = teams_in(*status);
    if (!chatter.asked || status->phase == Phase::lobby) send_wish(chatter);
  }
}

void Chatters::welcome(Chatter& chatter, const Welcome& welcome) {
  chatter.token = welcome.token;
  if (chatter.client) chatter.client->set_path("ws/play?token=" + chatter.token);
  rename(chatter, welcome.name);
  const bool was_waiting = !chatter.welcomed;
  chatter.welcomed = true;
  if (was_waiting && chatter.tapped && Clock::now() - *chatter.tapped < BallotBox::repeat) send_tap(chatter);
}

void Chatters::rename(Chatter& chatter, std::string player) const {
  if (!named_ || player == chatter.player) return;
  named_(chatter.player, "");
  chatter.player = std::move(player);
  if (!chatter.player.empty()) named_(chatter.player, chatter.nick);
}

void Chatters::send_tap(Chatter& chatter) {
  if (!chatter.client) return;
  chatter.client->send(pack_vote(chatter.last_vote.buttons));
  chatter.client->send(pack_vote({}));
}

// "fire" is mere praise in a game of two teams, and must not use up the pick that is free at any time.
void Chatters::send_wish(Chatter& chatter) const {
  if (!chatter.client || !chatter.wish || teams_ == 0) return;
  const int team = *chatter.wish;
  chatter.wish.reset();
  if (team >= teams_) return;
  chatter.asked = team;
  chatter.client->send(pack(TeamPick{team}));
}

// The token outlasts the connection, so that a chatter who comes back is in the same team, or still removed.
void Chatters::sweep() {
  const Time now = Clock::now();
  for (auto& [sender, chatter] : chatters_) {
    if (now - chatter.heard >= memory) rename(chatter, "");
    if (!chatter.client || now - chatter.heard < idle_limit) continue;
    chatter.client.reset();
    chatter.welcomed = false;
    --players_;
    ++free_sockets_;
  }
  std::erase_if(chatters_, [now](const auto& entry) { return now - entry.second.heard >= memory; });
  if (logged_players_ != players_) log::info("Chatters playing: {}", players_);
  logged_players_ = players_;
  sweep_timer_.after(sweep_period);
}

}  // namespace crowdsnake

#include "shared/crowd/crowd.hpp"

#include <algorithm>

#include "shared/crowd/raider.hpp"
#include "shared/crowd/seek.hpp"
#include "shared/game/hints.hpp"
#include "shared/tally/ballot_box.hpp"

namespace crowdsnake {
namespace {

constexpr Duration longest_delay = 6s;
constexpr Duration bot_period = 100ms;

bool is_quick(Strategy strategy) { return strategy == Strategy::seek || strategy == Strategy::raider; }

}  // namespace

void Crowd::add(Strategy strategy, int team, Time now) {
  Player player{
      .strategy = strategy, .team = team, .number = std::ssize(players_) + 1, .random = Random{random_.next()}};
  if (strategy == Strategy::crowd || strategy == Strategy::troll) {
    player.person = draw_person(strategy == Strategy::troll, player.random);
    if (player.person.quits_after) player.quits = now + *player.person.quits_after;
  }
  const Duration first_wait = is_quick(strategy) ? bot_period : draw_time_to_decide(player.random);
  player.next_decision = now + from_seconds(player.random.uniform(0, to_seconds(first_wait)));
  agenda_.emplace(player.next_decision, players_.size());
  players_.push_back(player);
  set_team(players_.size() - 1, team);
}

void Crowd::set_team(std::size_t player, int team) {
  players_[player].team = team;
  if (team >= std::ssize(team_errors_)) team_errors_.resize(team + 1);
}

void Crowd::tell_hint(std::size_t player, std::optional<int> hint, Time now) {
  auto& hints = players_[player].hints;
  hints.emplace_back(now, hint);
  while (hints.size() > 1 && hints[1].first + longest_delay < now) hints.erase(hints.begin());
}

void Crowd::see(World world, Time now) {
  history_.emplace_back(now, std::move(world));
  while (history_.front().first + longest_delay < now) history_.pop_front();
}

void Crowd::act(Time now, const Vote& vote) {
  if (now >= next_team_errors_) {
    for (double& error : team_errors_) error = draw_normal(random_, shared_error_degrees);
    next_team_errors_ = now + 1s;
  }
  while (next_action() <= now) {
    const auto [time, index] = agenda_.top();
    agenda_.pop();
    Player& player = players_[index];
    const Buttons before = player.held;
    // After a stall, what was missed is not made up for in a burst.
    if (const auto next = take_turn(player, std::max(time, now - 50ms))) agenda_.emplace(*next, index);
    if (player.held != before || (player.held.any() && now - player.last_vote >= BallotBox::repeat)) {
      player.last_vote = now;
      vote(index, player.held);
    }
  }
}

const World* Crowd::world_at(Time time) const {
  if (history_.empty()) return nullptr;
  const auto later = std::ranges::upper_bound(history_, time, {}, &std::pair<Time, World>::first);
  return &(later == history_.begin() ? later : later - 1)->second;
}

// A pad's hint is on average half a period old, which those that are told have in them already.
std::optional<int> Crowd::hint_at(const Player& player, Time time) const {
  const World* world = world_at(time - hint_period / 2);
  if (const std::optional<int> bearing = secret_bearing(*world); bearing && world->secret) {
    return hint_for(*bearing, world->secret->salt, player.number);
  }
  std::optional<int> told;
  for (const auto& [since, hint] : player.hints) {
    if (since <= time) told = hint;
  }
  return told;
}

Buttons Crowd::choose(Player& player, Time now) {
  if (player.strategy == Strategy::random) return buttons_of(draw_direction(player.random));

  const Person& person = player.person;
  const bool on_stream = !history_.empty() && history_.back().second.pace == Pace::stream;
  const Duration delay = person.delay + (on_stream ? person.stream_delay : Duration{});
  const Time seen = is_quick(player.strategy) ? now : now - delay;
  const World* world = world_at(seen);
  const World::Snake* snake = world == nullptr ? nullptr : snake_of(*world, player.team);
  if (snake == nullptr) return {};
  // A hint comes straight to the pad, however late the picture is.
  const std::optional<int> hint = world->fog ? hint_at(player, now - person.delay) : std::nullopt;
  if (player.strategy == Strategy::raider && snake->armour) return raid(*world, *snake);
  if (is_quick(player.strategy)) return buttons_of(seek(*world, *snake, hint));
  return decide(person, {*world, *snake, delay, hint}, team_errors_[player.team], player.random);
}

// Sets what the player holds, and returns when they act next.
std::optional<Time> Crowd::take_turn(Player& player, Time now) {
  if (now >= player.quits) {
    player.held = {};
    return std::nullopt;
  }
  if (now < player.next_decision) {
    player.held = {};
    return player.next_decision;
  }
  player.held = choose(player, now);
  player.next_decision = now + (is_quick(player.strategy) ? bot_period : draw_time_to_decide(player.random));
  return std::min(player.person.taps ? now + tap_length : player.next_decision, player.quits);
}

}  // namespace crowdsnake

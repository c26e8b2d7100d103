#include "display/shows/replay_show.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/game/hints.hpp"
#include "shared/match/agreement_log.hpp"
#include "shared/match/events.hpp"

namespace crowdsnake::display {
namespace {

constexpr double seek_step = 5 * ticks_per_second;
constexpr double slowest = 0.25;
constexpr double fastest = 8;

}  // namespace

ReplayShow::ReplayShow(const Replay& replay, bool skip_to_end)
    : replay_(replay), skip_to_end_(skip_to_end), last_tick_(static_cast<double>(replay.worlds.back().tick)) {
  const World& last = replay.worlds.back();
  const Settings& settings = replay.header.settings;
  const Result at_cut{settings.mode, settings.pace, settings.seed, last.tick, last.scores(), 0, true};
  scene_.result = replay.result.value_or(at_cut);
  scene_.result->unchecked = replay.unchecked;

  if (!replay.daily) {
    AgreementLog agreement;
    for (std::int64_t tick = 1; tick <= last.tick; ++tick) agreement.add(tally_at(tick));
    summary_.agreement = agreement.by_team(team_count(settings));
  }

  scene_.kind = Scene::Kind::replay;
  scene_.world = replay.worlds.front();
  scene_.world.phase = Phase::playing;
  scene_.world.names = replay.header.names;
  if (skip_to_end) position_ = last_tick_;
}

void ReplayShow::act(Action action) {
  if (action == Action::pause) paused_ = !paused_;
  if (action == Action::reset || action == Action::start) {
    position_ = 0;
    paused_ = false;
  }
}

void ReplayShow::apply(const Input::Change& change) {
  if (!change.down) return;
  if (change.buttons.has(Button::left)) seek(-seek_step);
  if (change.buttons.has(Button::right)) seek(seek_step);
  if (change.buttons.has(Button::up)) speed_ = std::min(speed_ * 2, fastest);
  if (change.buttons.has(Button::down)) speed_ = std::max(speed_ / 2, slowest);
  if (change.buttons.has(Button::a)) act(Action::pause);
}

void ReplayShow::tick() {
  if (!paused_) seek(speed_);
  World world = world_now();
  world.phase = position_ >= last_tick_ ? Phase::results : Phase::playing;
  reveal_secret(world);
  world.fog = false;
  world.names = replay_.header.names;
  // The stored events fit only a replay that is played straight through at its own speed.
  world.events = events_between(scene_.world, world);
  if (world.phase == Phase::results) {
    if (replay_.result) {
      settle_forfeits(world, replay_.result->forfeits);
      if (replay_.result->ended_early) note_early_end(world);
    } else {
      world.outcome = cut_short_outcome();
    }
    world.summary = summary_;
  }
  scene_.tally = tally_at(world.tick);
  scene_.advance(std::move(world));
  scene_.caption = {{"window.caption.replay"}, {.value = fmt::format("{}×", speed_)}};
  if (replay_.daily) scene_.caption.front() = {"window.caption.daily", text_of(*replay_.daily)};
  if (paused_) scene_.caption.back() = {"window.caption.paused"};
  if (replay_.unchecked) scene_.caption.push_back({"window.caption.unchecked"});
}

void ReplayShow::seek(double ticks) { position_ = std::clamp(position_ + ticks, 0.0, last_tick_); }

World ReplayShow::world_now() const {
  const std::vector<World>& worlds = replay_.worlds;
  const auto later = std::ranges::upper_bound(worlds, static_cast<std::int64_t>(position_), {}, &World::tick);
  if (later == worlds.begin()) return worlds.front();
  const World& earlier = *(later - 1);
  if (later == worlds.end() || earlier.cells) return earlier;
  const auto from = static_cast<double>(earlier.tick);
  World world = blend(earlier, *later, (position_ - from) / (static_cast<double>(later->tick) - from));
  world.tick = static_cast<std::int64_t>(position_);
  return world;
}

Tally ReplayShow::tally_at(std::int64_t tick) const {
  const auto later = std::ranges::upper_bound(replay_.tallies, tick, {}, &TickTally::tick);
  return later == replay_.tallies.begin() ? Tally{} : (later - 1)->tally;
}

}  // namespace crowdsnake::display

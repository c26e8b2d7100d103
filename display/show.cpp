#include "display/show.hpp"

#include <algorithm>
#include <thread>

namespace crowdsnake::display {

int Ticker::ticks_due(Time now) {
  owed_ += to_seconds(std::min(now - last_frame_, longest_frame)) * ticks_per_second;
  last_frame_ = now;
  const int ticks = static_cast<int>(owed_);
  owed_ -= ticks;
  return ticks;
}

void run(Show& show, View& view, const std::atomic<bool>& interrupted) {
  Scene& scene = show.scene();
  Time frame = Clock::now();
  Ticker ticker{frame};
  while (!interrupted && !show.is_over()) {
    Input input;
    view.poll(input);
    for (const Input::Change& change : input.changes) show.apply(change);
    for (const Action action : input.actions) {
      if (action == Action::quit) return;
      if (action == Action::mute) scene.muted = !scene.muted;
      if (action == Action::help) scene.help = !scene.help;
      if (action == Action::escape || action == Action::start || action == Action::forward) scene.help = false;
      show.act(action);
    }

    for (int due = ticker.ticks_due(Clock::now()); due > 0; --due) show.tick();
    view.draw(scene, ticker.share_of_next_tick());
    scene.events.clear();

    frame = std::max(frame + view.frame_period(), Clock::now());
    std::this_thread::sleep_until(frame);
  }
}

}  // namespace crowdsnake::display

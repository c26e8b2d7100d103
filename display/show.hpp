#pragma once

#include <atomic>

#include "display/view.hpp"

namespace crowdsnake::display {

// What is on: a live game, a replay or a daily run.
class Show {
 public:
  virtual ~Show() = default;

  virtual void act(Action action) = 0;
  virtual void apply(const Input::Change& change) = 0;
  virtual void tick() = 0;
  virtual bool is_over() const { return false; }

  Scene& scene() { return scene_; }

 protected:
  Scene scene_;
};

// Turns the time that frames take into ticks, so that the game runs at one speed on every screen.
class Ticker {
 public:
  // Of a longer frame the rest is dropped: the game then stalls with the picture, and the snake does not leap.
  static constexpr Duration longest_frame = 100ms;

  explicit Ticker(Time start) : last_frame_(start) {}

  int ticks_due(Time now);
  double share_of_next_tick() const { return owed_; }

 private:
  Time last_frame_;
  // Starting halfway keeps the jitter of a 60 Hz frame from crossing a tick's edge.
  double owed_ = 0.5;
};

// The game loop. It returns when the show is over, the host quits or the flag is set.
void run(Show& show, View& view, const std::atomic<bool>& interrupted);

}  // namespace crowdsnake::display

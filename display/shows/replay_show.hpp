#pragma once

#include "display/show.hpp"
#include "shared/replay/replay.hpp"

namespace crowdsnake::display {

// Shows a replay's stored worlds, so it needs none of the rules that they were played under.
class ReplayShow final : public Show {
 public:
  // With `skip_to_end` it shows only the result, and is then over.
  ReplayShow(const Replay& replay, bool skip_to_end);

  void act(Action action) override;
  void apply(const Input::Change& change) override;
  void tick() override;
  bool is_over() const override { return skip_to_end_ && scene_.world.phase == Phase::results; }

 private:
  void seek(double ticks);
  World world_now() const;
  Tally tally_at(std::int64_t tick) const;

  const Replay& replay_;
  bool skip_to_end_;
  Summary summary_;
  double last_tick_;
  double position_ = 0;  // in ticks
  double speed_ = 1;
  bool paused_ = false;
};

}  // namespace crowdsnake::display

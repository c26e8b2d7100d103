#pragma once

#include <filesystem>
#include <functional>
#include <future>

#include "display/show.hpp"
#include "shared/input/button_state.hpp"
#include "shared/match/best_scores.hpp"
#include "shared/net/room_url.hpp"
#include "shared/replay/daily_log.hpp"

namespace crowdsnake::display {

// The daily run, as often as the player likes. Each finished run is saved, and submitted if there is a server.
class DailyShow final : public Show {
 public:
  DailyShow(std::filesystem::path folder, std::optional<RoomUrl> server);

  void act(Action action) override;
  void apply(const Input::Change& change) override;
  void tick() override;

  // Waits for the submissions, and throws with a sentence for the user where a run was not saved or not accepted.
  void finish();

 private:
  void poll();
  void sum_up();
  void collect_answers(bool wait);
  void report(const std::function<Scene::CaptionPart()>& outcome, std::string_view failure_key);

  std::filesystem::path folder_;
  std::optional<RoomUrl> server_;
  DailyLog log_;
  DailyRun run_;
  Phase phase_ = Phase::lobby;
  ButtonState buttons_;
  int ticks_ = 0;
  BestScores best_scores_;
  Summary summary_;
  std::deque<std::future<Scene::CaptionPart>> submissions_;
  std::optional<std::string> failure_;
};

}  // namespace crowdsnake::display

#include "display/shows/daily_show.hpp"

#include "shared/match/events.hpp"
#include "shared/net/http_post.hpp"
#include "shared/program/log.hpp"
#include "shared/protocol/vote.hpp"
#include "shared/replay/new_file.hpp"

namespace crowdsnake::display {
namespace {

Date today() { return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()); }

Scene::CaptionPart save(const std::filesystem::path& folder, const DailyLog& log) {
  try {
    NewFile file{folder, text_of(log.date), ".json"};
    file.write_line(encode(log));
    log::info("Saved as {}", file.path().string());
    return {"window.caption.saved", file.path().string()};
  } catch (const std::system_error& error) {
    log::info("The run, to copy from here: {}", encode(log));
    throw std::runtime_error(fmt::format("Cannot save the run in {}: {}", folder.string(), error.code().message()));
  }
}

Scene::CaptionPart submit(const RoomUrl& server, const DailyLog& log) {
  const auto reply = decode_daily_reply(http_post(server, "daily", encode(log)));
  if (!reply) {
    throw std::runtime_error(
        fmt::format("{} did not take the run: {}", server.text(), printable(reply.error().message)));
  }
  const auto score = reply->score;
  log::info("The server confirms a score of {}", score);
  return {"window.caption.confirmed", std::to_string(score)};
}

}  // namespace

DailyShow::DailyShow(std::filesystem::path folder, std::optional<RoomUrl> server)
    : folder_(std::move(folder)), server_(std::move(server)), log_{today()}, run_(log_.date) {
  scene_.kind = Scene::Kind::daily;
  scene_.caption = {{.value = text_of(log_.date)}};
  tick();
}

void DailyShow::act(Action action) {
  if (action == Action::start) {
    buttons_.press(Button::a);
    buttons_.release(Button::a);
  }
  if (action == Action::pause && (phase_ == Phase::playing || phase_ == Phase::paused)) {
    phase_ = phase_ == Phase::paused ? Phase::playing : Phase::paused;
  }
}

void DailyShow::apply(const Input::Change& change) {
  if (change.down) {
    buttons_.press(change.buttons);
  } else {
    buttons_.release(change.buttons);
  }
}

void DailyShow::tick() {
  if (ticks_ % (ticks_per_second / DailyRun::polls_per_second) == 0) poll();
  ++ticks_;
  collect_answers(false);
  World world = run_.world();
  world.phase = phase_;
  world.events = events_between(scene_.world, world);
  if (phase_ == Phase::results) world.summary = summary_;
  scene_.advance(std::move(world));
}

void DailyShow::finish() {
  collect_answers(true);
  if (failure_) throw std::runtime_error(*failure_);
}

void DailyShow::poll() {
  const ButtonPoll buttons = buttons_.poll();
  if (phase_ == Phase::playing) {
    log_.log += vote_character(buttons.down);
    run_.poll(buttons.down);
    if (run_.over()) sum_up();
  } else if (phase_ != Phase::paused && buttons.pressed.has(Button::a)) {
    log_ = {today()};
    run_ = DailyRun{log_.date};
    phase_ = Phase::playing;
    scene_.caption = {{.value = text_of(log_.date)}};
  }
}

void DailyShow::sum_up() {
  phase_ = Phase::results;
  const Result result = run_.result();
  scene_.result = result;
  summary_ = best_scores_.add({.mode = result.mode, .pace = result.pace}, result);
  log::info("Daily run of {}: {}", text_of(log_.date), result.scores.front());
  report([this] { return save(folder_, log_); }, "window.caption.not_saved");
  if (server_) submissions_.push_back(std::async(std::launch::async, submit, *server_, log_));
}

void DailyShow::collect_answers(bool wait) {
  while (!submissions_.empty() && (wait || submissions_.front().wait_for(0s) == std::future_status::ready)) {
    report([this] { return submissions_.front().get(); }, "window.caption.not_taken");
    submissions_.pop_front();
  }
}

void DailyShow::report(const std::function<Scene::CaptionPart()>& outcome, std::string_view failure_key) {
  try {
    scene_.caption = {outcome()};
  } catch (const std::runtime_error& error) {
    scene_.caption = {{failure_key}};
    failure_ = error.what();
  }
}

}  // namespace crowdsnake::display

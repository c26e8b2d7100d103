#include "shared/replay/recorder.hpp"

#include <fmt/chrono.h>

#include <utility>

#include "shared/program/log.hpp"
#include "shared/replay/team_names.hpp"

namespace crowdsnake {
namespace fs = std::filesystem;
namespace {

struct RecordEntry {
  Recorder& recorder;

  void operator()(const recording::Began& began) const { recorder.begin(began.settings, began.world); }
  void operator()(const recording::Played& played) const { recorder.add(TickTally{played.tick, played.tally}); }
  void operator()(const recording::Shown& shown) const { recorder.add(shown.world); }
  void operator()(const recording::Ended& ended) const { recorder.end(ended.result, ended.world); }
  void operator()(const recording::Abandoned& /*abandoned*/) const { recorder.abandon(); }
};

}  // namespace

std::string replay_stem(const Settings& settings, std::time_t began) {
  return fmt::format("{:%Y-%m-%d_%H%M%S}_{}_seed{}", fmt::gmtime(began), name_of(settings.mode), settings.seed);
}

Recorder::Recorder(fs::path folder) : folder_(std::move(folder)) {
  // The host should hear of a wrong folder now, and not when the first round starts.
  try {
    fs::remove(NewFile{folder_, ".crowdsnake", ".tmp"}.path());
  } catch (const std::system_error& error) {
    throw std::runtime_error(fmt::format("Cannot record into {}: {}.", folder_.string(), error.code().message()));
  }
}

Recorder Recorder::another() const {
  Recorder other;
  other.folder_ = folder_;
  return other;
}

void Recorder::begin(const Settings& settings, const World& world, const std::vector<std::string>& names) {
  last_tally_.reset();
  last_tick_ = -1;
  std::string stem = replay_stem(settings, std::time(nullptr));
  if (!names.empty()) stem += "_" + file_name_part(names);
  try {
    file_.emplace(folder_, stem, ".jsonl");
  } catch (const std::system_error& error) {
    return log::warn("This round is not recorded: cannot write in {}: {}", folder_.string(), error.code().message());
  }
  write(encode(ReplayHeader{.settings = settings, .names = names}));
  add(world);
}

void Recorder::add(const TickTally& tally) {
  if (!file_ || last_tally_ == tally.tally) return;
  last_tally_ = tally.tally;
  write(encode(tally));
}

void Recorder::add(const World& world) {
  if (!file_ || last_tick_ == world.tick) return;
  last_tick_ = world.tick;
  if (world.tick > Replay::max_ticks - ticks_per_second) return abandon();
  write(encode(world));
}

void Recorder::end(const Result& result, const World& world) {
  add(world);
  write(encode(ReplayEnd{result}));
  file_.reset();
}

void Recorder::take(const std::vector<recording::Entry>& entries) {
  for (const recording::Entry& entry : entries) std::visit(RecordEntry{*this}, entry);
}

void Recorder::write(std::string line) {
  if (!file_) return;
  try {
    file_->write_line(std::move(line));
  } catch (const std::system_error& error) {
    log::warn("Recording stopped: cannot write {}: {}", file_->path().string(), error.code().message());
    file_.reset();
  }
}

}  // namespace crowdsnake

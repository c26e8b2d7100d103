#include "shared/replay/replay.hpp"

#include <algorithm>
#include <istream>

#include "shared/protocol/vote.hpp"

namespace crowdsnake {
namespace {

class Lines {
 public:
  explicit Lines(std::istream& file) : file_(file), buffer_(max_display_message + 2, '\0') {}

  // The next line that is not blank.
  std::optional<std::string_view> next() {
    while (file_.good()) {
      ++number_;
      file_.getline(buffer_.data(), std::ssize(buffer_));
      if (file_.fail() && !file_.eof()) throw fault(file_.bad() ? "It cannot be read." : "It is longer than 1 MiB.");
      bytes_ += file_.gcount();
      if (bytes_ > Replay::max_bytes) throw fault("The file is larger than 512 MiB.");
      const std::string_view line{buffer_.data(), static_cast<std::size_t>(file_.gcount() - (file_.eof() ? 0 : 1))};
      if (const std::string_view text = trimmed(without_byte_order_mark(line)); !text.empty()) return text;
    }
    return std::nullopt;
  }

  int number() const { return number_; }

  std::invalid_argument fault(const std::string& reason) const { return fault(number_, reason); }

  static std::invalid_argument fault(int line, const std::string& reason) {
    return std::invalid_argument("line " + std::to_string(line) + ": " + reason);
  }

 private:
  std::istream& file_;
  std::string buffer_;
  int number_ = 0;
  std::size_t bytes_ = 0;
};

Replay replay_of(const DailyLog& log) {
  DailyRun run{log.date};
  Replay replay{.header = {.settings = {.mode = Mode::grid}}, .worlds = {run.world()}, .daily = log.date};
  for (std::size_t polls = 1; polls <= log.log.size() && !run.over(); ++polls) {
    run.poll(vote_from(log.log[polls - 1]).value_or(Buttons{}));
    if (polls % DailyRun::polls_per_move == 0) replay.worlds.push_back(run.world());
  }
  replay.result = run.result();
  return replay;
}

// A daily run is one JSON object, which an editor may have spread over several lines.
Replay read_daily(std::string text, Lines& lines, const std::string& otherwise) {
  const int first_line = lines.number();
  while (text.size() <= max_daily_message) {
    const auto line = lines.next();
    if (!line) break;
    text.append("\n").append(*line);
  }
  if (!text.contains("\"log\"")) throw Lines::fault(first_line, otherwise);
  const auto log = decode_daily_log(text);
  if (!log) throw Lines::fault(first_line, log.error().message);
  return replay_of(*log);
}

template <class Entry>
void append(std::vector<Entry>& entries, Entry entry, const Lines& lines) {
  if (!entries.empty() && entry.tick < entries.back().tick) throw lines.fault("Its tick is out of order.");
  if (entry.tick > Replay::max_ticks) throw lines.fault("Its tick is more than six hours into the round.");
  entries.push_back(std::move(entry));
}

void add_line(ReplayLine line, Replay& replay, const Lines& lines) {
  if (replay.result) throw lines.fault("It comes after the result. A file holds one round.");
  if (std::holds_alternative<ReplayHeader>(line)) throw lines.fault("It is a second header. A file holds one round.");
  if (auto* tally = std::get_if<TickTally>(&line)) append(replay.tallies, *tally, lines);
  if (auto* world = std::get_if<World>(&line)) {
    // A replay is of one round. Views trust a match's lists to fit each other, which those in a file may not.
    world->match.reset();
    world->honours.reset();
    append(replay.worlds, std::move(*world), lines);
  }
  if (auto* end = std::get_if<ReplayEnd>(&line)) {
    if (std::ssize(end->result.scores) != snake_count(replay.header.settings)) {
      throw lines.fault("It is damaged. Its result does not have one score for each snake.");
    }
    replay.result = end->result;
  }
  replay.lines = lines.number();
}

// As far as the file's rounding lets one tell.
bool looks_same(const World& stored, const World& played) {
  const auto near = [](Vec2 a, Vec2 b) { return within(a, b, 0.1); };
  const auto same_snake = [&](const World::Snake& a, const World::Snake& b) {
    return a.score == b.score && std::ranges::equal(a.links, b.links, near);
  };
  return std::ranges::equal(stored.snakes, played.snakes, same_snake) &&
         std::ranges::equal(stored.food, played.food, near, &World::Food::at, &World::Food::at);
}

}  // namespace

Replay read_replay(std::istream& file) {
  Lines lines{file};
  const auto first = lines.next();
  if (!first) throw Lines::fault(1, "The file is empty.");
  const ReplayLine header = decode_replay_line(*first);
  if (!std::holds_alternative<ReplayHeader>(header)) {
    const auto* malformed = std::get_if<Malformed>(&header);
    const bool is_header = malformed != nullptr && first->contains("\"replay\"");
    return read_daily(std::string{*first}, lines,
                      is_header ? malformed->reason : "This is neither a replay nor a daily run in UTF-8.");
  }

  Replay replay{.header = std::get<ReplayHeader>(header), .lines = lines.number()};
  while (const auto text = lines.next()) {
    ReplayLine line = decode_replay_line(*text);
    if (const auto* malformed = std::get_if<Malformed>(&line)) {
      const int number = lines.number();
      const bool looks_whole = text->ends_with('}') && !file.eof();
      const bool is_cut = malformed->reason == not_json && !looks_whole && !replay.result && !lines.next();
      if (is_cut) break;
      throw Lines::fault(number, "It is damaged. " + malformed->reason);
    }
    add_line(std::move(line), replay, lines);
  }
  if (replay.worlds.empty()) throw Lines::fault(replay.lines, "The file ends before its first world.");
  return replay;
}

std::optional<std::string> find_mismatch(const Replay& replay) {
  Round round{replay.header.settings};
  Tally tally;
  auto next_tally = replay.tallies.begin();
  std::int64_t tick = 0;
  const auto play_until = [&](std::int64_t last) {
    while (tick < last && !round.over()) {
      ++tick;
      for (; next_tally != replay.tallies.end() && next_tally->tick <= tick; ++next_tally) tally = next_tally->tally;
      round.step(tally);
    }
  };
  for (const World& world : replay.worlds) {
    play_until(world.tick);
    if (tick != world.tick || !looks_same(world, round.world(world.phase))) {
      return "the tallies give another world at tick " + std::to_string(world.tick);
    }
  }
  if (!replay.result) return std::nullopt;
  play_until(std::min(replay.result->ticks, Replay::max_ticks));
  if (replay.result->ended_early) round.end();
  Result played = round.result();
  // No tally tells why a team fell silent.
  played.forfeits = replay.result->forfeits;
  if (!round.over() || played != *replay.result) return "the tallies give another result or checksum";
  return std::nullopt;
}

}  // namespace crowdsnake

// What writing and reading messages costs, beside the least that nlohmann-json would take for the same.
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "shared/protocol/messages.hpp"

namespace crowdsnake::bench {
namespace {

// The best of several tries, since the others have met with noise. `work` returns something, so that it is done.
template <class Work>
double microseconds_for(Work work) {
  constexpr int repeats = 2000;
  Duration best = Duration::max();
  std::size_t sum = 0;
  for (int attempt = 0; attempt < 9; ++attempt) {
    const Time start = Clock::now();
    for (int repeat = 0; repeat < repeats; ++repeat) sum += work();
    best = std::min(best, Clock::now() - start);
  }
  if (sum == 0) throw std::logic_error("Nothing was measured.");
  return to_seconds(best) * 1e6 / repeats;
}

// nlohmann-json only copies and dumps a finished tree, or parses into one. Filling or reading the tree would add to
// that.
template <class Type>
void print_rows(std::string_view name, const Type& message) {
  using Json = nlohmann::ordered_json;
  const std::string text = encode(message);
  const Json tree = Json::parse(text);
  const auto print = [&](std::string_view job, double own, double other) {
    fmt::print("| {} {} | {:.2f} | {:.2f} | {:.1f} |\n", job, name, own, other, other / own);
  };
  print("Write", microseconds_for([&] { return encode(message).size(); }),
        microseconds_for([&] { return Json(tree).dump().size(); }));
  print("Read", microseconds_for([&] { return decode(text).index(); }),
        microseconds_for([&] { return Json::parse(text).size(); }));
}

void run() {
  Tally tally{.team_count = 2};
  World world{.mode = Mode::teams, .field = {1600, 900}};
  Random random{1};
  for (int team = 0; team < tally.team_count; ++team) {
    for (int& count : tally.teams[team].votes) count = random.below(600);
    World::Snake snake{.team = team};
    for (int link = 0; link < 25; ++link) snake.links.push_back({random.uniform(0, 1600), random.uniform(0, 900)});
    world.snakes.push_back(snake);
  }
  fmt::print("\n| Job | µs | nlohmann-json, µs | Times as fast |\n|---|---|---|---|\n");
  print_rows("a tally", tally);
  print_rows("a world of 50 links", world);
}

}  // namespace
}  // namespace crowdsnake::bench

int main() {  // NOLINT(bugprone-exception-escape): a benchmark may end with the exception's message
  crowdsnake::bench::run();
}

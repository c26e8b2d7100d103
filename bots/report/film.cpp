#include "bots/report/film.hpp"

#include <fmt/format.h>
#include <openssl/evp.h>

#include <cmath>

#include "shared/match/agreement_log.hpp"
#include "shared/match/events.hpp"
#include "shared/net/gzip.hpp"
#include "shared/protocol/messages.hpp"

namespace crowdsnake::bots {
namespace {

constexpr std::size_t most_unpacked_bytes = 32'000'000;

Vec2 in_whole_pixels(Vec2 point) { return {std::round(point.x), std::round(point.y)}; }

void chain_links(std::vector<Vec2>& links) {
  Vec2 before;
  for (Vec2& link : links) {
    const Vec2 place = in_whole_pixels(link);
    link = place - before;
    before = place;
  }
}

std::string frame_of(const Tally& tally, World world) {
  // Whoever watches a replay may see what the bots could not.
  if (world.secret && world.food.empty()) world.food.push_back({.at = world.secret->food});
  world.secret.reset();
  for (World::Snake& snake : world.snakes) {
    chain_links(snake.links);
    if (!world.cells) snake.velocity = in_whole_pixels(snake.velocity);
  }
  return fmt::format("[{},{}]\n", encode(tally), encode(world));
}

std::string base64_of(const std::string& bytes) {
  std::string text((bytes.size() + 2) / 3 * 4, '\0');
  // It also writes the zero at which the string ends.
  EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()), reinterpret_cast<const unsigned char*>(bytes.data()),
                  static_cast<int>(bytes.size()));
  return text;
}

}  // namespace

std::optional<std::string> film_of(const VoteTape& tape, int ticks_per_frame) {
  const int teams = team_count(tape.settings());
  Round round{tape.settings()};
  AgreementLog agreement;
  World shown = round.world();
  std::string frames = frame_of({.team_count = teams}, shown);
  for (std::int64_t tick = 1; tick <= tape.ticks(); ++tick) {
    const Tally tally = tape.tally_at(tick);
    round.step(tally);
    agreement.add(tally);
    const bool is_last = tick == tape.ticks();
    if (tick % ticks_per_frame != 0 && !is_last) continue;

    World world = round.world(is_last ? Phase::results : Phase::playing);
    world.events = events_between(shown, world);
    if (is_last) world.summary = Summary{.agreement = agreement.by_team(teams)};
    frames += frame_of(tally, world);
    if (frames.size() > most_unpacked_bytes) return std::nullopt;
    shown = std::move(world);
  }
  return base64_of(gzip(frames));
}

}  // namespace crowdsnake::bots

#include "bots/report/film.hpp"

#include <fmt/format.h>
#include <openssl/evp.h>

#include <algorithm>
#include <cmath>

#include "shared/game/hints.hpp"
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
  reveal_secret(world);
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

std::int64_t first_tick_of(const VoteTape& tape, const FilmCut& cut) {
  if (!cut.last_seconds) return 0;
  return std::max<std::int64_t>(tape.ticks() / ticks_per_second - *cut.last_seconds, 0) * ticks_per_second;
}

}  // namespace

std::optional<Film> film_of(const VoteTape& tape, const FilmCut& cut) {
  const int teams = team_count(tape.settings());
  Round round{tape.settings()};
  Tally tally{.team_count = teams};
  AgreementLog agreement;
  const auto play_until = [&](std::int64_t tick) {
    while (round.ticks() < tick && !round.over()) {
      tally = tape.tally_at(round.ticks() + 1);
      round.step(tally);
      agreement.add(tally);
    }
  };

  const std::int64_t first_tick = first_tick_of(tape, cut);
  play_until(first_tick);
  World shown = round.world();
  std::string frames = frame_of(tally, shown);
  while (!round.over()) {
    play_until(round.ticks() + cut.ticks_per_frame);
    World world = round.world(round.over() ? Phase::results : Phase::playing);
    world.events = events_between(shown, world);
    if (round.over()) {
      // The scores stay as played, since the page marks each forfeit beside the picture.
      World settled = world;
      settle_forfeits(settled, tape.forfeits());
      world.outcome = settled.outcome;
      world.summary = Summary{.agreement = agreement.by_team(teams)};
    }
    frames += frame_of(tally, world);
    if (frames.size() > most_unpacked_bytes) return std::nullopt;
    shown = std::move(world);
  }
  return Film{first_tick, round.ticks(), base64_of(gzip(frames))};
}

}  // namespace crowdsnake::bots

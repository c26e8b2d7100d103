#include "display/window/vote_arrows.hpp"

#include "display/words.hpp"

namespace crowdsnake::display {

void VoteArrows::update(const Tally& tally, double seconds) {
  constexpr double easing_seconds = 0.08;
  const double step = 1 - std::exp(-seconds / easing_seconds);
  tally_ = tally;
  for (int index = 0; index < max_teams; ++index) {
    const TeamTally& votes = tally.teams[index];
    Team& team = teams_[index];
    team.pull = between(team.pull, pull_of(votes), step);
    for (std::size_t way = 0; way < all_directions.size(); ++way) {
      team.shares[way] =
          std::lerp(team.shares[way], static_cast<double>(votes.votes[way]) / std::max(votes.voters(), 1), step);
    }
  }
}

void VoteArrows::draw(Canvas& canvas, const Frame& frame, const World& world) const {
  const double zoom = std::max(frame.zoom(), 0.8);
  for (const World::Snake& snake : world.snakes) {
    if (snake.links.empty()) continue;
    const Vec2 head = frame.place(world, snake.links.front());
    const Team& team = teams_[snake.team];
    const sf::Color tint = colour_of(world.mode, snake.team);

    for (std::size_t index = 0; index < all_directions.size(); ++index) {
      const int count = tally_.teams[snake.team].votes[index];
      const double share = team.shares[index];
      if (count == 0 && share < 0.05) continue;
      const Vec2 way = vector_of(all_directions[index]);
      const double tip = (104 + 52 * share) * zoom;
      canvas.arrow(head + way * (86 * zoom), head + way * tip, (5 + 9 * std::sqrt(share)) * zoom, faded(tint, 0.85));
      if (count == 0) continue;

      const std::string label = with_commas(count);
      const double size = share >= 0.2 ? 36 : 26;
      const Vec2 half{canvas.text_width(label, size) / 2 + 8, size * 0.4 + 8};
      const Vec2 at = head + way * tip + Vec2{way.x * half.x, way.y * half.y};
      const Vec2 low = frame.corner + half;
      const Vec2 high = frame.corner + frame.size - half;
      canvas.text(label, {std::clamp(at.x, low.x, high.x), std::clamp(at.y, low.y, high.y)},
                  {size, colour::text, Align::centre});
    }

    if (const double agreement = length(team.pull); agreement > 0.03) {
      const Vec2 way = team.pull / agreement;
      canvas.arrow(head + way * (27 * zoom), head + way * ((52 + 30 * agreement) * zoom), (10 + 8 * agreement) * zoom,
                   colour::text);
    }
  }
}

}  // namespace crowdsnake::display

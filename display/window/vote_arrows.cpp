#include "display/window/vote_arrows.hpp"

#include "display/window/vote_layout.hpp"
#include "display/words.hpp"

namespace crowdsnake::display {
namespace {

// Twice its width is more than a space, so that two counts never read as one.
constexpr Vec2 label_padding{11, 8};
constexpr double head_radius = 24;
// More heads, each with eight counts, would bury the snakes. They show only their main directions, as do
// heads whose rivals must see what they can cut.
constexpr int most_full_compasses = 4;
constexpr double least_share_in_a_crowd = 0.2;

struct Count {
  std::string text;  // empty for an arrow that is fading
  double size;
};

// A compass, and the count of each of its spokes.
struct Votes {
  Compass compass;
  std::vector<Count> counts;
};

Votes votes_round(Vec2 head, const TeamTally& tally, const VoteArrows::Shares& shares, double least_share, double zoom,
                  Canvas& canvas) {
  const double least_shown = std::min(least_share, std::ranges::max(shares));
  Votes votes;
  votes.compass.head = Box::around(head, Vec2{head_radius, head_radius} * zoom);
  for (std::size_t index = 0; index < all_directions.size(); ++index) {
    const int count = tally.votes[index];
    const double share = shares[index];
    if (share < least_shown || (count == 0 && share < 0.05)) continue;
    const Vec2 way = vector_of(all_directions[index]);
    const Vec2 tip = head + way * ((104 + 52 * share) * zoom);
    Spoke spoke{{head + way * (86 * zoom), tip, (5 + 9 * std::sqrt(share)) * zoom}, std::nullopt};
    const Count label{count == 0 ? "" : with_commas(count), share >= 0.2 ? 36.0 : 26.0};
    if (count > 0) {
      const Vec2 half = Vec2{canvas.text_width(label.text, label.size) / 2, label.size * 0.4} + label_padding;
      spoke.label = Box::around(tip + Vec2{way.x * half.x, way.y * half.y}, half);
    }
    votes.compass.spokes.push_back(spoke);
    votes.counts.push_back(label);
  }
  return votes;
}

std::optional<Arrow> pull_arrow(Vec2 head, Vec2 pull, double zoom) {
  const double agreement = length(pull);
  if (agreement <= 0.03) return std::nullopt;
  const Vec2 way = pull / agreement;
  return Arrow{head + way * (27 * zoom), head + way * ((52 + 30 * agreement) * zoom), (10 + 8 * agreement) * zoom};
}

void draw_arrows(Canvas& canvas, const Compass& compass, sf::Color tint) {
  for (const Spoke& spoke : compass.spokes)
    canvas.arrow(spoke.arrow.from, spoke.arrow.to, spoke.arrow.width, faded(tint, 0.85));
  if (compass.pull) canvas.arrow(compass.pull->from, compass.pull->to, compass.pull->width, colour::text);
}

void draw_counts(Canvas& canvas, const Compass& compass, const std::vector<Count>& counts, sf::Color tint) {
  for (std::size_t index = 0; index < counts.size(); ++index) {
    const std::optional<Box>& place = compass.spokes[index].label;
    if (!place) continue;
    // A count may lie over a snake or an arrow of its own colour.
    const Vec2 inset = label_padding / 2;
    canvas.rounded_box(place->low + inset, place->high - place->low - inset * 2, 8, faded(colour::field, 0.85));
    canvas.text(counts[index].text, place->centre(), {counts[index].size, tint, Align::centre});
  }
}

}  // namespace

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
  const bool has_cuts = !world.snakes.empty() && world.snakes.front().armour;
  const double least_share = has_cuts || world.team_count() > most_full_compasses ? least_share_in_a_crowd : 0;
  std::vector<Compass> compasses;
  std::vector<std::vector<Count>> counts;
  std::vector<sf::Color> tints;
  for (const World::Snake& snake : world.snakes) {
    if (snake.links.empty() || snake.machine) continue;
    const Vec2 head = frame.place(world, snake.links.front());
    Votes votes = votes_round(head, tally_.teams[snake.team], teams_[snake.team].shares, least_share, zoom, canvas);
    votes.compass.pull = pull_arrow(head, teams_[snake.team].pull, zoom);
    compasses.push_back(std::move(votes.compass));
    counts.push_back(std::move(votes.counts));
    tints.push_back(colour_of(world, snake.team));
  }

  compasses = lay_out_votes(std::move(compasses), {frame.corner, frame.corner + frame.size});
  for (std::size_t index = 0; index < compasses.size(); ++index) draw_arrows(canvas, compasses[index], tints[index]);
  for (std::size_t index = 0; index < compasses.size(); ++index) {
    // Where two heads meet, only the colour says whose count it is.
    draw_counts(canvas, compasses[index], counts[index], world.has_teams() ? tints[index] : colour::text);
  }
}

}  // namespace crowdsnake::display

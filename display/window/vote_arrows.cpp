#include "display/window/vote_arrows.hpp"

#include "display/window/vote_layout.hpp"

namespace crowdsnake::display {
namespace {

// Twice its width is more than a space, so that two counts never read as one.
constexpr Vec2 label_padding{11, 8};
constexpr double emblem_indent = 0.7;  // as a share of a count's size
constexpr double head_radius = 24;
// More heads, each with eight counts, would bury the snakes. They show only their main directions, as do
// heads whose rivals must see what they can cut.
constexpr int most_full_compasses = 4;
constexpr double least_share_in_a_crowd = 0.2;

struct Count {
  std::string text;  // empty for an arrow that is fading
  double size;
  double indent;  // for the team's emblem
};

// A compass, and the count of each of its spokes.
struct Votes {
  Compass compass;
  std::vector<Count> counts;
};

struct CompassStyle {
  double zoom;
  double least_share;
  bool has_emblems;
};

Votes votes_round(Canvas& canvas, const Catalogue& words, Vec2 head, const TeamTally& tally,
                  const VoteArrows::Shares& shares, CompassStyle style) {
  const auto [zoom, least_share, has_emblems] = style;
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
    const double size = share >= 0.2 ? 36 : 26;
    const Count label{count == 0 ? "" : words.number(count), size, has_emblems ? size * emblem_indent : 0};
    if (count > 0) {
      const Vec2 half = Vec2{(canvas.text_width(label.text, size) + label.indent) / 2, size * 0.4} + label_padding;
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

void draw_counts(Canvas& canvas, const Compass& compass, const std::vector<Count>& counts, int team, sf::Color tint) {
  for (std::size_t index = 0; index < counts.size(); ++index) {
    const std::optional<Box>& place = compass.spokes[index].label;
    if (!place) continue;
    // A count may lie over a snake or an arrow of its own colour.
    const Vec2 inset = label_padding / 2;
    canvas.rounded_box(place->low + inset, place->high - place->low - inset * 2, 8, faded(colour::field, 0.85));
    const auto& [text, size, indent] = counts[index];
    canvas.text(text, place->centre() + Vec2{indent / 2, 0}, {size, tint, Align::centre});
    if (indent > 0)
      draw_emblem(canvas, team, {place->low.x + label_padding.x + indent * 0.4, place->centre().y}, indent * 0.3, tint);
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

void VoteArrows::draw(Canvas& canvas, const Catalogue& words, const Frame& frame, const World& world) const {
  const double zoom = std::max(frame.zoom(), 0.8);
  const bool has_cuts = !world.snakes.empty() && world.snakes.front().armour;
  const double least_share = has_cuts || world.team_count() > most_full_compasses ? least_share_in_a_crowd : 0;
  std::vector<Compass> compasses;
  std::vector<std::vector<Count>> counts;
  std::vector<int> teams;
  // Where two heads meet, the emblem says whose count it is.
  const CompassStyle style{zoom, least_share, world.has_teams()};
  for (const World::Snake& snake : world.snakes) {
    if (snake.links.empty() || snake.machine) continue;
    const Vec2 head = frame.place(world, snake.links.front());
    Votes votes = votes_round(canvas, words, head, tally_.teams[snake.team], teams_[snake.team].shares, style);
    votes.compass.pull = pull_arrow(head, teams_[snake.team].pull, zoom);
    compasses.push_back(std::move(votes.compass));
    counts.push_back(std::move(votes.counts));
    teams.push_back(snake.team);
  }

  compasses = lay_out_votes(std::move(compasses), {frame.corner, frame.corner + frame.size});
  for (std::size_t index = 0; index < compasses.size(); ++index) {
    draw_arrows(canvas, compasses[index], colour_of(world, teams[index]));
  }
  for (std::size_t index = 0; index < compasses.size(); ++index) {
    const int team = teams[index];
    draw_counts(canvas, compasses[index], counts[index], team, world.has_teams() ? colour_of(team) : colour::text);
  }
}

}  // namespace crowdsnake::display

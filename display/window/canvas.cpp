#include "display/window/canvas.hpp"

#include <SFML/System/String.hpp>
#include <algorithm>
#include <array>
#include <numbers>
#include <optional>

namespace crowdsnake {
namespace embedded {
extern const std::string_view font;
}

namespace display {
namespace {

constexpr double cap_height = 0.73;  // of Inter, as a share of its size

sf::Vector2f to_sfml(Vec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }
Vec2 rounded(Vec2 point) { return {std::round(point.x), std::round(point.y)}; }
sf::Color clear(sf::Color colour) { return {colour.r, colour.g, colour.b, 0}; }
sf::String letters_of(std::string_view utf8) { return sf::String::fromUtf8(utf8.begin(), utf8.end()); }

// Unit vectors round a circle, enough of them that no corner shows at this radius in pixels.
std::span<const Vec2> circle_for(double radius) {
  static const auto circles = [] {
    std::array<std::vector<Vec2>, 5> made;
    for (std::size_t level = 0; level < made.size(); ++level) {
      const int count = 8 << level;
      for (int index = 0; index < count; ++index) {
        const double angle = 2 * std::numbers::pi * index / count;
        made[level].push_back({std::cos(angle), std::sin(angle)});
      }
    }
    return made;
  }();
  std::size_t level = 0;
  double limit = 3;
  while (radius > limit && level + 1 < circles.size()) {
    ++level;
    limit *= 3;
  }
  return circles[level];
}

}  // namespace

Canvas::Canvas() : layers_(1) {}

void Canvas::begin(sf::Vector2u window) {
  if (window != window_) {
    // Loading afresh drops the glyphs of the sizes that are no longer used.
    font_.loadFromMemory(embedded::font.data(), embedded::font.size());
    layers_.assign(1, {});
    window_ = window;
    const Vec2 size{static_cast<double>(window.x), static_cast<double>(window.y)};
    scale_ = std::min(size.x / stage.x, size.y / stage.y);
    origin_ = rounded((size - stage * scale_) / 2);
  }
  for (Layer& layer : layers_) {
    layer.shapes.clear();
    for (auto& [size, triangles] : layer.text) triangles.clear();
  }
  layer_ = 0;
}

void Canvas::next_layer() {
  ++layer_;
  if (layer_ == layers_.size()) layers_.emplace_back();
}

int Canvas::present(sf::RenderTarget& target) {
  target.setView(sf::View{sf::FloatRect{{0, 0}, sf::Vector2f{window_}}});
  int calls = 0;
  const auto draw = [&](const Triangles& triangles, const sf::Texture* texture) {
    if (triangles.empty()) return;
    target.draw(triangles.data(), triangles.size(), sf::Triangles, sf::RenderStates{texture});
    ++calls;
  };
  for (const Layer& layer : layers_) {
    draw(layer.shapes, nullptr);
    for (const auto& [size, triangles] : layer.text) draw(triangles, &font_.getTexture(size));
  }
  return calls;
}

void Canvas::quad(const std::array<Vec2, 4>& corners, sf::Color first_two, sf::Color last_two) {
  const sf::Vertex a{to_sfml(corners[0]), first_two};
  const sf::Vertex b{to_sfml(corners[1]), first_two};
  const sf::Vertex c{to_sfml(corners[2]), last_two};
  const sf::Vertex d{to_sfml(corners[3]), last_two};
  Triangles& shapes = layers_[layer_].shapes;
  shapes.insert(shapes.end(), {a, b, c, a, c, d});
}

void Canvas::pixel_box(Vec2 corner, Vec2 size, sf::Color colour) {
  quad({corner, corner + Vec2{size.x, 0}, corner + size, corner + Vec2{0, size.y}}, colour, colour);
}

void Canvas::box(Vec2 corner, Vec2 size, sf::Color colour) {
  const Vec2 first = rounded(to_pixels(corner));
  pixel_box(first, rounded(to_pixels(corner + size)) - first, colour);
}

void Canvas::rounded_box(Vec2 corner, Vec2 size, double radius, sf::Color colour) {
  const std::span<const Vec2> circle = circle_for(radius * scale_);
  const std::array<Vec2, 4> centres{corner + size - Vec2{radius, radius}, corner + Vec2{radius, size.y - radius},
                                    corner + Vec2{radius, radius}, corner + Vec2{size.x - radius, radius}};
  std::vector<Vec2> outline;
  const std::size_t quarter = circle.size() / 4;
  for (std::size_t side = 0; side < centres.size(); ++side) {
    for (std::size_t step = 0; step <= quarter; ++step) {
      outline.push_back(centres[side] + circle[(side * quarter + step) % circle.size()] * radius);
    }
  }
  polygon(outline, colour);
}

void Canvas::polygon(std::span<const Vec2> corners, sf::Color colour) {
  const std::size_t count = corners.size();
  Vec2 sum;
  for (const Vec2 corner : corners) sum = sum + corner;
  const Vec2 middle = to_pixels(sum / static_cast<double>(count));
  const auto edge_normal = [&](std::size_t from) {
    return -clockwise(unit_or(corners[(from + 1) % count] - corners[from], {}));
  };
  Vec2 normal = edge_normal(count - 1);
  std::array<Vec2, 2> last{};
  for (std::size_t index = 0; index <= count; ++index) {
    const Vec2 next_normal = edge_normal(index % count);
    const Vec2 half_pixel = (normal + next_normal) / (2 * std::max(1 + dot(normal, next_normal), 0.5));
    const Vec2 point = to_pixels(corners[index % count]);
    const std::array<Vec2, 2> inner_outer{point - half_pixel, point + half_pixel};
    if (index > 0) {
      quad({last[0], inner_outer[0], inner_outer[1], last[1]}, colour, clear(colour));
      for (const Vec2 corner : {middle, last[0], inner_outer[0]})
        layers_[layer_].shapes.emplace_back(to_sfml(corner), colour);
    }
    last = inner_outer;
    normal = next_normal;
  }
}

void Canvas::disc(Vec2 centre, double radius, sf::Color colour) {
  const Vec2 middle = to_pixels(centre);
  const double inner = std::max(radius * scale_ - 0.5, 0.0);
  const std::span<const Vec2> circle = circle_for(inner);
  Vec2 last = circle.back();
  for (const Vec2 next : circle) {
    for (const Vec2 corner : {middle, middle + last * inner, middle + next * inner}) {
      layers_[layer_].shapes.emplace_back(to_sfml(corner), colour);
    }
    quad({middle + last * inner, middle + next * inner, middle + next * (inner + 1), middle + last * (inner + 1)},
         colour, clear(colour));
    last = next;
  }
}

void Canvas::join(const Rib& from, const Rib& to, sf::Color colour) {
  const auto at = [](const Rib& rib, double side, double extra) {
    return rib.centre + rib.normal * (side * (std::max(rib.half_width - 0.5, 0.0) + extra));
  };
  quad({at(from, 1, 0), at(to, 1, 0), at(to, -1, 0), at(from, -1, 0)}, colour, colour);
  for (const double side : {1.0, -1.0}) {
    quad({at(from, side, 0), at(to, side, 0), at(to, side, 1), at(from, side, 1)}, colour, clear(colour));
  }
}

void Canvas::ring(Vec2 centre, double radius, double width, sf::Color colour) {
  const auto rib = [&](Vec2 way) { return Rib{to_pixels(centre + way * radius), way, width * scale_ / 2}; };
  const std::span<const Vec2> circle = circle_for(radius * scale_);
  Vec2 last = circle.back();
  for (const Vec2 next : circle) {
    join(rib(last), rib(next), colour);
    last = next;
  }
}

void Canvas::stroke(std::span<const Vec2> points, double width, double end_width, sf::Color colour) {
  if (points.empty()) return;
  const auto radius_at = [&](std::size_t index) {
    return std::lerp(width, end_width, static_cast<double>(index) / static_cast<double>(points.size())) / 2;
  };
  disc(points.front(), radius_at(0), colour);
  std::optional<Rib> last;
  for (std::size_t index = 0; index < points.size(); ++index) {
    const Vec2 in = index > 0 ? unit_or(points[index] - points[index - 1], {}) : Vec2{};
    const Vec2 out = index + 1 < points.size() ? unit_or(points[index + 1] - points[index], {}) : Vec2{};
    const auto rib = [&](Vec2 way) { return Rib{to_pixels(points[index]), clockwise(way), radius_at(index) * scale_}; };
    // A gentle bend shares one rib. A sharp one, like an end, gets a rib for each side and a disc between.
    const bool gentle = dot(in, out) > 0.85;
    const Vec2 middle = unit_or(in + out, in);
    if (last) join(*last, rib(gentle ? middle : in), colour);
    if (!gentle && index > 0) disc(points[index], radius_at(index), colour);
    last = rib(gentle ? middle : out);
  }
}

void Canvas::arrow(Vec2 from, Vec2 to, double width, sf::Color colour) {
  const Vec2 way = unit_or(to - from, {1, 0});
  const Vec2 side = clockwise(way) * width;
  const Vec2 neck = to - way * std::min(width * 1.9, distance(from, to));
  polygon(std::array{to, neck + side * 1.35, neck - side * 1.35}, colour);
  polygon(std::array{from - side / 2, neck + way - side / 2, neck + way + side / 2, from + side / 2}, colour);
}

void Canvas::qr_code(const QrCode& code, Vec2 corner, double side) {
  box(corner, {side, side}, sf::Color::White);
  const auto modules = static_cast<double>(code.size());
  const double module = std::max(std::floor(side * scale_ / modules), 1.0);
  const Vec2 first = rounded(to_pixels(corner + Vec2{side, side} / 2) - Vec2{module, module} * (modules / 2));
  for (std::size_t row = 0; row < code.size(); ++row) {
    for (std::size_t from = code[row].find('1'); from != std::string::npos;) {
      const std::size_t to = code[row].find('0', from);
      pixel_box(first + Vec2{static_cast<double>(from), static_cast<double>(row)} * module,
                Vec2{static_cast<double>(to - from), 1} * module, sf::Color::Black);
      from = code[row].find('1', to);
    }
  }
}

unsigned Canvas::pixel_size(double size) const {
  return static_cast<unsigned>(std::max(std::round(size * scale_), 4.0));
}

double Canvas::text_width(std::string_view utf8, double size) {
  double width = 0;
  for (const char32_t letter : letters_of(utf8)) width += font_.getGlyph(letter, pixel_size(size), false).advance;
  return width / scale_;
}

double Canvas::text(std::string_view utf8, Vec2 at, const TextStyle& style) {
  double size = style.size;
  double width = text_width(utf8, size);
  // In steps, so that few sizes come about.
  while (width > style.max_width && size > 12) {
    size *= 0.88;
    width = text_width(utf8, size);
  }

  const unsigned pixels = pixel_size(size);
  const double indent = style.align == Align::left ? 0 : width / (style.align == Align::centre ? 2 : 1);
  if (text_observer_) text_observer_({utf8, at - Vec2{indent, 0}, width, size, style.colour});
  Vec2 pen = rounded(to_pixels(at + Vec2{-indent, size * cap_height / 2}));
  Triangles& triangles = layers_[layer_].text[pixels];
  for (const char32_t letter : letters_of(utf8)) {
    const sf::Glyph& glyph = font_.getGlyph(letter, pixels, false);
    const sf::FloatRect source{glyph.textureRect};
    const sf::Vector2f corner = to_sfml(rounded(pen)) + sf::Vector2f{glyph.bounds.left, glyph.bounds.top};
    const auto vertex = [&](float across, float down) {
      const sf::Vector2f offset{source.width * across, source.height * down};
      return sf::Vertex{corner + offset, style.colour, sf::Vector2f{source.left, source.top} + offset};
    };
    triangles.insert(triangles.end(),
                     {vertex(0, 0), vertex(1, 0), vertex(1, 1), vertex(0, 0), vertex(1, 1), vertex(0, 1)});
    pen.x += glyph.advance;
  }
  return width;
}

}  // namespace display
}  // namespace crowdsnake

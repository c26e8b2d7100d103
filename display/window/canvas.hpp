#pragma once

#include <SFML/Graphics/Font.hpp>
#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <array>
#include <functional>
#include <map>
#include <span>

#include "shared/base/vec2.hpp"
#include "shared/net/qr_code.hpp"

namespace crowdsnake::display {

// Everything is laid out on a stage of this size, which is letterboxed into the window.
inline constexpr Vec2 stage{1920, 1080};

enum class Align { left, centre, right };

struct TextStyle {
  double size;
  sf::Color colour;
  Align align = Align::left;
  double max_width = stage.x;  // a longer text gets smaller
};

// Collects a frame as triangles in the window's own pixels, so that it is sharp at any size. Shapes get a soft edge
// one pixel wide. A layer costs one draw call for its shapes, and one for each size of text, which lies above them.
class Canvas {
 public:
  Canvas();

  void begin(sf::Vector2u window);
  void next_layer();

  // Returns the number of draw calls.
  int present(sf::RenderTarget& target);

  void box(Vec2 corner, Vec2 size, sf::Color colour);  // on whole pixels
  void rounded_box(Vec2 corner, Vec2 size, double radius, sf::Color colour);
  void polygon(std::span<const Vec2> corners, sf::Color colour);  // clockwise, and all in sight of their mean
  void disc(Vec2 centre, double radius, sf::Color colour);
  void ring(Vec2 centre, double radius, double width, sf::Color colour);

  // A line with round ends, whose width goes evenly from the first value to the second.
  void stroke(std::span<const Vec2> points, double width, double end_width, sf::Color colour);
  void arrow(Vec2 from, Vec2 to, double width, sf::Color colour);

  // With modules of whole pixels, centred on a white square.
  void qr_code(const QrCode& code, Vec2 corner, double side);

  // `at` is at the middle height of a capital. Returns the width.
  double text(std::string_view utf8, Vec2 at, const TextStyle& style);
  double text_width(std::string_view utf8, double size);

  // Triangles cannot be read, so this is how a test learns what a frame says.
  struct DrawnText {
    std::string_view utf8;
    Vec2 start;  // at the middle height of a capital
    double width;
    double size;
    sf::Color colour;
  };
  using TextObserver = std::function<void(const DrawnText& text)>;
  void observe_text(TextObserver observer) { text_observer_ = std::move(observer); }

 private:
  using Triangles = std::vector<sf::Vertex>;
  struct Layer {
    Triangles shapes;
    std::map<unsigned, Triangles> text;  // by size in pixels
  };
  // A cut across a line, in pixels.
  struct Rib {
    Vec2 centre;
    Vec2 normal;
    double half_width;
  };

  Vec2 to_pixels(Vec2 point) const { return origin_ + point * scale_; }
  unsigned pixel_size(double size) const;
  void quad(const std::array<Vec2, 4>& corners, sf::Color first_two, sf::Color last_two);
  void pixel_box(Vec2 corner, Vec2 size, sf::Color colour);
  void join(const Rib& from, const Rib& to, sf::Color colour);

  sf::Font font_;
  sf::Vector2u window_;
  Vec2 origin_;
  double scale_ = 1;
  std::vector<Layer> layers_;
  std::size_t layer_ = 0;
  TextObserver text_observer_;
};

}  // namespace crowdsnake::display

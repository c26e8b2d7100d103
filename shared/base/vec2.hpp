#pragma once

#include <cmath>

namespace crowdsnake {

// A point or a direction on the field, where y grows downward.
struct Vec2 {
  double x = 0;
  double y = 0;

  constexpr bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }

constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

// Positive when `b` lies clockwise of `a` on the screen.
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

constexpr Vec2 clockwise(Vec2 a) { return {-a.y, a.x}; }
constexpr Vec2 rotated(Vec2 a, double cosine, double sine) { return a * cosine + clockwise(a) * sine; }
constexpr Vec2 between(Vec2 from, Vec2 to, double share) { return from + (to - from) * share; }
constexpr bool within(Vec2 a, Vec2 b, double radius) { return dot(a - b, a - b) <= radius * radius; }

inline double length(Vec2 a) { return std::sqrt(dot(a, a)); }
inline double distance(Vec2 a, Vec2 b) { return length(a - b); }

inline Vec2 unit_or(Vec2 a, Vec2 fallback) {
  const double size = length(a);
  return size > 1e-9 ? a / size : fallback;
}

}  // namespace crowdsnake

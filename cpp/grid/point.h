#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "base/error.h"

namespace mazelab {

struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

// Directions are numbered: north, east, south, west, and then the diagonals clockwise from north-east.
using Direction = int;
inline constexpr std::array<Point, 8> compass = {
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
inline constexpr int straightDirections = 4;
inline constexpr Direction north = 0;
inline constexpr Direction east = 1;
inline constexpr Direction south = 2;
inline constexpr Direction west = 3;

constexpr Direction opposite(Direction direction) { return direction ^ 2; }

// "(3, 4)".
std::string nameOf(Point point);
// "north", "south-east".
std::string_view nameOfDirection(Direction direction);

}  // namespace mazelab

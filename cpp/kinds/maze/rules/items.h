#pragma once

#include "grid/marked_grid.h"

namespace mazelab {

// A set of keys, with bit 0 for a; or of stops, with a bit for each in its order.
using ItemSet = std::uint32_t;
inline constexpr std::size_t mostStops = 32;

constexpr bool isKey(std::uint8_t item) { return item >= 'a' && item <= 'z'; }
constexpr bool isDoor(std::uint8_t item) { return item >= 'A' && item <= 'Z'; }
constexpr ItemSet keyOf(std::uint8_t keyOrDoor) { return ItemSet{1} << (keyOrDoor % 32 - 1); }

inline std::uint8_t itemAt(const Maze& maze, Place cell) { return maze.items.empty() ? 0 : maze.items[cell]; }
// The key that lies in this cell, and the key that its door needs. Each is empty where there is none.
inline ItemSet keyAt(const Maze& maze, Place cell) {
  return isKey(itemAt(maze, cell)) ? keyOf(maze.items[cell]) : 0;
}
inline ItemSet lockAt(const Maze& maze, Place cell) {
  return isDoor(itemAt(maze, cell)) ? keyOf(maze.items[cell]) : 0;
}

// Drops what lies in a wall or under a mark, and each layer that is then empty. Refuses an item, a hazard or
// a cost that is none, and a key that lies in two cells.
void tidyLayers(Maze& maze);

// Gives a cell any cost, and in `cells` the nearest of 1 to 9.
void setCost(Maze& maze, Place cell, double cost);

}  // namespace mazelab

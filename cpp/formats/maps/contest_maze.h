#pragma once

#include "formats/reading.h"
#include "grid/marked_grid.h"

namespace mazelab {

// The JSON of the Hack the Lab server, as the platform decoded it.
struct ContestMaze {
  enum class Type : std::uint8_t { wall, open, cheese, start, exit };
  static constexpr std::array<std::string_view, 5> typeNames = {"Wall", "Open", "Cheese", "Start", "Exit"};
  struct Cell {
    Point point;
    Type type;
  };

  Extent extent;
  // Each lies within the extent.
  std::vector<Cell> cells;
};

// Cells with cheese are `Legend::cheese`.
Maze readContestMaze(const ContestMaze& contest, ReadContext& context);

}  // namespace mazelab

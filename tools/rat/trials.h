#pragma once

#include <fstream>
#include <sstream>

#include "base/random.h"
#include "edge/boards.h"
#include "kinds/rat/flood.h"
#include "kinds/rat/rat_puzzle.h"
#include "mazelab/load.h"

// The mazes on which bots are trained and compared.
namespace mazelab::rat {

inline RatMaze ratMazeOf(const Puzzle& puzzle) {
  const Value board = boardOf(puzzle);
  return RatPuzzle::build([&](std::string_view name, Field field) { fillField(board, name, field); })->maze();
}

inline RatMaze readMaze(const std::string& path) {
  std::ifstream file(path);
  if (!file) fail("unreadable", {"cannot read ", path});
  std::stringstream text;
  text << file.rdbuf();
  return ratMazeOf(*loadPuzzle(text.str()).puzzle);
}

inline constexpr int symmetries = 8;

// One of the mirror images and turns of a maze.
inline RatMaze turned(const RatMaze& maze, int symmetry) {
  const int width = maze.cells.width();
  const int height = maze.cells.height();
  const bool transposed = (symmetry & 4) != 0;
  const auto image = [&](Point point) {
    if ((symmetry & 1) != 0) point.x = width - 1 - point.x;
    if ((symmetry & 2) != 0) point.y = height - 1 - point.y;
    return transposed ? Point{point.y, point.x} : point;
  };
  RatMaze result{ByteGrid(transposed ? Extent(height, width) : Extent(width, height)), image(maze.start),
                 image(maze.exit)};
  maze.cells.forEachPoint([&](Point point) { result.cells[image(point)] = maze.cells[point]; });
  for (const Point piece : maze.cheese) result.cheese.push_back(image(piece));
  return result;
}

// The same walls, turned, with the start, the exit and the pieces anywhere that the rat could reach.
inline RatMaze placedAnew(const RatMaze& layout, std::size_t pieces, Random& random) {
  Flood flood(layout.cells);
  flood.fill(cellsOf(layout), layout.start);
  std::vector<Point> places = flood.reached();
  random.shuffle(places);
  places.resize(std::min(places.size(), pieces + 2));
  return turned({layout.cells, places[0], places[1], {places.begin() + 2, places.end()}},
                random.between(0, symmetries - 1));
}

// A maze of about the contest's size, with 2 to 8 pieces. `braid` is the share of dead ends opened into
// loops.
inline RatMaze generated(std::string_view generator, double braid, Random& random) {
  const GenerateOptions options{std::string(generator), 2 * random.between(12, 24) + 1,
                                2 * random.between(10, 17) + 1,
                                static_cast<std::uint32_t>(random.between(0, 1 << 30)), braid};
  const RatMaze layout = ratMazeOf(*allKinds.generate(options));
  return placedAnew(layout, random.between(2, 8), random);
}

}  // namespace mazelab::rat

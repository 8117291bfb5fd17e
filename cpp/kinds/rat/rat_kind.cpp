#include <cstring>

#include "formats/text/legend.h"
#include "kinds/rat/rat_puzzle.h"
#include "kinds/rat/rat_run.h"

namespace mazelab {
namespace {

Confidence sniffCheese(const Maze& maze) {
  const bool hasCheese = std::memchr(maze.cells.cells().data(), Legend::cheese, maze.cells.size()) != nullptr;
  return hasCheese ? Confidence::keyword : Confidence::none;
}

std::unique_ptr<Puzzle> fromMaze(Maze maze, const ReadOptions& options) {
  std::vector<Point> cheese;
  for (Place cell = 0; cell < maze.cells.size(); ++cell) {
    if (maze.cells[cell] == Legend::cheese) {
      cheese.push_back(maze.cells.pointOf(cell));
    } else if (maze.cells[cell] > Maze::floor || !maze.sides.empty()) {
      fail("not-applicable", {"a rat's maze has whole cells of wall and floor, without costs or thin walls"});
    }
  }
  auto puzzle = std::make_unique<RatPuzzle>(std::move(maze), std::move(cheese));
  // A text is refused at once for the ends that it lacks, where a board may be half drawn.
  puzzle->maze({.from = options.from, .to = options.to});
  return puzzle;
}

std::unique_ptr<Puzzle> generateRun(generate::Recipe& recipe) {
  return std::make_unique<RatPuzzle>(generate::ratRun(recipe));
}

// The start, the exit, a piece of cheese, and the floor that pays for the actions.
constexpr Generator generators[] = {{"rat", generateRun, 5}};

}  // namespace

constinit const Kind ratKind{
    .name = "rat",
    .build = [](FieldVisitor fill) -> std::unique_ptr<Puzzle> { return RatPuzzle::build(fill); },
    .generators = generators,
    .sniffMaze = sniffCheese,
    .fromMaze = fromMaze,
    .isGame = true};

}  // namespace mazelab

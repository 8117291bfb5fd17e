#include "formats/maze_text.h"

#include "formats/character_grid.h"
#include "formats/moving_ai.h"
#include "puzzles/maze.h"

namespace mazelab {

int sniffMaze(const Source& source) { return isMovingAi(source) ? 100 : 1; }

Opened readMaze(const Source& source) {
  if (isMovingAi(source)) return readMovingAi(source);
  Alphabet alphabet("# for a wall, . for floor, a cost from 1 to 9, S or E");
  alphabet.add("#", Maze::wall).add(".", Maze::floor).addRising("123456789", 1);
  alphabet.add("S", Alphabet::start).add("E", Alphabet::goal);
  Maze maze{readCharacterGrid(source.lines, alphabet)};
  requireStartWithGoal(maze, source);
  return {std::make_unique<MazePuzzle>(std::move(maze)), {.format = "text"}};
}

std::string writeMaze(const Puzzle& puzzle) {
  return writeCharacterGrid(static_cast<const MazePuzzle&>(puzzle).grid(), "#.23456789");
}

}  // namespace mazelab

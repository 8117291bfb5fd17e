#include "kinds/maze/maze_text.h"

#include <cstring>

#include "formats/images/image.h"
#include "formats/maps/moving_ai.h"
#include "formats/maps/scenarios.h"
#include "formats/maps/tiled.h"
#include "formats/tables/wall_list.h"
#include "formats/text/ends.h"
#include "formats/text/maze_legend.h"
#include "formats/text/thin_walls.h"
#include "kinds/rat/rat_text.h"

namespace mazelab {
namespace {

struct MazeForm {
  bool (*recognises)(const Source&);
  Maze (*read)(Source&);
};

constexpr MazeForm fileForms[] = {{isImage, readImage},
                                  {isTiled, readTiled},
                                  {isMovingAi, readMovingAi},
                                  {isScenarioList, refuseScenarioList},
                                  {isWallList, readWallList}};

const MazeForm* fileFormOf(const Source& source) {
  for (const MazeForm& form : fileForms) {
    if (form.recognises(source)) return &form;
  }
  return nullptr;
}

Maze readCells(Source& source) {
  const SymbolRows& rows = source.rows();
  ByteGrid symbols = symbolGridOf(source);
  const bool hasMarks = rows.countAnyOf("SsAB") > 0;
  const NamedEnds named =
      hasMarks || !hasAnyOf(source.text, "[({") ? NamedEnds() : findNamedEnds(source, symbols);
  const Legend legend = mazeLegendOf(source, symbols, named);
  Maze maze{legend.apply(std::move(symbols),
                         rows.count('0') > 0 && rows.count('#') == 0
                             ? "0, 1, a cost up to 9, S or E"
                             : "# for a wall, . for floor, a cost from 1 to 9, S, E or C for cheese")};
  if (named.start) {
    for (const Point end : {*named.start, named.goal.value_or(*named.start)}) {
      if (maze.cells[end] == Maze::wall)
        source.reading.assume({"opened the wall at ", nameOf(end), ", which is an end"});
    }
    maze.start = named.start;
    if (named.goal) maze.goals = {*named.goal};
  }
  // A cost of 1 spelled out is floor, but no way in.
  if (rows.count('#') == 0 || legend['1'] != Maze::floor || rows.count('1') == 0)
    takeOpenings(source, maze, openingsOf(maze));
  if (!isDigit(legend.symbolFor(Legend::goal))) requireStartWithGoal(maze, source);
  return maze;
}

}  // namespace

bool isMazeFile(Source& source) { return fileFormOf(source) != nullptr; }

std::unique_ptr<Puzzle> readMaze(Source& source) {
  const MazeForm* form = fileFormOf(source);
  Maze maze = form != nullptr        ? form->read(source)
              : hasThinWalls(source) ? readThinWalls(source)
                                     : readCells(source);
  const auto cells = maze.cells.cells().data();
  if (source.options.text("kind") == "rat" ||
      std::memchr(cells, Legend::cheese, maze.cells.size()) != nullptr) {
    return ratPuzzleOf(std::move(maze), source);
  }
  return std::make_unique<MazePuzzle>(std::move(maze));
}

std::string writeMaze(const Puzzle& puzzle) {
  const Maze& maze = static_cast<const MazePuzzle&>(puzzle).grid();
  if (!maze.sides.empty()) return writeThinWalls(maze);
  std::string text = writeCharacterGrid(maze, "#.23456789");
  // Openings would be read back as ends that this maze does not have.
  const std::vector<Point> openings = openingsOf(maze);
  if (openings.size() < (maze.start || !maze.goals.empty() ? 1 : 2)) return text;
  for (const Point opening : openings) text[opening.y * (maze.cells.width() + 1) + opening.x] = '1';
  return text;
}

}  // namespace mazelab

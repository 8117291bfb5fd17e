#include "formats/text/decimals.h"
#include "formats/text/drawn_maze.h"
#include "formats/text/titles.h"
#include "kinds/maze/rules/items.h"
#include "kinds/maze/rules/layered_text.h"

namespace mazelab {
namespace {

constexpr std::string_view costsHeading = "costs:";

bool isNote(const Line& line) {
  std::string_view rest = trimmed(line.text);
  return contains(rest, " at (") && isListed(takeUntil(rest, " "), "stop,key,door,hazard");
}

bool beginsNotes(const Line& line) { return trimmed(line.text) == costsHeading || isNote(line); }

ByteGrid& layerOf(Maze& maze, ByteGrid Maze::*layer) {
  if ((maze.*layer).empty()) maze.*layer = ByteGrid(maze.cells, 0);
  return maze.*layer;
}

void takeNote(const Line& line, Maze& maze) {
  std::string_view rest = trimmed(line.text);
  const std::string what = lowered(takeUntil(rest, " "));
  const std::string_view which = takeUntil(rest, " ");
  std::array<int, 2> numbers{};
  const bool hasPair = isNote(line) && findNumbers(line.text, numbers) == 2 && !contains(line.text, "-");
  const Point point{numbers[0], numbers[1]};
  if (hasPair && maze.cells.valueOr(point, Maze::wall) == Maze::wall)
    fail("off-map", {"the ", what, " at ", nameOf(point), " is in a wall or off the map"}, line.start);
  Direction direction = 0;
  while (direction < straightDirections && nameOfDirection(direction) != which) ++direction;
  if (hasPair && what == "hazard" && direction < straightDirections) {
    layerOf(maze, &Maze::hazards)[point] |= 1 << direction;
  } else if (hasPair && what == "stop") {
    layerOf(maze, &Maze::items)[point] = Maze::stop;
  } else if (hasPair && which.size() == 1 &&
             (what == "key" ? isKey(which[0]) : what == "door" && isDoor(which[0]))) {
    layerOf(maze, &Maze::items)[point] = which[0];
  } else {
    fail("syntax", {"expected stop, key a, door A or hazard east, and then a cell, as in: stop at (3, 4)"},
         line.start);
  }
}

void takeCosts(std::span<const Line> rows, const Line& heading, Maze& maze) {
  if (rows.size() != static_cast<std::size_t>(maze.cells.height()))
    fail("ragged",
         {"the costs have ", counted(rows.size(), "row"), ", and the maze has ", maze.cells.height()},
         heading.start);
  for (int y = 0; y < maze.cells.height(); ++y) {
    std::string_view rest = rows[y].text;
    for (int x = 0; x < maze.cells.width(); ++x) {
      rest = trimmed(rest);
      const std::optional<double> cost = decimalNumber(takeUntil(rest, " \t"));
      if (!cost || (x + 1 == maze.cells.width() && !rest.empty()))
        fail("syntax", {"expected ", counted(maze.cells.width(), "cost"), " in this row"}, rows[y].start);
      const Place cell = maze.cells.stateOf({x, y});
      if (*cost > 0 && maze.cells[cell] != Maze::wall) setCost(maze, cell, *cost);
    }
  }
}

// Empty where the drawing would not read back as this maze.
std::string drawWithItems(const Maze& maze) {
  if (maze.items.empty() || !maze.sides.empty()) return "";
  std::string text;
  bool hidesCost = false;
  maze.cells.forEachPoint([&](Point point) {
    const bool isGoal = std::ranges::find(maze.goals, point) != maze.goals.end();
    const char mark = point == maze.start ? '@' : isGoal ? '!' : static_cast<char>(maze.items[point]);
    hidesCost |= (mark != 0 && maze.cells[point] != Maze::floor) || (isGoal && point == maze.start);
    text += mark != 0 ? mark : "#.23456789"[maze.cells[point]];
    if (point.x + 1 == maze.cells.width()) text += '\n';
  });
  const ReadOptions none;
  Source source(text, none);
  return !hidesCost && sniffItemDrawing(source) != Confidence::none ? text : "";
}

std::string writeNotes(const Maze& maze, bool withItems) {
  std::string text;
  maze.cells.forEachPoint([&](Point point) {
    const auto note = [&](std::string_view what) { text += concat({what, " at ", nameOf(point), "\n"}); };
    const auto item = static_cast<char>(itemAt(maze, maze.cells.stateOf(point)));
    if (withItems && item != 0)
      note(item == Maze::stop ? "stop" : concat({isKey(item) ? "key " : "door ", item}));
    for (Direction direction = 0; direction < straightDirections; ++direction) {
      if ((maze.hazards.valueOr(point, 0) >> direction & 1) != 0)
        note(concat({"hazard ", nameOfDirection(direction)}));
    }
  });
  return text;
}

std::string writeCosts(const Maze& maze) {
  std::string text = maze.costs.empty() ? "" : concat({costsHeading, "\n"});
  for (Place cell = 0; cell < maze.costs.size(); ++cell) {
    text += writeDecimal(maze.costs[cell] != 0 ? maze.costs[cell] : maze.cells[cell]);
    text += (cell + 1) % maze.cells.width() == 0 ? '\n' : ' ';
  }
  return text;
}

}  // namespace

Confidence sniffNotedDrawing(Source& source) {
  const bool hasNotes = source.mayHold(":(") && std::ranges::any_of(source.lines.subspan(1), beginsNotes);
  return hasNotes ? Confidence::keyword : Confidence::none;
}

Maze readNotedDrawing(Source& source) {
  const std::span<const Line> all = source.lines;
  const auto first = std::find_if(all.begin() + 1, all.end(), beginsNotes);
  source.keep({all.begin(), first});
  if (sniffBareItemDrawing(source) == Confidence::none) leaveOutTitles(source);
  Maze maze = sniffItemDrawing(source) != Confidence::none ? readItemDrawing(source) : readDrawnMaze(source);
  for (auto line = first; line != all.end(); ++line) {
    if (trimmed(line->text) == costsHeading) {
      takeCosts({line + 1, all.end()}, *line, maze);
      break;
    }
    if (!line->text.empty()) takeNote(*line, maze);
  }
  return maze;
}

std::string writeLayeredMaze(const Maze& maze) {
  const std::string drawing = drawWithItems(maze);
  return (drawing.empty() ? writeDrawnMaze(maze) : drawing) + writeNotes(maze, drawing.empty()) +
         writeCosts(maze);
}

}  // namespace mazelab

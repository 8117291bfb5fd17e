#include "kinds/rat/rules.h"

#include <algorithm>

namespace mazelab::rat {

std::string lettersOf(std::span<const Action> actions) {
  std::string letters;
  for (const Action action : actions) letters += actionLetters[static_cast<int>(action)];
  return letters;
}

Actions readActions(std::string_view letters) {
  Actions actions;
  TextPlace place{1, 0};
  for (std::size_t at = 0; at < letters.size(); ++at) {
    const char letter = letters[at];
    ++place.column;
    if (letter == '\n') place = {place.line + 1, 0};
    if (letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t') continue;
    const std::size_t index = actionLetters.find(letter);
    if (index == std::string_view::npos) {
      std::size_t end = at + 1;
      while (end < letters.size() && (letters[end] & 0xC0) == 0x80) ++end;
      fail("unknown-action",
           {"unknown action ", inQuotes(letters.substr(at, end - at)),
            ": use N, E, S or W to move, g to grab, e to eat, d to drop, s to smell or x to exit"},
           place);
    }
    actions.push_back(static_cast<Action>(index));
  }
  return actions;
}

Grid<Cell> cellsOf(const RatMaze& maze) {
  Grid<Cell> cells(maze.cells, Cell::wall);
  for (State state = 0; state < cells.size(); ++state) {
    if (maze.cells[state] != 0) cells[state] = Cell::open;
  }
  const auto mark = [&](Point point, Cell type, const char* role) {
    if (cells.valueOr(point, Cell::wall) != Cell::open) {
      fail("bad-board", {"the ", role, " at ", nameOf(point), " needs an open cell of its own"});
    }
    cells[point] = type;
  };
  mark(maze.start, Cell::start, "start");
  mark(maze.exit, Cell::exit, "exit");
  for (const Point piece : maze.cheese) mark(piece, Cell::cheese, "cheese");
  return cells;
}

// Starting is an action, and is allowed even where there is no plain cell.
int Rules::limitFor(int plainCells) const { return std::max(1, limit.value_or(4 * plainCells)); }

int Rules::limitFor(const RatMaze& maze) const {
  return limitFor(static_cast<int>(std::ranges::count(cellsOf(maze).cells(), Cell::open)));
}

}  // namespace mazelab::rat

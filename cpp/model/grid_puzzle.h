#pragma once

#include <optional>

#include "grid/marked_grid.h"
#include "model/puzzle.h"

namespace mazelab {

// Reads a board whose cells are at most `greatestCell`.
MarkedGrid toMarkedGrid(const Value& board, int greatestCell);
Value toBoard(const MarkedGrid& grid, std::string_view kind);

class GridPuzzle : public Puzzle {
 public:
  virtual const MarkedGrid& grid() const = 0;

  Value board() const override { return toBoard(grid(), kind()); }
  State size() const override { return grid().cells.size(); }
  const Extent* extent() const override { return &grid().cells; }
  std::string nameOf(State state) const override { return mazelab::nameOf(grid().cells.pointOf(state)); }
  State stateAt(const Value& place, std::string_view role) const override;

  virtual bool isWall(Point /*point*/) const { return false; }
  // Refuses a point that is off the map or in a wall.
  State standingAt(Point point, std::string_view role) const;

 protected:
  // The ends that `from` and `to` give, or else the marked ones.
  Route endsOf(const Value& options) const;

  struct Change {
    Point point;
    std::uint8_t value;
  };
  // Refuses the whole list if one is off the map, over `greatestCell`, or would alter a marked cell.
  std::vector<Change> readChanges(const Value& changes, int greatestCell) const;
};

}  // namespace mazelab

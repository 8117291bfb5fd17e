#pragma once

#include "grid/moves.h"
#include "puzzles/grid_puzzle.h"

namespace mazelab {

// A cell is 0 for a wall, or else the cost of entering it. Marked cells cost 1.
struct Maze : MarkedGrid {
  static constexpr std::uint8_t wall = 0;
  static constexpr std::uint8_t floor = 1;
  static constexpr std::uint8_t greatestCost = 9;

  // In a maze of rooms, thin walls stand between the cells: these bits of a cell are its east and south
  // sides.
  static constexpr std::uint8_t eastSide = 1;
  static constexpr std::uint8_t southSide = 2;
  // Empty unless this is a maze of rooms.
  ByteGrid sides;

  friend bool operator==(const Maze&, const Maze&) = default;
};

class MazePuzzle final : public GridPuzzle {
 public:
  explicit MazePuzzle(Maze maze);
  static std::unique_ptr<Puzzle> fromBoard(const Value& board);

  std::string_view kind() const override { return "maze"; }
  const Maze& grid() const override { return maze_; }
  Value board() const override;
  bool isWall(Point point) const override { return maze_.cells[point] == Maze::wall; }
  Route route(const Value& options) override;
  Solution solve(const Value& options, Observer* observer) override;

  bool hasCosts() const { return hasCosts_; }
  Moves movesOf(const Value& options) const;

 private:
  const Exits& exitsFor(Moves moves);
  Solution jump(const Value& options, Observer* observer);

  Maze maze_;
  bool hasCosts_;
  std::array<Exits, movesNames.size()> exits_;
  BitRows open_;
};

}  // namespace mazelab

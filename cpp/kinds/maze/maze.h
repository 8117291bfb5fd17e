#pragma once

#include "grid/preparation.h"
#include "grid/regions.h"
#include "model/grid_puzzle.h"

namespace mazelab {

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
  void prepare(const Value& options) override;
  const Outcome* preparedWay(Point from, Point to, Moves moves, bool withPath) override;
  void edit(const Value& changes) override;

  bool hasCosts() const { return dearCells_ > 0; }
  Moves movesOf(const Value& options) const;

 private:
  static Heuristic heuristicOf(const Value& options, Moves moves);
  bool canJump() const { return !hasCosts() && maze_.sides.empty(); }
  const Exits& exitsFor(Moves moves);
  const BitRows& openBits();
  void findRegions();
  bool isCutOff(const Route& route);
  Solution jump(Route route, const Value& options, Observer* observer);

  Maze maze_;
  std::uint32_t dearCells_ = 0;

  // The rest is made on first need. An edit mends the bits, and drops what else follows from the cells.
  std::array<Exits, movesNames.size()> exits_;
  BitRows open_;
  BitRows goalBits_;
  std::vector<State> lastGoals_;
  std::array<Preparation, movesNames.size()> preparations_;
  std::unique_ptr<Regions> regions_;
  // Regions cost little beside opening a map but much beside an edit: after one, they wait for a search to
  // fail.
  bool wantsRegions_ = true;
};

}  // namespace mazelab

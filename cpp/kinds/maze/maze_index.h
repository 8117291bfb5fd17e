#pragma once

#include "grid/regions.h"
#include "kinds/maze/repeated_queries.h"

namespace mazelab {

// What searches work out from a maze's cells. Each part is made on first need.
class MazeIndex {
 public:
  explicit MazeIndex(const MazePuzzle& puzzle) : puzzle_(puzzle), maze_(*puzzle.grid()) {}

  // After an edit: mends the bits, and drops what else follows from the cells.
  void catchUp();

  const Exits& exits(Moves moves);
  const BitRows& openBits();
  // Holds until the next call.
  const BitRows& bitsOf(std::span<const Place> goals);
  const Regions& regions();
  // Null unless the maze is only walls and costs.
  RepeatedQueries* queries(Moves moves);

  // Whether the regions show that there is no way. Regions cost little beside opening a map but much beside
  // an edit: after one, they wait for `noteFailure`.
  bool isCutOff(Place start, std::span<const Place> goals);
  void noteFailure() { wantsRegions_ = true; }

 private:
  static constexpr std::size_t moveRules = namesOf(Moves{}).size();

  const MazePuzzle& puzzle_;
  const Maze& maze_;
  std::uint64_t revision_ = puzzle_.revision();
  std::array<Exits, moveRules> exits_;
  BitRows open_;
  BitRows goalBits_;
  std::vector<Place> goals_;
  std::array<std::unique_ptr<RepeatedQueries>, moveRules> queries_;
  std::unique_ptr<Regions> regions_;
  bool wantsRegions_ = true;
};

}  // namespace mazelab

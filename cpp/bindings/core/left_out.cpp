// What the core module leaves out of its two kinds. The linker takes these definitions first, and so never
// draws in the engine's files that hold the real ones. web/engine/jobs/needs.ts sends such work to the whole
// module.
#include "bindings/core/left_out.h"

#include "check/rulebook.h"
#include "kinds/hill/hill.h"
#include "kinds/maze/repeated_queries.h"
#include "kinds/maze/rules/items.h"
#include "kinds/maze/rules/layered_text.h"
#include "kinds/maze/rules/posing.h"

namespace mazelab {

Rulebook MazePuzzle::rulebook() const { leftOut(); }
Rulebook HillPuzzle::rulebook() const { leftOut(); }

Confidence sniffItemDrawing(Source& /*source*/) { return Confidence::none; }
Confidence sniffBareItemDrawing(Source& /*source*/) { return Confidence::none; }
Confidence sniffNotedDrawing(Source& /*source*/) { return Confidence::none; }
Confidence sniffCostTable(Source& /*source*/) { return Confidence::none; }
Maze readItemDrawing(Source& /*source*/) { leftOut(); }
Maze readNotedDrawing(Source& /*source*/) { leftOut(); }
Maze readCostTable(Source& /*source*/) { leftOut(); }
std::string writeLayeredMaze(const Maze& /*maze*/) { leftOut(); }
void tidyLayers(Maze& maze) {
  if (maze.hasLayers()) leftOut();
}
std::unique_ptr<Space> poseRules(const Maze& /*maze*/, const GridMoves& /*plain*/,
                                 const Request& /*request*/) {
  leftOut();
}
void solveRules(Solver& /*solver*/, const Request& /*request*/, Result& /*result*/) { leftOut(); }

// The page asks each map few questions, so it is never worth preparing.
std::unique_ptr<RepeatedQueries> RepeatedQueries::make(const MazePuzzle& /*puzzle*/, Moves /*moves*/) {
  return nullptr;
}

}  // namespace mazelab

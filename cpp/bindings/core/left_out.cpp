// What the core module leaves out of its two kinds. The linker takes these definitions first, and so never
// draws in the engine's files that hold the real ones. web/engine/jobs/needs.ts sends such work to the whole
// module.
#include "check/rulebook.h"
#include "kinds/hill/hill.h"
#include "kinds/maze/keys_and_doors.h"
#include "kinds/maze/keys_text.h"
#include "kinds/maze/repeated_queries.h"

namespace mazelab {
namespace {

[[noreturn]] void leftOut() { fail("not-applicable", {"this needs the whole engine"}); }

}  // namespace

Rulebook MazePuzzle::rulebook() const { leftOut(); }
Rulebook HillPuzzle::rulebook() const { leftOut(); }

bool hasKeysAndDoors(Source& /*source*/) { return false; }
bool isBareKeysAndDoors(Source& /*source*/) { return false; }
Maze readKeysAndDoors(Source& /*source*/) { leftOut(); }
std::string writeKeysAndDoors(const Maze& /*maze*/) { leftOut(); }
void tidyItems(Maze& maze) {
  if (!maze.items.empty()) leftOut();
}
std::unique_ptr<Space> poseKeysAndDoors(const Maze& /*maze*/, const GridMoves& /*steps*/,
                                        const Request& /*request*/) {
  leftOut();
}

// The page asks each map few questions, so it is never worth preparing.
std::unique_ptr<RepeatedQueries> RepeatedQueries::make(const MazePuzzle& /*puzzle*/, Moves /*moves*/) {
  return nullptr;
}

}  // namespace mazelab

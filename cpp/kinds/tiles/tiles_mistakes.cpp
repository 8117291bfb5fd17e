#include "check/variant.h"
#include "kinds/tiles/position_text.h"
#include "kinds/tiles/tile_space.h"
#include "kinds/tiles/tiles.h"

namespace mazelab {
namespace {

using Visitor = Space::Visitor;

const TileSpace& spaceIn(const Variant& variant) { return static_cast<const TileSpace&>(variant.truth); }

// The true moves, and a swap of the blank with each cell that `alsoTo` gives for it.
void visitWith(const Variant& variant, State from, Visitor visit,
               FunctionRef<std::array<int, 2>(int blank)> alsoTo) {
  const TileSpace& space = spaceIn(variant);
  space.forEachMove(from, visit);
  const Position position = space.states[from];
  const int blank = Tray::blankIn(position);
  for (const int cell : alsoTo(blank)) {
    if (cell >= 0 && cell < space.tray.cells())
      visit(0, space.states.numberOf(afterSlide(position, cell, blank)), stepCost);
  }
}

void acrossRowEnds(const TilesPuzzle& /*tiles*/, const Variant& variant, State from, Visitor visit) {
  visitWith(variant, from, visit, [](int blank) { return std::array{blank - 1, blank + 1}; });
}

void byNegativeIndex(const TilesPuzzle& tiles, const Variant& variant, State from, Visitor visit) {
  const int width = tiles.tray.width;
  visitWith(variant, from, visit, [&](int blank) {
    return std::array{blank % width == 0 ? blank + width - 1 : Tray::noCell,
                      blank < width ? blank + tiles.tray.cells() - width : Tray::noCell};
  });
}

// Further moves are shortcuts that the true estimate overlooks.
void unguided(const TilesPuzzle& /*tiles*/, Variant& variant) {
  variant.method = Method(Algorithm::dijkstra);
}

void towardOtherTarget(const TilesPuzzle& tiles, Variant& variant) {
  const TileSpace& space = spaceIn(variant);
  const Tray other(tiles.tray.width, tiles.tray.height,
                   orderedPosition(tiles.tray.cells(), variant.form == 1));
  variant.applies = other.target != space.tray.target;
  variant.goals = {space.states.numberOf(other.target)};
  if (!other.whyUnsolvable(space.states[space.starts[0]]).empty()) variant.starts.clear();
  variant.guess = [&space, bound = LinearConflict(other)](State state) {
    return bound.of(space.states[state]) * stepCost;
  };
}

void countBlank(const TilesPuzzle& /*tiles*/, Variant& variant) {
  const TileSpace& space = spaceIn(variant);
  reorder(variant);
  if (variant.form % 2 == 1) variant.method.ranking.tieBreak = TieBreak::oldest;
  variant.guess = [&space, manhattan = SumOverTiles(space.tray, Heuristic::manhattan)](State state) {
    const Position position = space.states[state];
    return (manhattan.of(position) + space.tray.stepsBetween(Tray::blankIn(position), space.tray.homeOf(0))) *
           stepCost;
  };
}

constexpr MistakeOn<TilesPuzzle> mistakes[] = {
    {"blank-in-estimate", "The blank counted in the estimate",
     "Leave the blank out of the Manhattan distance: with it, one slide can count twice, and A* can miss the "
     "best way.",
     "tiles = [[0,1,2],[3,5,6],[4,7,8]]\n", nullptr, countBlank, 4},
    {"row-ends-joined", "A slide across the end of a row",
     "In a flat list, the cell after a row's last is the next row's first. Check the column before you move "
     "left or right.",
     "tiles = [[1,2,0],[3,4,5]]\n", acrossRowEnds, unguided},
    {"negative-index", "A negative index that wraps",
     "In Python, index -1 is the last. Check that the row and the column are 0 or more.",
     "tiles = [[1,2,3],[0,5,4]]\n", byNegativeIndex, unguided},
    {"other-target", "Another target",
     "Some books put the blank first in the target, and others last. Use this puzzle's own.",
     "tiles = [[1,0,2],[3,4,5]]\ntarget = [[1,2,0],[3,4,5]]\n", nullptr, towardOtherTarget, 2},
};

}  // namespace

Rulebook TilesPuzzle::rulebook() const {
  const auto whyNoSuchSlides = [](const Space& posed, std::int64_t count) -> const char* {
    const auto& space = static_cast<const TileSpace&>(posed);
    const Position first = space.states[space.starts[0]];
    if ((count + space.tray.stepsBetween(Tray::blankIn(first), space.tray.homeOf(0))) % 2 == 0 ||
        !space.tray.whyUnsolvable(first).empty())
      return nullptr;
    return "Each slide takes the blank to the other colour of a chessboard, so no way has this many slides.";
  };
  const auto lengthOfPosition = [this](std::string_view text) {
    const auto printed = positionAtStartOf(text, tray);
    return printed ? printed->length : 0;
  };
  const auto nameAfterSlide = [this](std::string_view from, int direction) {
    const auto printed = positionAtStartOf(from, tray);
    const int blank = printed ? Tray::blankIn(printed->position) : 0;
    const int cell = printed ? tray.beside(blank, static_cast<Direction>(direction)) : Tray::noCell;
    return cell != Tray::noCell ? tray.nameOf(afterSlide(printed->position, cell, blank)) : "";
  };
  return {.mistakes = mistakesOn(*this, mistakes),
          .trap = "tiles = [[8,1,3],[4,0,2],[7,6,5]]\n",
          .whyNoSuchCost = whyNoSuchSlides,
          .lengthOfName = lengthOfPosition,
          .nameAfterSlide = nameAfterSlide};
}

}  // namespace mazelab

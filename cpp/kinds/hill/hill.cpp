#include "kinds/hill/hill.h"

#include "formats/text/heights.h"
#include "formats/text/legend.h"
#include "model/grid_board.h"

namespace mazelab {

HillPuzzle::HillPuzzle(MarkedGrid heights) : hill_{std::move(heights)} {
  if (hill_.start) hill_.cells[*hill_.start] = Hill::lowest;
  for (const Point goal : hill_.goals) hill_.cells[goal] = Hill::highest;
}

std::unique_ptr<Puzzle> HillPuzzle::build(FieldVisitor fill) {
  GridBoard board;
  board.forEachField(fill);
  return std::make_unique<HillPuzzle>(board.takeGrid(Hill::highest));
}

void HillPuzzle::describe(FieldVisitor visit) const { GridBoard(hill_).forEachField(visit); }

std::string HillPuzzle::text() const { return writeCharacterGrid(hill_, heightLetters); }

void HillPuzzle::edit(std::span<const Change> changes) {
  requireSound(changes, hill_, Hill::highest);
  for (const auto [point, value] : changes) hill_.cells[point] = value;
  ++revision_;
}

}  // namespace mazelab

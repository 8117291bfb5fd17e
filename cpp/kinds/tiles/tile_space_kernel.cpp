#include "kinds/tiles/deepening.h"

namespace mazelab {

Place TilePlaces::size() const {
  Place permutations = 1;
  for (int cells = 2; cells <= rankedCells_; ++cells) permutations *= cells;
  return rankedCells_ > 0 ? permutations : shown_.size();
}

// Lehmer's code: each cell's digit counts the lower tiles after it.
Place TilePlaces::numberOf(Position position) {
  if (rankedCells_ == 0) return shown_.numberOf(position);
  Place rank = 0;
  for (int cell = 0; cell < rankedCells_; ++cell) {
    rank *= rankedCells_ - cell;
    for (int later = cell + 1; later < rankedCells_; ++later)
      rank += tileAt(position, later) < tileAt(position, cell) ? 1 : 0;
  }
  return rank;
}

Position TilePlaces::operator[](Place place) const {
  if (rankedCells_ == 0) return shown_[place];
  std::vector<int> tiles(rankedCells_);
  for (int cell = rankedCells_ - 1; cell >= 0; place /= rankedCells_ - cell--) {
    tiles[cell] = static_cast<int>(place % (rankedCells_ - cell));
    for (int later = cell + 1; later < rankedCells_; ++later)
      tiles[later] += tiles[later] >= tiles[cell] ? 1 : 0;
  }
  return positionOf(tiles);
}

TileSpace::TileSpace(const Tray& frame, Position start, Heuristic heuristic, TilePlaces& places)
    : tray(frame), estimator_(estimatorFor(frame, heuristic)), places_(places) {
  starts = {states.numberOf(start)};
  goals = {states.numberOf(tray.target)};
  mostStates = Numbering::mostStates;
  isSparse = hasPredecessors = deepens = true;
  statesArePlaces = false;
}

void TileSpace::forEachMove(State from, Visitor visit) const {
  const Position position = states[from];
  const int blank = Tray::blankIn(position);
  for (Direction direction = 0; direction < straightDirections; ++direction) {
    const int cell = tray.beside(blank, direction);
    if (cell != Tray::noCell) visit(direction, states.numberOf(afterSlide(position, cell, blank)), stepCost);
  }
}

Cost TileSpace::estimate(State from) const {
  return stepCost *
         std::visit([&](const auto& estimator) { return estimator.value(estimator.of(states[from])); },
                    estimator_);
}

std::string TileSpace::nameOfMove(State from, Move move) const {
  constexpr std::array ways = {"down", "left", "up", "right"};
  const Position position = states[from];
  return concat({tileAt(position, tray.beside(Tray::blankIn(position), static_cast<Direction>(move))), " ",
                 ways[move]});
}

std::string TileSpace::whyNot(State from, Place to) const {
  const Position position = states[from];
  const int cell = Tray::blankIn(places_[to]);
  const bool isOneSwap = afterSlide(position, cell, Tray::blankIn(position)) == places_[to];
  return isOneSwap ? concat({"tile ", tileAt(position, cell), " is not beside the blank"})
                   : "more than one tile moves";
}

std::unique_ptr<Search> TileSpace::deepen(const Query& query, Observer* observer) const {
  return std::visit(
      [&]<class Bound>(const Bound& estimator) -> std::unique_ptr<Search> {
        return std::make_unique<Deepening<Bound>>(*this, estimator, query, observer);
      },
      estimator_);
}

}  // namespace mazelab

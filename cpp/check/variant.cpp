#include "check/variant.h"

#include "check/misreadings.h"
#include "kinds/lock/lock.h"

namespace mazelab {

Variant::Variant(const Question& asked, const Misreading& misreading, int chosenForm)
    : question(asked),
      form(chosenForm),
      sources(asked.route.sources),
      goals(asked.route.goals),
      // A bent grid may have shortcuts that its estimate overlooks; a bent lock has none, and can be huge.
      algorithm(asked.puzzle.extent() != nullptr ? Algorithm::dijkstra : Algorithm::astar),
      misreading_(misreading) {
  if (misreading.bend != nullptr) misreading.bend(*this);
}

void Variant::forEachSuccessor(State state, Visitor visit) const {
  const auto unlessMarked = [&](State next, Cost step) {
    if (!marksWhenQueued || !question.puzzle.scratch().tree.reached(next)) visit(next, step);
  };
  if (misreading_.steps == nullptr) return question.route.space->forEachSuccessor(state, visit);
  misreading_.steps(*this, state, unlessMarked);
}

void reorderedSteps(const Variant& variant, State from, AnySpace::Visitor visit) {
  const AnySpace& space = *variant.question.route.space;
  const Extent* extent = variant.question.puzzle.extent();
  const int order = variant.form / 2;
  if (extent == nullptr) {
    std::vector<State> nexts;
    space.forEachSuccessor(from, [&](State next, Cost) { nexts.push_back(next); });
    // The second order is the reverse, and on a lock the next two turn each wheel down before up.
    for (std::size_t index = 0; index < nexts.size(); ++index) {
      const std::size_t place = order % 2 == 0 ? index : nexts.size() - 1 - index;
      visit(nexts[order >= 2 && (place ^ 1) < nexts.size() ? place ^ 1 : place], stepCost);
    }
    return;
  }
  std::array<Direction, 8> directions = {0, 1, 2, 3, 4, 5, 6, 7};
  for (int left = straightDirections, digits = order; left > 1; digits /= left--) {
    std::swap(directions[left - 1], directions[left - 1 - digits % left]);
  }
  std::array<Cost, 8> costs{};
  const Point here = extent->pointOf(from);
  space.forEachSuccessor(from, [&](State next, Cost step) {
    costs[std::ranges::find(compass, extent->pointOf(next) - here) - compass.begin()] = step;
  });
  for (const Direction direction : directions) {
    if (costs[direction] != 0) visit(from + extent->strideOf(direction), costs[direction]);
  }
}

void hillSteps(const Variant& variant, State from, AnySpace::Visitor visit, HillRules rules) {
  const MarkedGrid& hill = variant.question.grid();
  const ByteGrid& cells = hill.cells;
  const auto heightOf = [&](Point point) -> int {
    if (point == hill.start) return rules.startHeight;
    return std::ranges::find(hill.goals, point) != hill.goals.end() ? rules.goalHeight : cells[point];
  };
  const Point here = cells.pointOf(from % cells.size());
  for (Direction direction = 0; direction < rules.directions; ++direction) {
    Point next = here + compass[direction];
    State copy = from / cells.size();
    if (!cells.contains(next)) {
      const State axis = next.x != here.x ? 1 : 2;
      const bool goesNegative = next.x < 0 || next.y < 0;
      const bool mayCross = variant.copies > 1 ? goesNegative == ((copy & axis) == 0)
                                               : goesNegative || variant.form == everyEdge;
      if (!rules.wraps || !mayCross) continue;
      next = {(next.x + cells.width()) % cells.width(), (next.y + cells.height()) % cells.height()};
      copy = (copy ^ axis) % variant.copies;
    }
    const int climb = heightOf(next) - heightOf(here);
    if (climb > rules.greatestClimb || -climb > rules.greatestFall) continue;
    visit(copy * cells.size() + cells.stateOf(next), stepCost);
  }
}

int openSidesUnder(Moves moves) { return 3 - static_cast<int>(moves); }

void mazeSteps(const Variant& variant, State from, AnySpace::Visitor visit, MazeRules rules) {
  const ByteGrid& cells = variant.question.grid().cells;
  const Point here = cells.pointOf(from);
  const auto enter = [&](State next, Cost length) {
    visit(next, length * (rules.hasCosts ? cells[next] : 1));
  };
  // The true space knows of thin walls.
  variant.question.route.space->forEachSuccessor(from, [&](State next, Cost) {
    const Point point = cells.pointOf(next);
    if (point.x == here.x || point.y == here.y) enter(next, stepCost);
  });
  for (Direction direction = straightDirections; direction < 8; ++direction) {
    const Point next = here + compass[direction];
    if (cells.valueOr(next, 0) == 0) continue;
    const int open = int{cells[Point{here.x, next.y}] != 0} + int{cells[Point{next.x, here.y}] != 0};
    if (open >= rules.openSides) enter(cells.stateOf(next), rules.diagonal);
  }
}

void lockTurns(const Variant& variant, State from, AnySpace::Visitor visit, LockRules rules) {
  const LockSpace& lock = static_cast<const LockPuzzle&>(variant.question.puzzle).space();
  const int symbols = lock.symbols();
  for (State unit = lock.size() / symbols; unit > 0; unit /= symbols) {
    const auto symbol = static_cast<int>(from / unit % symbols);
    for (const int way : {1, -1}) {
      const int turned = (symbol + way + symbols) % symbols;
      if (way == -rules.onlyWay || (!rules.wraps && turned != symbol + way)) continue;
      const State next = from + (turned - symbol) * unit;
      if (!rules.hasDeadEnds || !lock.isDead(next)) visit(next, stepCost);
    }
  }
}

}  // namespace mazelab

#include "check/variant.h"
#include "kinds/maze/maze.h"

namespace mazelab {
namespace {

using Visitor = Space::Visitor;

struct BentRules {
  // How many of the two cells beside a diagonal must be open: 3 allows no diagonal.
  int openSides;
  Cost diagonal = diagonalCost;
  bool hasCosts = true;
};

int trueOpenSides(const Variant& variant) { return 3 - static_cast<int>(variant.question.moves()); }

void visitSteps(const MazePuzzle& maze, const Variant& variant, State from, Visitor visit, BentRules rules) {
  const ByteGrid& cells = maze.grid()->cells;
  const Point here = cells.pointOf(from);
  const auto enter = [&](Move direction, State next, Cost length) {
    visit(direction, next, length * (rules.hasCosts ? cells[next] : 1));
  };
  // The true space knows of thin walls.
  variant.truth.forEachMove(from, [&](Move direction, State next, Cost) {
    if (direction < straightDirections) enter(direction, next, stepCost);
  });
  for (Direction direction = straightDirections; direction < 8; ++direction) {
    const Point next = here + compass[direction];
    if (cells.valueOr(next, 0) == 0) continue;
    const int open = int{cells[Point{here.x, next.y}] != 0} + int{cells[Point{next.x, here.y}] != 0};
    if (open >= rules.openSides) enter(direction, cells.stateOf(next), rules.diagonal);
  }
}

template <int openSides>
void steps(const MazePuzzle& maze, const Variant& variant, State from, Visitor visit) {
  visitSteps(maze, variant, from, visit, {openSides});
}

template <int openSides>
void ifAnotherRule(const MazePuzzle& maze, Variant& variant) {
  variant.applies = maze.grid()->sides.empty() && trueOpenSides(variant) != openSides;
}

constexpr const char* corners = "......\n#E.#..\n..#.S.\n...#..\n";
constexpr const char* swamp = "S9E\n...\n";

constexpr MistakeOn<MazePuzzle> mistakes[] = {
    {"start-cost", "The start's cost counted", "A cell is paid for on entry, and the start is never entered.",
     swamp, nullptr,
     [](const MazePuzzle& maze, Variant& variant) {
       variant.surplus = maze.grid()->cells[variant.question.start];
       // With equal costs this is the same mistake as counting places.
       variant.applies = !variant.truth.hasEqualCosts;
     }},
    {"costs-ignored", "Costs ignored", "A digit is the cost of entering its cell.", swamp,
     [](const MazePuzzle& maze, const Variant& variant, State from, Visitor visit) {
       visitSteps(maze, variant, from, visit, {.openSides = trueOpenSides(variant), .hasCosts = false});
     },
     [](const MazePuzzle& maze, Variant& variant) { variant.applies = maze.hasCosts(); }},
    {"moves-4", "No diagonal moves", "This maze is set to allow diagonals.", corners, steps<3>,
     ifAnotherRule<3>},
    {"moves-8", "Diagonals between open cells only", "That is the move rule 8, and another is set here.",
     corners, steps<2>, ifAnotherRule<2>},
    {"moves-8-cut", "Diagonals that cut corners", "That is the move rule 8-cut, and another is set here.",
     corners, steps<1>, ifAnotherRule<1>},
    {"moves-squeeze", "Diagonals that squeeze between walls",
     "No move passes between two walls that touch at a corner.", corners, steps<0>, ifAnotherRule<0>},
    {"diagonals-cost-1", "Diagonals at cost 1", "Where a diagonal is allowed, it costs √2 times a step.",
     corners,
     [](const MazePuzzle& maze, const Variant& variant, State from, Visitor visit) {
       visitSteps(maze, variant, from, visit, {2 - variant.form, stepCost});
     },
     [](const MazePuzzle& maze, Variant& variant) {
       const int sides = trueOpenSides(variant);
       variant.applies = maze.grid()->sides.empty() && (sides == 3 || sides == 2 - variant.form);
     },
     3},
    {"breadth-first", "Breadth-first order, where costs differ",
     "The fewest steps need not cost the least. Take the cheapest state next, as Dijkstra does.", swamp,
     nullptr,
     [](const MazePuzzle&, Variant& variant) {
       reorder(variant);
       variant.method = Method(Algorithm::bfs);
       variant.applies = !variant.truth.hasEqualCosts && variant.form % 2 == 0;
     },
     2 * orders},
};

}  // namespace

Rulebook MazePuzzle::rulebook() const {
  // These mistakes take a state for a cell, which does not hold where there are keys.
  return {.mistakes = maze_.items.empty() ? mistakesOn(*this, mistakes) : std::vector<Mistake>(),
          .trap = ".#.#...\n.S...#.\n#.###E.\n#......\n#...###\n"};
}

}  // namespace mazelab

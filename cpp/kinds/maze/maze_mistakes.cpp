#include "check/variant.h"
#include "kinds/maze/maze.h"
#include "kinds/maze/rules/posing.h"
#include "kinds/maze/rules/rule_mistakes.h"

namespace mazelab {
namespace {

using Visitor = Space::Visitor;

struct BentRules {
  // How many of the two cells beside a diagonal must be open: 3 allows no diagonal.
  int openSides;
  Cost diagonal = diagonalCost;
  bool hasCosts = true;
  Cost straight = stepCost;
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
    if (direction < straightDirections) enter(direction, next, rules.straight);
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

// What programs write for √2, in thousandths. The last form is 14 for a diagonal and 10 for a straight step.
constexpr std::array<Cost, 5> roundedDiagonals = {1400, 1410, 1414, 1500, 1400};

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
    {"moves-8", "Diagonals between open cells only", "Other moves are set for this maze.", corners, steps<2>,
     ifAnotherRule<2>},
    {"moves-8-cut", "Diagonals that cut corners", "Other moves are set for this maze.", corners, steps<1>,
     ifAnotherRule<1>},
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
    {"diagonals-rounded", "A rounded price for diagonals",
     "The search is right, and only a diagonal's price differs: here it is √2, and not 1.4, 1.5, or 14 "
     "against 10.",
     corners,
     [](const MazePuzzle& maze, const Variant& variant, State from, Visitor visit) {
       visitSteps(maze, variant, from, visit,
                  {.openSides = trueOpenSides(variant),
                   .diagonal = roundedDiagonals[variant.form],
                   .straight = 1000});
     },
     [](const MazePuzzle& maze, Variant& variant) {
       variant.unit.one = variant.form + 1 == std::ssize(roundedDiagonals) ? 100 : 1000;
       variant.applies = maze.grid()->sides.empty() && variant.question.moves() != Moves::four;
     },
     roundedDiagonals.size()},
    {"right-and-down-only", "Steps only to the right and down",
     "The best path may also go left or up, so filling a table row by row is not enough. Use Dijkstra's "
     "search.",
     "S9...\n.9.9.\n...9E\n",
     [](const MazePuzzle&, const Variant& variant, State from, Visitor visit) {
       variant.truth.forEachMove(from, [&](Move direction, State next, Cost cost) {
         if (compass[direction].x >= 0 && compass[direction].y >= 0) visit(direction, next, cost);
       });
     },
     [](const MazePuzzle&, Variant& variant) { variant.onlyForbids = true; }},
    {"breadth-first", "Breadth-first order, where costs differ",
     "The fewest steps need not cost the least. Take the cheapest state next, as Dijkstra does.", swamp,
     nullptr,
     [](const MazePuzzle&, Variant& variant) {
       reorder(variant);
       // Every other form lowers the cost of a cell that still waits in the queue.
       variant.method = Method(variant.form % 2 == 0 ? Algorithm::bfs : Algorithm::dijkstra);
       variant.method.ranking = {.costWeight = 0, .estimateWeight = 0, .tieBreak = TieBreak::oldest};
       variant.applies = !variant.truth.hasEqualCosts;
     },
     2 * orders},
};

}  // namespace

Rulebook MazePuzzle::rulebook() const {
  Rulebook rulebook{.trap = maze_.hasLayers() ? nullptr : ".#.#...\n.S...#.\n#.###E.\n#......\n#...###\n"};
  const auto add = [&](std::vector<Mistake> some, bool needRules) {
    for (Mistake& mistake : some) {
      mistake.bend = [this, needRules, bend = std::move(mistake.bend)](Variant& variant) {
        variant.applies = hasRules(maze_, variant.question.request) == needRules;
        if (variant.applies) bend(variant);
      };
      rulebook.mistakes.push_back(std::move(mistake));
    }
  };
  // The first take a state for a cell, and a cost for that of a plain maze.
  add(mistakesOn(*this, mistakes), false);
  add(mistakesOfSearch(maze_), true);
  add(mistakenRules(maze_), true);
  return rulebook;
}

}  // namespace mazelab

#include "check/misreadings.h"

#include "kinds/maze/maze.h"

namespace mazelab {
namespace {

using Visitor = AnySpace::Visitor;

template <HillRules rules>
void hill(const Variant& variant, State from, Visitor visit) {
  hillSteps(variant, from, visit, rules);
}

template <LockRules rules>
void lock(const Variant& variant, State from, Visitor visit) {
  lockTurns(variant, from, visit, rules);
}

template <int openSides>
void maze(const Variant& variant, State from, Visitor visit) {
  mazeSteps(variant, from, visit, {openSides});
}

const MazePuzzle& mazeOf(const Variant& variant) {
  return static_cast<const MazePuzzle&>(variant.question.puzzle);
}

int trueOpenSides(const Variant& variant) { return openSidesUnder(variant.question.moves()); }

template <int openSides>
void ifAnotherRule(Variant& variant) {
  variant.applies = mazeOf(variant).grid().sides.empty() && trueOpenSides(variant) != openSides;
}

void ifCosts(Variant& variant) { variant.applies = mazeOf(variant).hasCosts(); }

void startAnyway(Variant& variant) { variant.sources.assign(1, variant.question.start); }

void addNegativeCopies(Variant& variant) {
  const State size = variant.question.puzzle.size();
  if (variant.form >= twoEdges) return;
  variant.copies = 4;
  variant.applies = size <= maxStates / variant.copies;
  for (State copy = 1; variant.form == goalByLetter && copy < variant.copies; ++copy) {
    for (const State goal : variant.question.route.goals) variant.goals.push_back(copy * size + goal);
  }
}

void searchWith(Variant& variant, Algorithm algorithm) {
  variant.algorithm = algorithm;
  // The first forms break ties by position, as a heap of tuples does, and the others by age.
  if (variant.form >= 2) variant.tieBreak = TieBreak::oldest;
  variant.marksWhenQueued = variant.form % 2 == 0;
  variant.applies = variant.question.puzzle.extent() != nullptr || variant.form < 8;
}

constexpr const char* summit = "Sabcdefghijklm\naEyxwvutsrqpon\nazzaaaaaaaaaaa\n";
constexpr const char* steepStart = "Sbcdefghijklmn\nabEyxwvutsrqpo\n";
constexpr const char* dip = "zzzdczzzzzzzzzzz\nSbcdbcdefghijklm\nzzzEyxwvutsrqpon\n";
constexpr const char* corners = "......\n#E.#..\n..#.S.\n...#..\n";
constexpr const char* swamp = "S9E\n...\n";
constexpr const char* bothWays = R"(deadends = ["5555"], target = "0091")";

constexpr Misreading table[] = {
    {"other-part", "hill", "The other part's answer",
     "Part 1 starts at S. Part 2 starts at whichever cell of height a is best.", summit, nullptr,
     [](Variant& variant) {
       const Question& question = variant.question;
       variant.sources = Question(question.puzzle, question.options, 3 - question.part).route.sources;
     }},
    {"cells-counted", nullptr, "Places counted, not steps",
     "A path has one place more than it has steps. Start the count at 0, or take 1 from the path's length.",
     nullptr, nullptr,
     [](Variant& variant) {
       variant.countsPlaces = true;
       variant.applies = !variant.question.rulebook.hasWords;
     }},
    {"words-counted", "ladder", "Words counted, not changes",
     "A ladder has one word more than it has changes. If you were asked for words, as on LeetCode, "
     "set count to words.",
     nullptr, nullptr,
     [](Variant& variant) {
       variant.countsPlaces = true;
       variant.applies = !variant.question.countsWords;
     }},
    {"changes-counted", "ladder", "Changes counted, not words", "The first word counts too.", nullptr,
     nullptr,
     [](Variant& variant) {
       variant.surplus = -1;
       variant.applies = variant.question.countsWords;
     }},

    {"goal-above-z", "hill", "E taken as higher than z", "E is at height z, so a step from y reaches it.",
     summit, hill<HillRules{.goalHeight = 26}>},
    {"start-below-a", "hill", "S taken as lower than a", "S is at height a, so a step from it reaches b.",
     steepStart, hill<HillRules{.startHeight = -1}>},
    {"goal-character-code", "hill", "E left at its character code",
     "A capital's code is below a's, so any neighbour can step onto it. Give E the height z.", summit,
     hill<HillRules{.goalHeight = 'E' - 'a'}>},
    {"start-character-code", "hill", "S left at its character code",
     "A capital's code is below a's, so no step can leave it. Give S the height a.", steepStart,
     hill<HillRules{.startHeight = 'S' - 'a'}>},
    {"descents-limited", "hill", "Descents limited to one",
     "A step may fall any way. Test next - here <= 1, with no abs().", dip,
     hill<HillRules{.greatestFall = 1}>},
    {"descents-forbidden", "hill", "Descents forbidden", "A step may fall any way. Test next - here <= 1.",
     dip, hill<HillRules{.greatestFall = 0}>},
    {"diagonals", "hill", "Diagonal steps allowed", "A step goes up, down, left or right.",
     "Sbcdefghijklmm\naEyxwvutsrqpon\n", hill<HillRules{.directions = 8}>},
    {"edge-wraps", "hill", "An index of -1 wraps round the edge",
     "In Python and Ruby, row[-1] is the last cell. Test that both coordinates are on the board.",
     "Sbbbbbbbbbbbbb\nzzzzzzzzzzzzzc\ndddddddddddddd\nefghijklmnopqr\nzzzzzzEyxwvuts\n",
     hill<HillRules{.wraps = true}>, addNegativeCopies, wrapForms},
    {"rule-not-reversed", "hill", "A search from E with the rule not reversed",
     "Going backward, a step may fall one at most and climb any way.", summit,
     hill<HillRules{.greatestClimb = 99, .greatestFall = 1}>},
    {"start-top-left", "hill", "The start taken to be top left", "Look for S: it can be anywhere.",
     "aaSbcdefghijkl\nEyxwvutsrqponm\n", nullptr,
     [](Variant& variant) {
       variant.sources.assign(1, 0);
       variant.applies = variant.question.part == 1;
     }},
    {"start-left-out", "hill", "S left out of the starts", "S is at height a, so part 2 may start there too.",
     steepStart, nullptr,
     [](Variant& variant) {
       std::erase(variant.sources, variant.question.start);
       variant.applies = variant.question.part == 2;
     }},

    {"start-cost", "maze", "The start's cost counted",
     "A cell is paid for on entry, and the start is never entered.", swamp, nullptr,
     [](Variant& variant) {
       variant.surplus = variant.question.grid().cells[variant.question.start];
       // With equal costs this is the same mistake as counting places.
       variant.applies = !variant.question.route.equalCosts;
     }},
    {"costs-ignored", "maze", "Costs ignored", "A digit is the cost of entering its cell.", swamp,
     [](const Variant& variant, State from, Visitor visit) {
       mazeSteps(variant, from, visit, {.openSides = trueOpenSides(variant), .hasCosts = false});
     },
     ifCosts},
    {"moves-4", "maze", "No diagonal moves", "This maze is set to allow diagonals.", corners, maze<3>,
     ifAnotherRule<3>},
    {"moves-8", "maze", "Diagonals between open cells only",
     "That is the move rule 8, and another is set here.", corners, maze<2>, ifAnotherRule<2>},
    {"moves-8-cut", "maze", "Diagonals that cut corners",
     "That is the move rule 8-cut, and another is set here.", corners, maze<1>, ifAnotherRule<1>},
    {"moves-squeeze", "maze", "Diagonals that squeeze between walls",
     "No move passes between two walls that touch at a corner.", corners, maze<0>, ifAnotherRule<0>},
    {"diagonals-cost-1", "maze", "Diagonals at cost 1",
     "Where a diagonal is allowed, it costs √2 times a step.", corners,
     [](const Variant& variant, State from, Visitor visit) {
       mazeSteps(variant, from, visit, {2 - variant.form, stepCost});
     },
     [](Variant& variant) {
       const int sides = trueOpenSides(variant);
       variant.applies = mazeOf(variant).grid().sides.empty() && (sides == 3 || sides == 2 - variant.form);
     },
     3},

    {"no-wrap", "lock", "Wheels that do not wrap",
     "One turn takes a wheel from its last symbol to 0, or back.", bothWays, lock<LockRules{.wraps = false}>},
    {"one-way", "lock", "Wheels that turn one way only", "Each wheel turns both up and down.", bothWays,
     [](const Variant& variant, State from, Visitor visit) {
       lockTurns(variant, from, visit, {.onlyWay = 1 - 2 * variant.form});
     },
     nullptr, 2},
    {"dead-start-missed", "lock", "A dead start missed", "If the start is a dead end, no wheel can turn.",
     R"(deadends = ["0000"], target = "0002")", lock<LockRules{}>, startAnyway},
    {"dead-ends-ignored", "lock", "Dead ends ignored",
     "Never queue a dead end. Check that codes and dead ends are of one type when you compare them.",
     R"(deadends = ["0001"], target = "0002")", lock<LockRules{.hasDeadEnds = false}>, startAnyway},

    {"breadth-first", "maze", "Breadth-first order, where costs differ",
     "The fewest steps need not cost the least. Take the cheapest state next, as Dijkstra does.", swamp,
     reorderedSteps,
     [](Variant& variant) {
       variant.algorithm = Algorithm::bfs;
       variant.applies = !variant.question.route.equalCosts && variant.form % 2 == 0;
     },
     2 * orders},
    {"depth-first", nullptr, "Depth-first order",
     "A stack or recursion finds some path, seldom the best. Use a queue, and take from its front.", nullptr,
     reorderedSteps, [](Variant& variant) { searchWith(variant, Algorithm::dfs); }, 2 * orders},
    {"greedy", nullptr, "Greedy order",
     "Heading for the goal can miss the best path. Rank by the cost so far plus the estimate.", nullptr,
     reorderedSteps, [](Variant& variant) { searchWith(variant, Algorithm::greedy); }, 2 * orders},
};

}  // namespace

std::span<const Misreading> misreadings() { return table; }

}  // namespace mazelab

#include "check/rulebook.h"

#include "check/question.h"
#include "kinds/lock/lock.h"

namespace mazelab {
namespace {

// Why no grid allows this step under the question's moves, or nothing.
const char* whyNotAdjacent(const Question& question, State from, State to) {
  const Extent& extent = question.grid().cells;
  const Point step = extent.pointOf(to) - extent.pointOf(from);
  const Point reach{std::abs(step.x), std::abs(step.y)};
  if (reach.x > 1 || reach.y > 1) {
    const bool wraps = reach == Point{extent.width() - 1, 0} || reach == Point{0, extent.height() - 1};
    return wraps ? "it wraps round the edge" : "it jumps to a cell that is no neighbour";
  }
  const bool isDiagonal = step.x != 0 && step.y != 0;
  return isDiagonal && question.moves() == Moves::four ? "diagonal steps are not allowed" : nullptr;
}

std::string whyNoMazeStep(const Question& question, State from, State to) {
  if (const char* reason = whyNotAdjacent(question, from, to)) return reason;
  const ByteGrid& cells = question.grid().cells;
  const Point here = cells.pointOf(from);
  const Point next = cells.pointOf(to);
  if (cells[to] == 0 || here.x == next.x || here.y == next.y) return "it walks into a wall";
  const bool squeezes = cells[Point{here.x, next.y}] == 0 && cells[Point{next.x, here.y}] == 0;
  return squeezes ? "it squeezes between two walls" : "it cuts the corner of a wall";
}

std::string whyNoHillStep(const Question& question, State from, State to) {
  if (const char* reason = whyNotAdjacent(question, from, to)) return reason;
  const ByteGrid& heights = question.grid().cells;
  return concat({static_cast<char>('a' + heights[from]), " to ", static_cast<char>('a' + heights[to]),
                 " climbs ", heights[to] - heights[from]});
}

// On locks and ladders the estimate is the count of turns or letters between two states.
Cost movesApart(const Question& question, State from, State to) {
  return question.route.space->estimate(from, to) / stepCost;
}

std::string whyNoTurn(const Question& question, State from, State to) {
  const Cost turns = movesApart(question, from, to);
  return turns == 1 ? concat({question.puzzle.nameOf(to), " is a dead end"})
                    : concat({"it takes ", turns, " turns at once"});
}

std::string whyNoChange(const Question& question, State from, State to) {
  const Cost letters = movesApart(question, from, to);
  return letters == 1 ? concat({inQuotes(question.puzzle.nameOf(to)), " is not in the word list"})
                      : concat({"it changes ", letters, " letters at once"});
}

// With an even number of symbols, each turn changes the sum of the digits from odd to even or back.
const char* whyNoSuchTurns(const Question& question, std::int64_t turns) {
  const Cost fewest = movesApart(question, question.start, question.route.goals[0]);
  const bool alternates = static_cast<const LockPuzzle&>(question.puzzle).space().symbols() % 2 == 0;
  if (!alternates || (turns + fewest) % 2 == 0) return nullptr;
  return "Each turn flips the digit sum between odd and even, so no path has this many turns: "
         "it is a counting error.";
}

std::string whyNoMove(const Question& /*question*/, State /*from*/, State /*to*/) {
  return "no single move leads there";
}

constexpr Rulebook plainRulebook{.whyNoStep = whyNoMove};

constexpr std::array rulebooks = {
    Rulebook{"maze", whyNoMazeStep, ".#.#...\n.S...#.\n#.###E.\n#......\n#...###\n"},
    Rulebook{.kind = "hill",
             .whyNoStep = whyNoHillStep,
             .trap = "bbbbbbbzfghijk\nbbbbzbbzeponml\nzSzbbbbcdqrstu\nbbbbzbbzzzzxwv\nzbbbbbbzzzzyEz\n",
             .hasParts = true,
             .hasLetters = true},
    Rulebook{"rat"},
    Rulebook{"lock", whyNoTurn, R"(deadends = ["0013","0033","0020","0092"], target = "0014")",
             whyNoSuchTurns},
    Rulebook{
        .kind = "ladder",
        .whyNoStep = whyNoChange,
        .trap =
            R"(beginWord = "dog", endWord = "cut", wordList = ["big","bit","bog","bug","cut","dug","hit","hot","hut"])",
        .hasWords = true},
};

}  // namespace

const Rulebook& rulebookOf(const Puzzle& puzzle) {
  for (const Rulebook& rulebook : rulebooks) {
    if (rulebook.kind != puzzle.kind()) continue;
    if (rulebook.whyNoStep != nullptr) return rulebook;
    fail("not-applicable", {"a ", puzzle.kind(), " puzzle has no one path or cost to check"});
  }
  return plainRulebook;
}

}  // namespace mazelab

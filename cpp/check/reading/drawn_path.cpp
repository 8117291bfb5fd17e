#include "check/reading/drawn_path.h"

#include "check/reading/printout.h"
#include "formats/text/text.h"
#include "search/graph_search.h"

namespace mazelab {
namespace {

// For each cell: whether the path must pass it or may, and in the low bits 1 + the direction of its arrow.
using Marks = ByteGrid;
constexpr std::uint8_t arrowBits = 15;
constexpr std::uint8_t mayPass = 16;
constexpr std::uint8_t mustPass = 32;

// Calls `visit(column, line, character)`, and gives the length of the longest line and the count of lines.
Point forEachCharacter(std::string_view text, FunctionRef<void(int, int, std::string_view)> visit) {
  Point here;
  Point size;
  while (!text.empty()) {
    const std::string_view character = takeCharacter(text);
    if (character[0] == '\n' || (character[0] == '\r' && !text.starts_with('\n'))) {
      if (size.y > 0) ++here.y;
      here.x = 0;
      continue;
    }
    if (static_cast<unsigned char>(character[0]) > ' ') {
      visit(here.x, here.y, character);
      size = {std::max(size.x, here.x + 1), here.y + 1};
    }
    ++here.x;
  }
  return size;
}

Marks marksIn(std::string_view text, const Question& question) {
  const ByteGrid& cells = question.grid().cells;
  const Point size = forEachCharacter(text, [](int, int, std::string_view) {});
  // Rooms are drawn with their walls between them, and other boards may have a frame, or a space after each
  // cell.
  const int border = size.y == 2 * cells.height() + 1 && size.x > 2 * cells.width() ? 1 : 0;
  const int frame = border == 0 && size == Point{cells.width() + 2, cells.height() + 2} ? 1 : 0;
  const int pitch = border != 0 ? (size.x - 1) / cells.width() : size.x - 2 * frame > cells.width() ? 2 : 1;
  const bool fits =
      border + frame != 0 || (size.y == cells.height() && size.x + pitch - 1 == pitch * cells.width());
  if (!fits || text.find_first_of(",([:=") != std::string_view::npos) return {};

  Marks marks(cells, 0);
  const bool hasLetters = question.rulebook.hasLetters;
  bool anyMark = false;
  // On a hill a v, an o or an x may be the cell's own height or a mark: the second round settles which.
  std::array<bool, 256> usedAsMark{};
  // Failing other marks, a third round takes dots, or in a matrix of digits the one that stands on the start.
  char plainMark = hasLetters || (pitch == 1 && text.find(' ') != std::string_view::npos) ? '.' : '\0';
  for (int round = 0; round < (anyMark ? 2 : 3); ++round) {
    forEachCharacter(text, [&](int column, int line, std::string_view character) {
      const Point point{column / pitch - frame, (line >> border) - frame};
      if (!marks.contains(point) || (border != 0 && (line % 2 == 0 || column % pitch == 0))) return;
      if (round == 2) {
        if (character[0] == plainMark) marks[point] = mustPass;
        anyMark |= character[0] == plainMark;
        return;
      }
      // Two columns of digits are coordinates.
      if (isDigit(character[0]) && cells.stateOf(point) == question.start && cells.width() > 2)
        plainMark = character[0];
      const auto glyph = static_cast<unsigned char>(character[0]);
      const bool isWall = !hasLetters && cells[point] == Maze::wall;
      if (isDigit(character[0]) || isListed(character, isWall ? ".,·,#,█" : ".,·")) return;
      const bool isOwn = hasLetters && glyph == 'a' + cells[point];
      const bool mayBeMark = usedAsMark[glyph] || (glyph == 'v' && usedAsMark['>']);
      if (isOwn && !mayBeMark) return;
      const bool isSure = !isOwn && glyph != 'S' && glyph != 'E';
      usedAsMark[glyph] |= isSure;
      anyMark |= isSure;
      marks[point] = (isSure ? mustPass : mayPass) | (directionOfArrow(character) + 1);
    });
  }
  if (!anyMark) return {};
  marks[question.start] |= mayPass;
  for (const Point goal : question.grid().goals) marks[goal] |= mayPass;
  for (const State goal : question.space->goals) marks[question.space->placeOf(goal)] |= mayPass;
  return marks;
}

// The cost from each cell to the nearest goal. It only guides the tracer, so it may be unknown.
std::vector<Cost> costsToGoals(const Question& question) {
  struct Backward {
    void forEachMove(State to, Space::Visitor visit) const { space.forEachMoveInto(to, visit); }
    static bool isGoal(State /*state*/) { return false; }
    static Cost estimate(State /*state*/) { return 0; }
    const Space& space;
  };
  const Space& space = *question.space;
  std::vector<Cost> costs(question.grid().cells.size(), noCost);
  if (!space.statesArePlaces || !space.hasPredecessors) return costs;
  Scratch& scratch = question.solver.scratch;
  const Query query{space.goals, byCostAlone};
  SearchTree& tree = space.emptyTree(scratch);
  Observer nobody;
  finish(GraphSearch(Backward{space}, query, tree, BestFirst(scratch, query, space.unit), nobody));
  for (State cell = 0; cell < costs.size(); ++cell) {
    if (tree.reached(cell)) costs[cell] = tree.costOf(cell);
  }
  return costs;
}

// Finds an order for the marks: a depth-first search for a line through them all, which gives up when it has
// spent a few steps for each.
class Tracer {
 public:
  Tracer(Marks marks, const Question& question)
      : marks_(std::move(marks)), question_(question), remaining_(costsToGoals(question)) {
    for (State state = 0; state < marks_.size(); ++state) {
      if (marks_[state] != 0) marked_.push_back(state);
      if ((marks_[state] & mustPass) != 0) ++required_;
    }
  }

  DrawnPath trace(std::string_view text) {
    // From the strictest reading to the loosest.
    for (const int leeway : {0, illegalSteps, anyArrows, anyArrows | illegalSteps, anyArrows | anyStart,
                             anyEnd | illegalSteps, anyEnd | anyArrows | illegalSteps}) {
      leeway_ = leeway;
      Walk walk{search()};
      if (!walk.places.empty()) return {text, std::move(walk)};
    }
    return {text, {}, furthest_};
  }

 private:
  static constexpr int illegalSteps = 1;
  static constexpr int anyArrows = 2;
  static constexpr int anyStart = 4;
  static constexpr int anyEnd = 8;
  static constexpr std::uint8_t taken = 64;

  // Where a state is more than a place, only the whole line can be judged.
  bool isLegal(State from, State to) const {
    return !question_.space->statesArePlaces || question_.space->costOfMove(from, to) != noCost;
  }

  bool mayStep(State from, State to) const {
    if (from == noState) return (leeway_ & anyStart) != 0 || question_.isStart(to);
    return (leeway_ & illegalSteps) != 0 || isLegal(from, to);
  }

  // Higher is tried first: legal steps, sure marks, and then the mark that leaves none behind.
  std::uint64_t promiseOf(State from, State to, bool straight) const {
    const bool legal = from == noState || isLegal(from, to);
    const bool sure = (marks_[to] & mustPass) != 0;
    const Cost far = std::min(remaining_[to], Cost{1} << 50);
    return Cost{legal      ? 3U
                : straight ? 2U
                           : 1U}
               << 54 |
           Cost{sure} << 53 | (sure ? far : (Cost{1} << 50) - far);
  }

  // Puts the marks that may follow `from` on the stack, the most promising on top.
  void pushChoices(State from, std::vector<State>& stack) const {
    const std::size_t floor = stack.size();
    std::vector<Cost> promises;
    const auto push = [&](State to, bool straight) {
      if (marks_[to] == 0 || (marks_[to] & taken) != 0 || !mayStep(from, to)) return;
      stack.push_back(to);
      promises.push_back(promiseOf(from, to, straight));
      for (std::size_t at = promises.size() - 1; at > 0 && promises[at - 1] > promises[at]; --at) {
        std::swap(promises[at - 1], promises[at]);
        std::swap(stack[floor + at - 1], stack[floor + at]);
      }
    };
    if (from == noState) {
      for (const State state : marked_) {
        if (promises.size() < 2000) push(state, true);
      }
      return;
    }
    const int arrow = (leeway_ & anyArrows) != 0 ? 0 : marks_[from] & arrowBits;
    for (Direction direction = 0; direction < 8; ++direction) {
      const Point next = marks_.pointOf(from) + compass[direction];
      if (marks_.contains(next) && (arrow == 0 || arrow == direction + 1)) {
        push(marks_.stateOf(next), direction < straightDirections);
      }
    }
  }

  std::vector<State> search() {
    for (const State state : marked_) marks_[state] &= ~taken;
    std::vector<State> line;
    std::vector<State> stack;
    std::size_t passed = 0;
    pushChoices(noState, stack);
    for (std::size_t budget = 20'000 + 8 * marked_.size(); budget > 0 && !stack.empty(); --budget) {
      const State here = stack.back();
      const std::size_t weight = (marks_[here] & mustPass) != 0 ? 1 : 0;
      // A mark stays on the stack while it is in the line, so to meet it again is to step back.
      if (!line.empty() && line.back() == here) {
        marks_[here] &= ~taken;
        passed -= weight;
        line.pop_back();
        stack.pop_back();
        continue;
      }
      marks_[here] |= taken;
      passed += weight;
      line.push_back(here);
      if (passed == required_ && ((leeway_ & anyEnd) != 0 || question_.mayBeGoal(here))) return line;
      if (passed >= mostPassed_ && (leeway_ & anyStart) == 0) {
        mostPassed_ = passed;
        furthest_ = here;
      }
      pushChoices(here, stack);
    }
    return {};
  }

  Marks marks_;
  const Question& question_;
  std::vector<Cost> remaining_;
  std::vector<State> marked_;
  std::size_t required_ = 0;
  int leeway_ = 0;
  std::size_t mostPassed_ = 0;
  State furthest_ = 0;
};

// The whole answer, and each block of its lines that are equally long: a board may have words around it.
std::vector<std::string_view> blocksIn(std::string_view answer, int leastHeight) {
  std::vector<std::string_view> blocks = {answer};
  std::string_view block;
  std::ptrdiff_t width = 0;
  int height = 0;
  for (std::string_view rest = answer; !rest.empty() || height > 0;) {
    const std::string_view line = takeUntil(rest, "\n");
    const auto length =
        hasAnyOf(line, ":=") ? 0 : std::ranges::count_if(trimmed(line, " \t\r"), startsCharacter);
    if (length != width) {
      if (height >= leastHeight) blocks.push_back(block);
      height = 0;
    }
    width = length;
    if (length > 0) block = height++ == 0 ? line : spanning(block, line);
  }
  return blocks;
}

// A board that is printed as a list of rows, such as `[['S', '*'], ['#', 'E']]`, with its punctuation
// removed.
std::string rowsOfList(std::string_view answer) {
  std::string rows;
  for (const char byte : answer) {
    if (byte == ']' && !rows.ends_with('\n')) rows += '\n';
    if (!isAnyOf(byte, "[],'\" \t\r\n")) rows += byte;
  }
  return rows;
}

}  // namespace

DrawnPath readDrawnPath(std::string_view answer, const Question& question) {
  for (const std::string_view block : blocksIn(answer, std::max(question.grid().cells.height(), 2))) {
    Marks marks = marksIn(block, question);
    if (!marks.empty()) return Tracer(std::move(marks), question).trace(block);
  }
  // A list of rows with three numbers or fewer is more likely one of places.
  if (!answer.starts_with('[') || question.grid().cells.width() <= 3) return {};
  Marks marks = marksIn(rowsOfList(answer), question);
  return marks.empty() ? DrawnPath() : Tracer(std::move(marks), question).trace(answer);
}

}  // namespace mazelab

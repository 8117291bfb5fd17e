#include "problems/other_answers.h"

namespace mazelab {
namespace {

void addCause(CheckResult& result, std::string_view id, std::string_view title, std::string_view remedy) {
  result.causes.push_back({id, title, remedy, result.part, result.expected});
  result.causes.back().path = JudgedPath();
  result.detail = "A program with this mistake gives exactly your answer.";
}

void judgeCellCount(CheckResult& result, double given, const Result& best) {
  const bool isLow = given < result.expected;
  result.verdict = given == noWay ? CheckVerdict::missedWay
                   : isLow        ? CheckVerdict::tooLow
                                  : CheckVerdict::tooHigh;
  result.headline = given == noWay ? "There is a way" : isLow ? "Too low" : "Too high";
  result.detail =
      isLow ? "That usually means a best path dropped: keep every way into a state that costs as little as "
              "the best."
            : "That usually means a dearer path counted: trace back only from the goal's cheapest headings.";
  if (given == static_cast<double>(best.path.size()))
    addCause(result, "one-best-path", "Only one best path counted",
             "Keep every predecessor that reaches a state at its least cost, and count the cells behind them "
             "all.");
  else if (given + 1 == result.expected || given + 2 == result.expected)
    result.detail = concat({result.detail, " The start and the goal count too."});
}

void judgePoint(CheckResult& result, const StatedAnswer& given, std::span<const Point> points, Point right) {
  const auto indexOf = [&](Point point) { return std::ranges::find(points, point) - points.begin(); };
  const std::ptrdiff_t rightIndex = indexOf(right);
  const std::ptrdiff_t index = given.point ? indexOf(*given.point) : std::ssize(points);
  const bool isListed = index < std::ssize(points);
  result.verdict = isListed && index < rightIndex ? CheckVerdict::tooLow : CheckVerdict::tooHigh;
  result.headline = !isListed ? "Not one of the points" : index < rightIndex ? "Too early" : "Too late";
  result.detail = !isListed ? "The answer is one of the input's points, written as it is there: x,y."
                  : index < rightIndex ? "There is still a way after that point has fallen."
                                       : "The way is blocked before that point falls.";
  if (given.point == Point{right.y, right.x}) {
    addCause(result, "swapped-point", "x and y swapped", "The input has x first, and so has the answer.");
  } else if (isListed && std::abs(index - rightIndex) == 1) {
    addCause(result, "point-off-by-one", "The point beside the right one",
             "If the first n points block the way, the last of them has the index n - 1.");
  } else if (!given.point && (given.figure.value == static_cast<double>(rightIndex) ||
                              given.figure.value == static_cast<double>(rightIndex + 1))) {
    addCause(result, "index-for-point", "The point's number, not the point",
             "Give that point's coordinates, as x,y.");
  }
}

}  // namespace

CheckResult checkOtherAnswer(Solver& solver, const StatedAnswer& given, const Request& request) {
  Result best;
  solver.solve(request.rulesAlone(), best);
  const Result::Answer& answer = *best.answer;
  CheckResult result{.headline = "Right", .part = answer.part};
  const auto* number = std::get_if<double>(&answer.value);
  if (number != nullptr) result.expected = *number;
  if (number == nullptr) result.expectedText = std::get<std::string>(answer.value);
  if (!given.point) result.given = given.figure.value;
  if (given.matches(answer)) return result;
  if (number == nullptr) {
    judgePoint(result, given, *asProblem(solver.puzzle)->extras().points,
               solver.puzzle.grid()->cells.pointOf(answer.marked[0]));
  } else if (*number == noWay) {
    result.verdict = CheckVerdict::tooLow;
    result.headline = "This input has no answer";
    result.detail = best.found() ? "There is still a way after its last point." : "There is no way.";
  } else {
    judgeCellCount(result, given.figure.value, best);
  }
  return result;
}

}  // namespace mazelab

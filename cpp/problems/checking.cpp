#include "problems/checking.h"

#include "check/check.h"
#include "kinds/maze/maze.h"
#include "kinds/maze/rules/rules_in_words.h"
#include "problems/drawing.h"
#include "problems/other_answers.h"
#include "problems/problems.h"

namespace mazelab {
namespace {

// A larger maze is not worth solving under each problem that it fits.
constexpr State mostCellsForOtherProblems = 40'000;

bool asksForPoint(const Problem& problem) {
  return problem.parts.back().counts == Problem::Counts::firstBlockingPoint;
}

Request withPart(Request request, int part) {
  request.part = part;
  return request;
}

bool isRightFor(Solver& solver, const StatedAnswer& given, const Request& request) {
  Result result;
  solver.solve(request.rulesAlone(), result);
  return given.matches(*result.answer);
}

// `given` is null where the text is no plain answer, and may be a path.
CheckResult checkPart(Solver& solver, std::string_view text, const StatedAnswer* given,
                      const Request& request) {
  const ProblemPuzzle& input = *asProblem(solver.puzzle);
  const Problem::Counts counts = input.partOf(request).counts;
  const bool isAboutPath = counts == Problem::Counts::cost || counts == Problem::Counts::places;
  if (!isAboutPath && given != nullptr) return checkOtherAnswer(solver, *given, request);
  Solver& ofPart = solver.forPart(*request.part);
  CheckResult result = checkAnswer(ofPart, text, input.completed(request));
  if (&ofPart != &solver) result.width = ofPart.puzzle.grid()->cells.width();
  result.part = *request.part;
  return result;
}

// Where the printout does not say: the part for which the answer is right, or has a known cause, or else the
// first.
CheckResult checkEitherPart(Solver& solver, std::string_view text, const StatedAnswer* given,
                            const Request& request) {
  const int shown = asProblem(solver.puzzle)->extras().isTiled ? 2 : 1;
  const Request own = withPart(request, shown);
  const Request other = withPart(request, 3 - shown);
  if (given != nullptr && !isRightFor(solver, *given, own) && isRightFor(solver, *given, other))
    return checkPart(solver, text, given, other);
  CheckResult first = checkPart(solver, text, given, own);
  if (first.isRight() || !first.causes.empty()) return first;
  CheckResult second = checkPart(solver, text, given, other);
  const bool isNearer = given != nullptr && std::abs(given->figure.value - second.expected) <
                                                std::abs(given->figure.value - first.expected);
  return second.isRight() || !second.causes.empty() || isNearer ? second : first;
}

CheckResult checkTwoParts(Solver& solver, std::string_view text, const Request& request) {
  const std::vector<StatedAnswer> stated = answersStatedIn(text, asksForPoint(*solver.puzzle.problem()));
  const auto checkStated = [&](const StatedAnswer& given, int part) {
    return checkPart(solver, stated.size() > 1 ? given.text : text, &given, withPart(request, part));
  };
  const StatedAnswer* given = stated.empty() ? nullptr : stated.data();
  if (request.part && stated.size() == 2) return checkStated(stated[*request.part - 1], *request.part);
  if (request.part) return checkPart(solver, text, given, request);
  CheckResult result = given != nullptr && given->part != 0 ? checkStated(*given, given->part)
                                                            : checkEitherPart(solver, text, given, request);
  if (stated.size() == 2 && result.isRight()) result = checkStated(stated[1], 2);
  if (!result.path || result.isRight())
    result.headline +=
        stated.size() == 2 && result.isRight() ? " for both parts" : concat({" for part ", result.part});
  return result;
}

CheckResult checkOwnProblem(Solver& solver, std::string_view text, const Request& request) {
  const ProblemPuzzle* input = asProblem(solver.puzzle);
  if (input == nullptr) return checkAnswer(solver, text, request);
  const Problem& problem = *input->problem();
  const auto* noWayWord = problem.noWay ? std::get_if<std::string>(&*problem.noWay) : nullptr;
  if (noWayWord != nullptr && isListed(trimmed(text, " \t\r\n"), *noWayWord)) text = "-1";
  if (problem.parts.size() == 1) return checkAnswer(solver, text, input->completed(request));
  // A hill knows its own two parts.
  return problem.kind == &mazeKind ? checkTwoParts(solver, text, request)
                                   : checkAnswer(solver, text, request);
}

std::optional<OtherProblem> otherProblemFor(const Puzzle& puzzle, std::string_view text) {
  if (&puzzle.kind() != &mazeKind || puzzle.grid()->cells.size() > mostCellsForOtherProblems) return {};
  const std::vector<StatedAnswer> stated = answersStatedIn(text, false);
  for (const Problem& problem : allProblems()) {
    if (&problem == puzzle.problem() || problem.format.fits == nullptr ||
        !problem.format.fits(mazeOf(puzzle)))
      continue;
    const ProblemPuzzle other(problem, inputOf(mazeOf(puzzle)));
    const std::unique_ptr<Solver> solver = other.solver();
    for (const StatedAnswer& given : stated) {
      // That there is no way is right too often to tell anything.
      for (int part = 1; part <= std::ssize(problem.parts) && given.figure.value != noWay; ++part) {
        if (given.part != 3 - part && isRightFor(*solver, given, {.part = part}))
          return OtherProblem{problem.id, problem.title, problem.parts.size() > 1 ? part : 0};
      }
    }
  }
  return {};
}

std::string sayWhich(const OtherProblem& other) {
  return concat({other.title, other.part != 0 ? concat({", part ", other.part}) : ""});
}

std::string rulesOf(const Puzzle& puzzle, Request request, int part) {
  const Problem* problem = puzzle.problem();
  const bool isMaze = &puzzle.kind() == &mazeKind;
  if (problem == nullptr && isMaze) return concat({"A plain maze: ", sayRules(mazeOf(puzzle), request), "."});
  if (problem == nullptr) {
    const auto ofKind = std::ranges::find(allProblems(), &puzzle.kind(), &Problem::kind);
    return std::string(ofKind != allProblems().end() ? ofKind->statement : "");
  }
  if (part != 0) request.part = part;
  const ProblemPuzzle& input = *asProblem(puzzle);
  return concat({sayWhich({problem->id, problem->title, part}), ": ", input.partOf(request).asks, ". ",
                 isMaze ? concat({"Rules: ", sayRules(mazeOf(puzzle), input.completed(request)), "."})
                        : std::string(problem->statement)});
}

}  // namespace

CheckResult checkByProblem(Solver& solver, std::string_view text, const Request& request) {
  CheckResult result;
  try {
    result = checkOwnProblem(solver, text, request);
  } catch (Error& error) {
    const bool lacksEnd =
        error.code == std::string_view("no-start") || error.code == std::string_view("no-goal");
    const auto other = lacksEnd ? otherProblemFor(solver.puzzle, text) : std::nullopt;
    if (!other) throw;
    error.message = concat({"this answer is right for ", sayWhich(*other), ": choose the problem ", other->id,
                            ". Without one, ", error.message});
    throw RightForOtherProblem(error, *other);
  }
  result.rules = rulesOf(solver.puzzle, request, result.part);
  if (!result.isRight() && !result.path) result.otherProblem = otherProblemFor(solver.puzzle, text);
  if (result.otherProblem) {
    result.headline = "Right under another problem";
    result.detail = concat(
        {"It is the answer to ", sayWhich(*result.otherProblem), ", but it was judged by other rules."});
  }
  if (result.otherProblem || (solver.puzzle.problem() != nullptr && &solver.puzzle.kind() == &mazeKind))
    result.explanation = explanationOf(result, false);
  return result;
}

}  // namespace mazelab

#include "check/check.h"

#include <algorithm>

#include "check/judgement.h"
#include "check/number_check.h"
#include "check/reading/answer.h"

namespace mazelab {
namespace {

// The questions that an answer may be to: the one that was asked, or else a hill's two parts or a ladder's
// two counts.
class Questions {
 public:
  Questions(Solver& solver, Request request, int printedPart) {
    if (!request.count && solver.puzzle.rulebook().countsWords) request.count = Count::words;
    first_.emplace(solver, request, request.part ? 0 : printedPart);
    const Rulebook& rulebook = first_->rulebook;
    if (rulebook.hasParts && !request.part && printedPart == 0) second_.emplace(solver, request, 2);
    if (rulebook.hasWords && !request.count) {
      request.count = Count::words;
      second_.emplace(solver, request);
    }
    solved_.emplace_back(*first_);
    if (second_) solved_.emplace_back(*second_);
  }

  std::span<const Solved> forNumbers() const { return solved_; }
  // A path is the same whatever is counted.
  std::span<const Solved> forPaths() const {
    return forNumbers().first(first_->part != 0 ? solved_.size() : 1);
  }
  const Solved& of(const PathReading& path) const { return solved_[path.question == &*first_ ? 0 : 1]; }

 private:
  std::optional<Question> first_;
  std::optional<Question> second_;
  std::vector<Solved> solved_;
};

// The first path that is not right, or else the first of all.
CheckResult checkPaths(const Questions& questions, std::span<const PathReading> paths) {
  for (std::size_t index = 0; index < paths.size(); ++index) {
    CheckResult result = judgePath(questions.of(paths[index]), paths[index]);
    if (result.isRight()) continue;
    if (paths.size() > 1)
      result.detail = concat({"Path ", index + 1, " of ", paths.size(), ": ", result.detail});
    return result;
  }
  CheckResult result = judgePath(questions.of(paths[0]), paths[0]);
  if (paths.size() > 1) result.detail = concat({"Each of the ", paths.size(), " paths is a shortest one."});
  if (result.part == 2 && questions.forPaths().size() > 1) result.headline = "Right for part 2";
  return result;
}

// Beside a path, a number may be its cost, its steps, its places or its turning points, or the count of the
// paths.
bool measures(Figure figure, std::span<const PathReading> paths) {
  const PathReading& path = paths[0];
  const std::size_t places = path.walk.places.size();
  const std::array counts = {places, places - 1, path.corners > 0 ? path.corners : places,
                             paths.size() > 1 ? paths.size() : places};
  return figure.matches(path.question->space->unit.toNumber(path.ruling.cost)) ||
         std::ranges::any_of(counts,
                             [&](std::size_t count) { return figure.matches(static_cast<double>(count)); });
}

CheckResult checkAll(const Questions& questions, const Answer& answer) {
  if (answer.paths.empty()) {
    CheckResult result = checkNumbers(questions.forNumbers(), answer.numbers);
    const bool isPlain = !answer.hasMoreNumbers || answer.numbers.size() > 1 || *result.given == noWay;
    if (!isPlain) result.reading = concat({"the number ", *result.given, " alone"});
    return result;
  }
  CheckResult result = checkPaths(questions, answer.paths);
  const bool isMeasure = answer.numbers.size() == 1 && measures(answer.numbers[0].figure, answer.paths);
  if (!result.isRight() || answer.numbers.empty() || isMeasure) return result;
  CheckResult ofNumbers = checkNumbers(questions.forNumbers(), answer.numbers);
  if (ofNumbers.isRight()) return result;
  ofNumbers.detail =
      concat({"The path is a shortest one, but the number beside it is not right. ", ofNumbers.detail});
  return ofNumbers;
}

std::string sayCauses(std::span<const Cause> causes, std::string_view opening, bool namesParts) {
  std::string text;
  for (const Cause& cause : causes) {
    text += concat({"\n- ", opening, cause.title, namesParts ? concat({" (part ", cause.part, ")"}) : "",
                    ". ", cause.remedy, cause.evidence.empty() ? "" : " ", cause.evidence});
  }
  return text;
}

}  // namespace

std::string explanationOf(const CheckResult& result, bool namesParts) {
  return concat({result.headline, result.detail.empty() ? "." : ". ", result.detail,
                 result.reading.empty() ? "" : concat({" Read as ", result.reading, "."}),
                 sayCauses(result.causes, "", namesParts),
                 sayCauses(result.possibleCauses, "May be: ", namesParts),
                 result.nextStep.empty() ? "" : "\n", result.nextStep});
}

CheckResult checkAnswer(Solver& solver, std::string_view text, const Request& request) {
  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  const Printed printout =
      parsePrintout(text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0),
                    solver.puzzle.rulebook().lengthOfName);
  const Questions questions(solver, request, onlyPartNamedIn(printout));
  CheckResult result = checkAll(questions, readAnswer(printout, questions.forPaths()));
  if (!result.isRight()) {
    result.nextStep = result.path ? "Paste your program to find the line that takes its first wrong step."
                                  : "Paste your path, or your program, to find its first wrong step.";
  }
  result.explanation = explanationOf(result, questions.forPaths().size() > 1);
  return result;
}

}  // namespace mazelab

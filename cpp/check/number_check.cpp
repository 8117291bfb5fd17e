#include "check/number_check.h"

#include <algorithm>
#include <cmath>

#include "check/diagnosis.h"
#include "check/judgement.h"

namespace mazelab {
namespace {

// "Right for part 2", "Right as a count of words".
std::string sayWhich(const Question& question) {
  if (question.part != 0) return concat({" for part ", question.part});
  return question.countsWords ? " as a count of words" : " as a count of changes";
}

const char* whyImpossible(const Question& question, double cost) {
  const auto& why = question.rulebook.whyNoSuchCost;
  const bool isWhole = std::abs(cost) < 1e9 && std::floor(cost) == cost;
  return why != nullptr && isWhole ? why(*question.space, static_cast<std::int64_t>(cost)) : nullptr;
}

CheckResult rightNumber(std::span<const Solved> questions, const Solved& solved, Figure given) {
  CheckResult result = judgeFigure(solved, given);
  const Question& question = *solved.question;
  if (questions.size() > 1 && (question.part != 0 || given.value != noWay)) {
    const bool isBoth = given.matches(questions[0].expected()) && given.matches(questions[1].expected());
    result.headline += isBoth ? " for both parts" : sayWhich(question);
    if (question.part == 2) result.detail = "It is not the answer to part 1, which starts at S.";
    if (question.part == 0 && !question.countsWords)
      result.detail = "LeetCode asks for the words, which are one more.";
  }
  result.blindSpots = blindSpotsOf(solved, given);
  return result;
}

CheckResult wrongNumber(std::span<const Solved> questions, Figure given) {
  CheckResult result = judgeFigure(questions[0], given);
  addCauses(questions, given, result);
  if (questions.size() > 1 && judgeFigure(questions[1], given).verdict != result.verdict &&
      result.part != 0) {
    const bool isAboutFirst =
        !result.causes.empty() && std::ranges::count(result.causes, 2, &Cause::part) == 0;
    result.headline = isAboutFirst ? "Too low for part 1" : "Too low for part 1, too high for part 2";
  }
  if (!result.causes.empty()) {
    result.detail = concat(
        {result.causes.size() == 1 ? "A program with this mistake" : "A program with any of these mistakes",
         given.value == noWay ? " finds none." : " gives exactly your number."});
  }
  if (const char* reason = whyImpossible(*questions[0].question, given.value))
    result.detail = result.causes.empty() ? reason : concat({reason, " ", result.detail});
  return result;
}

CheckResult checkNumber(std::span<const Solved> questions, Figure given) {
  const Question& first = *questions[0].question;
  // LeetCode's ladder has 0 words where there is no way.
  if (first.rulebook.hasWords && given.value == 0 && !first.mayBeGoal(first.start)) given = {};
  for (const Solved& solved : questions) {
    if (given.matches(solved.expected())) return rightNumber(questions, solved, given);
  }
  return wrongNumber(questions, given);
}

}  // namespace

CheckResult checkNumbers(std::span<const Solved> questions, std::span<const Mention> numbers) {
  if (numbers.size() == 1) return checkNumber(questions, numbers[0].figure);
  if (questions.size() == 1) return checkNumber(questions, numbers[questions[0].question->part - 1].figure);
  const std::size_t index = numbers[0].figure.matches(questions[0].expected()) ? 1 : 0;
  CheckResult result = checkNumber(questions.subspan(index, 1), numbers[index].figure);
  result.headline += result.isRight() ? " for both parts" : sayWhich(*questions[index].question);
  return result;
}

}  // namespace mazelab

#include "check/check.h"

#include <cmath>

#include "check/diagnosis.h"
#include "check/judgement.h"

namespace mazelab {
namespace {

// Beyond this, a right answer is not worth a search for each misreading.
constexpr State mostStatesForBlindSpots = 100'000;

const char* whyImpossible(const Question& question, double cost) {
  const auto why = question.rulebook.whyNoSuchCost;
  const bool isWhole = std::abs(cost) < 1e9 && std::floor(cost) == cost;
  return why != nullptr && isWhole ? why(question, static_cast<std::int64_t>(cost)) : nullptr;
}

CheckResult explained(CheckResult result, bool namesParts) {
  std::string& text = result.explanation;
  text = concat({result.headline, result.detail.empty() ? "." : ". ", result.detail});
  if (result.path) text += concat({" Read as ", result.reading, "."});
  for (const Cause& cause : result.causes) {
    text += concat({"\n- ", cause.title, namesParts ? concat({" (part ", cause.part, ")"}) : "", ". ",
                    cause.remedy, cause.evidence.empty() ? "" : " ", cause.evidence});
  }
  return result;
}

// `second` is part 2 of a hill whose part is not known, and otherwise null.
CheckResult checkFigure(const Question& first, const Question* second, Figure given) {
  // LeetCode's ladder has 0 words where there is no way.
  if (first.rulebook.hasWords && given.value == 0 && !first.isGoal(first.start)) given = {};
  Judgement one = judgeFigure(first, given);
  std::optional<Judgement> two;
  if (second != nullptr) two.emplace(judgeFigure(*second, given));
  const bool isSecond = two && two->isRight() && !one.isRight();
  Judgement& judgement = isSecond ? *two : one;
  judgement.given = given.value;

  std::vector<Cause> causes;
  if (judgement.isRight()) {
    if (two) {
      judgement.headline = isSecond         ? "Right for part 2"
                           : two->isRight() ? "Right for both parts"
                                            : "Right for part 1";
    }
    if (isSecond) judgement.detail = "It is not the answer to part 1, which starts at S.";
    if (first.puzzle.size() <= mostStatesForBlindSpots && given.value != noWay) {
      addCauses(isSecond ? *second : first, judgement.best, given, true, causes);
    }
    judgement.blindSpots = std::move(causes);
    return explained(judgement, false);
  }

  addCauses(first, one.best, given, two.has_value(), causes);
  const std::size_t causesInFirst = causes.size();
  if (two) addCauses(*second, two->best, given, true, causes);
  if (two && two->verdict != one.verdict) {
    const bool onlyInFirst = causesInFirst > 0 && causesInFirst == causes.size();
    one.headline = onlyInFirst ? "Too low for part 1" : "Too low for part 1, too high for part 2";
  }
  if (const std::size_t count = causes.size(); count > 0) {
    one.detail = concat({count == 1 ? "A program with this mistake" : "A program with any of these mistakes",
                         given.value == noWay ? " finds none." : " gives exactly your number."});
  }
  if (const char* reason = whyImpossible(first, given.value)) {
    one.detail = causes.empty() ? reason : concat({reason, " ", one.detail});
  }
  one.causes = std::move(causes);
  return explained(one, two.has_value());
}

CheckResult checkPath(const Question& first, const Question* second, const AnswerText& answer) {
  const Judgement one = judgePath(first, answer);
  if (second == nullptr) return explained(one, false);
  // The path is for part 2 only if it makes more sense there.
  Judgement two = judgePath(*second, answer);
  const bool isSecond = two.isRight() ? !one.isRight() : !one.isRight() && two.legal > one.legal;
  if (two.isRight()) two.headline = "Right for part 2";
  return explained(isSecond ? two : one, false);
}

CheckResult checkOne(Puzzle& puzzle, const AnswerText& answer, const Value& options) {
  const Question first(puzzle, options, options["part"].isNull() ? answer.part : 0);
  // A hill's routes borrow nothing that the next one changes, so both parts can be open at once.
  std::optional<Question> second;
  if (first.part != 0 && answer.part == 0 && options["part"].isNull()) second.emplace(puzzle, options, 2);
  const Question* other = second ? &*second : nullptr;
  const std::optional<Figure> figure = answer.figure();
  return figure ? checkFigure(first, other, *figure) : checkPath(first, other, answer);
}

}  // namespace

CheckResult checkAnswer(Puzzle& puzzle, std::string_view answer, const Value& options) {
  const AnswerText whole(answer);
  const std::size_t lineEnd = whole.whole.find('\n');
  if (!rulebookOf(puzzle).hasParts || lineEnd == std::string_view::npos)
    return checkOne(puzzle, whole, options);

  // A hill's solver usually prints two numbers, a line for each part.
  std::array lines = {AnswerText(whole.whole.substr(0, lineEnd)), AnswerText(whole.whole.substr(lineEnd))};
  if (!lines[0].figure() || !lines[1].figure()) return checkOne(puzzle, whole, options);
  const int asked = options.integer("part", 1, 2).value_or(0);
  const int swapped = lines[0].part == 2 ? 1 : 0;
  CheckResult result;
  for (const int part : {1, 2}) {
    if (asked == 3 - part) continue;
    AnswerText& line = lines[(part - 1) ^ swapped];
    line.part = part;
    result = checkOne(puzzle, line, options);
    const bool isRight = result.isRight();
    if (asked != 0 || (isRight && part == 1)) continue;
    const std::string named =
        isRight ? "Right for both parts" : concat({result.headline, " for part ", part});
    result.explanation.replace(0, result.headline.size(), named);
    result.headline = named;
    break;
  }
  return result;
}

}  // namespace mazelab

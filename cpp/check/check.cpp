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

std::string_view textOf(const Value& record, std::string_view name) { return record.text(name).value_or(""); }

std::string sayCauses(std::span<const Value> causes, bool namesParts) {
  std::string text;
  for (const Value& cause : causes) {
    text +=
        concat({"\n- ", textOf(cause, "title"), namesParts ? " (part " : "",
                namesParts ? Fragment(*cause["part"].as<double>()) : "", namesParts ? "). " : ". ",
                textOf(cause, "remedy"), cause["evidence"].isNull() ? "" : " ", textOf(cause, "evidence")});
  }
  return text;
}

Value resultOf(const Judgement& judgement, bool namesParts) {
  const Value& fields = judgement.fields;
  std::string explanation =
      concat({judgement.headline, judgement.detail.empty() ? "." : ". ", judgement.detail});
  if (!fields["reading"].isNull()) explanation += concat({" Read as ", textOf(fields, "reading"), "."});
  Value result;
  result.set("correct", judgement.isRight())
      .set("expected", figureValue(judgement.expected))
      .set("explanation", explanation + sayCauses(fields["causes"].items(), namesParts))
      .set("verdict", judgement.verdict)
      .set("headline", judgement.headline)
      .set("detail", judgement.detail)
      .set("causes", Value::list());
  if (judgement.part != 0) result.set("part", judgement.part);
  for (const auto& [name, field] : *fields.as<Value::Record>()) result.set(name, field);
  return result;
}

// `second` is part 2 of a hill whose part is not known, and otherwise null.
Value checkFigure(const Question& first, const Question* second, Figure given) {
  // LeetCode's ladder has 0 words where there is no way.
  if (first.rulebook.hasWords && given.value == 0 && !first.isGoal(first.start)) given = {};
  Judgement one = judgeFigure(first, given);
  std::optional<Judgement> two;
  if (second != nullptr) two.emplace(judgeFigure(*second, given));
  const bool isSecond = two && two->isRight() && !one.isRight();
  Judgement& judgement = isSecond ? *two : one;
  judgement.fields.set("given", figureValue(given.value));

  Value causes = Value::list();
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
    judgement.fields.set("blindSpots", std::move(causes));
    return resultOf(judgement, false);
  }

  addCauses(first, one.best, given, two.has_value(), causes);
  const std::size_t causesInFirst = causes.items().size();
  if (two) addCauses(*second, two->best, given, true, causes);
  if (two && two->verdict != one.verdict) {
    const bool onlyInFirst = causesInFirst > 0 && causesInFirst == causes.items().size();
    one.headline = onlyInFirst ? "Too low for part 1" : "Too low for part 1, too high for part 2";
  }
  if (const std::size_t count = causes.items().size(); count > 0) {
    one.detail = concat({count == 1 ? "A program with this mistake" : "A program with any of these mistakes",
                         given.value == noWay ? " finds none." : " gives exactly your number."});
  }
  if (const char* reason = whyImpossible(first, given.value)) {
    one.detail = causes.items().empty() ? reason : concat({reason, " ", one.detail});
  }
  one.fields.set("causes", std::move(causes));
  return resultOf(one, two.has_value());
}

Value checkPath(const Question& first, const Question* second, const AnswerText& answer) {
  const Judgement one = judgePath(first, answer);
  if (second == nullptr) return resultOf(one, false);
  // The path is for part 2 only if it makes more sense there.
  Judgement two = judgePath(*second, answer);
  const bool isSecond = two.isRight() ? !one.isRight() : !one.isRight() && two.legal > one.legal;
  if (two.isRight()) two.headline = "Right for part 2";
  return resultOf(isSecond ? two : one, false);
}

Value checkOne(Puzzle& puzzle, const AnswerText& answer, const Value& options) {
  const Question first(puzzle, options, options["part"].isNull() ? answer.part : 0);
  // A hill's routes borrow nothing that the next one changes, so both parts can be open at once.
  std::optional<Question> second;
  if (first.part != 0 && answer.part == 0 && options["part"].isNull()) second.emplace(puzzle, options, 2);
  const Question* other = second ? &*second : nullptr;
  const std::optional<Figure> figure = answer.figure();
  return figure ? checkFigure(first, other, *figure) : checkPath(first, other, answer);
}

}  // namespace

Value checkAnswer(Puzzle& puzzle, std::string_view answer, const Value& options) {
  const AnswerText whole(answer);
  const std::size_t lineEnd = whole.whole.find('\n');
  if (!rulebookOf(puzzle).hasParts || lineEnd == std::string_view::npos)
    return checkOne(puzzle, whole, options);

  // A hill's solver usually prints two numbers, a line for each part.
  std::array lines = {AnswerText(whole.whole.substr(0, lineEnd)), AnswerText(whole.whole.substr(lineEnd))};
  if (!lines[0].figure() || !lines[1].figure()) return checkOne(puzzle, whole, options);
  const int asked = options.integer("part", 1, 2).value_or(0);
  const int swapped = lines[0].part == 2 ? 1 : 0;
  Value result;
  for (const int part : {1, 2}) {
    if (asked == 3 - part) continue;
    AnswerText& line = lines[(part - 1) ^ swapped];
    line.part = part;
    result = checkOne(puzzle, line, options);
    const bool isRight = *result["correct"].as<bool>();
    if (asked != 0 || (isRight && part == 1)) continue;
    const std::string_view headline = textOf(result, "headline");
    const std::string named = isRight ? "Right for both parts" : concat({headline, " for part ", part});
    result.set("explanation", concat({named, textOf(result, "explanation").substr(headline.size())}));
    return std::move(result.set("headline", named));
  }
  return result;
}

}  // namespace mazelab

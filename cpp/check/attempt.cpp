#include "check/attempt.h"

#include <algorithm>

#include "check/common_mistakes.h"
#include "model/catalogue.h"

namespace mazelab {
namespace {

// Whether the best path is open to the variant too, at the same cost.
bool keeps(const Variant& variant, const Outcome& best) {
  if (!best.found() || !variant.isGoal(best.path.back()) || variant.unit.one != variant.truth.unit.one)
    return false;
  if (std::ranges::find(variant.starts, best.path[0]) == variant.starts.end()) return false;
  Cost total = 0;
  for (std::size_t step = 1; step < best.path.size(); ++step) {
    const Cost cost = variant.costOfMove(best.path[step - 1], best.path[step]);
    if (cost == noCost) return false;
    total += cost;
  }
  return total == best.cost;
}

std::optional<Outcome> outcomeNear(Figure given, const Variant& variant, const Solved& solved) {
  const bool isRight = given.matches(solved.expected());
  const bool isDearer = !isRight && given.value > solved.expected();
  if (variant.onlyReorders) {
    if (!isDearer || given.value == noWay) return {};
    return variant.search();
  }
  if (!variant.moves && variant.ownSearch) return variant.search();
  if (!variant.moves && variant.starts == variant.truth.starts && variant.goals == variant.truth.goals)
    return solved.best;
  const bool keepsBest = keeps(variant, solved.best);
  if (keepsBest && variant.onlyForbids) return solved.best;
  if (isDearer ? keepsBest : variant.onlyForbids && !isRight) return {};
  return variant.search(given.value + 1);
}

}  // namespace

double figureOf(const Variant& variant, const Outcome& outcome) {
  if (!outcome.found()) return noWay;
  if (variant.countsPlaces) return static_cast<double>(outcome.path.size());
  return variant.unit.toNumber(outcome.cost) + (variant.question.countsPlaces() ? 1 : 0) + variant.surplus;
}

std::optional<Outcome> outcomeGiving(Figure given, const Variant& variant, const Solved& solved) {
  std::optional<Outcome> outcome = outcomeNear(given, variant, solved);
  if (outcome && (outcome->status == Status::running || outcome->status == Status::stopped)) return {};
  if (outcome && !given.matches(figureOf(variant, *outcome))) outcome.reset();
  return outcome;
}

std::optional<Counterexample> testFor(const Mistake& mistake, int form, const Question& original) {
  const char* text = mistake.test != nullptr ? mistake.test : original.rulebook.trap;
  // The stops that a request names lie on its own puzzle.
  if (text == nullptr || original.request.stops) return {};
  const Kind* const kind = &original.puzzle.kind();
  const ReadOptions options{.kind = std::string(kind->name)};
  Source source(text, options);
  Request request = original.request;
  request.from = request.to = std::nullopt;
  const auto& readTest = original.rulebook.readTest;
  const auto puzzle = readTest ? readTest(source, request) : Catalogue({&kind, 1}).readPlainText(source);
  const auto solver = puzzle->solver();
  const Question question(solver->forPart(request.part.value_or(1)), request);
  const double expected = question.figureOf(question.best().cost);
  for (const Mistake& same : mistakesOf(question)) {
    for (int tried = 0; same.id == std::string_view(mistake.id) && tried < same.forms; ++tried) {
      const Variant variant(question, same, (form + tried) % same.forms);
      const double mistaken = variant.applies ? figureOf(variant, variant.search()) : expected;
      if (mistaken != expected) return Counterexample{text, expected, mistaken};
    }
  }
  return {};
}

}  // namespace mazelab

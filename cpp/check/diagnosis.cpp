#include "check/diagnosis.h"

#include "check/common_mistakes.h"
#include "check/variant.h"
#include "check/walk.h"
#include "model/catalogue.h"

namespace mazelab {
namespace {

// A large puzzle is tried in fewer of a mistake's forms, so that they sweep about this many states.
constexpr State statesForAllForms = 2'000'000;
constexpr int fewestForms = 4;

// Beyond this, a right answer is not worth a search for each mistake.
constexpr State mostStatesForBlindSpots = 100'000;

struct Attempt {
  Walk walk;
  double figure;
};

Attempt attemptOf(const Variant& variant) {
  Outcome outcome = variant.search();
  variant.toPlaces(outcome.path);
  const double figure = variant.countsPlaces && outcome.found() ? static_cast<double>(outcome.path.size())
                                                                : variant.question.figureOf(outcome.cost);
  return {{std::move(outcome.path)}, figure + variant.surplus};
}

// A small puzzle on which the mistake, in this form if it can, goes wrong.
std::optional<Counterexample> testFor(const Mistake& mistake, int form, const Question& original) {
  const char* text = mistake.test != nullptr ? mistake.test : original.rulebook.trap;
  if (text == nullptr) return {};
  const Kind* const kind = &original.puzzle.kind();
  const ReadOptions options{.kind = std::string(kind->name)};
  Source source(text, options);
  const auto puzzle = Catalogue({&kind, 1}).readPlainText(source);
  const auto solver = puzzle->solver();
  Request request = original.request;
  request.from = request.to = std::nullopt;
  const Question question(*solver, request);
  const double expected = question.figureOf(question.best().cost);
  for (const Mistake& same : mistakesOf(question)) {
    for (int tried = 0; same.id == std::string_view(mistake.id) && tried < same.forms; ++tried) {
      const Variant variant(question, same, (form + tried) % same.forms);
      const double mistaken = variant.applies ? attemptOf(variant).figure : expected;
      if (mistaken != expected) return Counterexample{text, expected, mistaken};
    }
  }
  return {};
}

// Where the mistake shows: the illegal step that it takes, or else a step of a best path that it refuses.
void addEvidence(Cause& cause, const Walk& walk, Variant& variant, std::span<const State> best) {
  const Question& question = variant.question;
  const Ruling ruling = ruleOn(walk, question);
  cause.path = judgedPath(walk, ruling);
  const auto nameOf = [&](Place place) { return question.solver.nameOf(place); };
  if (!ruling.fault.empty()) {
    cause.evidence = sayFault(walk, ruling, nameOf);
    return;
  }
  variant.marksWhenQueued = false;
  for (std::size_t step = 1; step < best.size(); ++step) {
    if (variant.costOfMove(best[step - 1], best[step]) != noCost) continue;
    const Place from = variant.placeOf(best[step - 1]);
    const Place to = variant.placeOf(best[step]);
    cause.refused = {from, to};
    cause.evidence = concat({"It refuses the legal step from ", nameOf(from), " to ", nameOf(to), "."});
    return;
  }
}

void addMatches(const Question& question, const Outcome& best, Figure given, bool bothParts,
                std::vector<Cause>& causes) {
  const double expected = question.figureOf(best.cost);
  const bool isRight = given.matches(expected);
  const bool isDearer = !isRight && given.value > expected && given.value != noWay;
  const int mostForms = std::max<int>(fewestForms, statesForAllForms / question.space->size());
  for (const Mistake& mistake : mistakesOf(question)) {
    if (bothParts && mistake.id == std::string_view("other-part")) continue;
    for (int form = 0; form < std::min(mistake.forms, mostForms); ++form) {
      Variant variant(question, mistake, form);
      if (variant.onlyReorders && !isDearer) break;
      if (!variant.applies) continue;
      const Attempt attempt = attemptOf(variant);
      if (!given.matches(attempt.figure)) continue;
      Cause cause{mistake.id,    mistake.title, mistake.remedy,
                  question.part, expected,      testFor(mistake, form, question)};
      if (!isRight) addEvidence(cause, attempt.walk, variant, best.path);
      causes.push_back(std::move(cause));
      break;
    }
  }
}

}  // namespace

void addCauses(std::span<const Solved> questions, Figure given, CheckResult& result) {
  for (const Solved& solved : questions)
    addMatches(*solved.question, solved.best, given, questions.size() > 1, result.causes);
}

std::vector<Cause> blindSpotsOf(const Solved& solved, Figure given) {
  std::vector<Cause> causes;
  if (solved.question->space->size() <= mostStatesForBlindSpots && given.value != noWay)
    addMatches(*solved.question, solved.best, given, true, causes);
  return causes;
}

}  // namespace mazelab

#include "check/diagnosis.h"

#include "check/misreadings.h"
#include "check/walk.h"
#include "kinds/kinds.h"

namespace mazelab {
namespace {

// A large puzzle is tried in fewer of a misreading's forms, so that they sweep about this many states.
constexpr State statesForAllForms = 2'000'000;

// Beyond this, a right answer is not worth a search for each misreading.
constexpr State mostStatesForBlindSpots = 100'000;

struct Attempt {
  Walk walk;
  double figure;
};

Attempt attemptOf(const Variant& variant) {
  Puzzle& puzzle = variant.question.puzzle;
  Method method = Method::read(Value(), variant.algorithm);
  method.ranking.tieBreak = variant.tieBreak;
  Outcome outcome = method.run(variant, variant.sources, Goals(variant.goals), puzzle.scratch(), nullptr);
  for (State& state : outcome.path) state %= puzzle.size();
  const double figure = variant.countsPlaces && outcome.found() ? static_cast<double>(outcome.path.size())
                                                                : variant.question.figureOf(outcome.cost);
  return {{std::move(outcome.path)}, figure + variant.surplus};
}

// A small puzzle on which the misreading, in this form if it can, goes wrong.
std::optional<Counterexample> testFor(const Misreading& misreading, int form, const Question& original) {
  const char* text = misreading.test != nullptr ? misreading.test : original.rulebook.trap;
  if (text == nullptr) return {};
  const Opened opened = openPuzzle(text);
  const Question question(*opened.puzzle, Value(original.options).set("from", {}).set("to", {}));
  const double expected = question.figureOf(question.best().cost);
  for (int tried = 0; tried < misreading.forms; ++tried) {
    const Variant variant(question, misreading, (form + tried) % misreading.forms);
    const double mistaken = variant.applies ? attemptOf(variant).figure : expected;
    if (mistaken != expected) return Counterexample{text, expected, mistaken};
  }
  return {};
}

// Where the mistake shows: the illegal step that it takes, or else a step of a best path that it refuses.
void addEvidence(Cause& cause, const Walk& walk, Variant& variant, std::span<const State> best) {
  const Question& question = variant.question;
  const Ruling ruling = ruleOn(walk, question);
  cause.path = judgedPath(walk, ruling);
  const auto nameOf = [&](State state) { return question.puzzle.nameOf(state); };
  if (!ruling.fault.empty()) {
    cause.evidence = sayFault(walk, ruling, nameOf);
    return;
  }
  variant.marksWhenQueued = false;
  for (std::size_t step = 1; step < best.size(); ++step) {
    if (costOfMove(variant, best[step - 1], best[step]) != noCost) continue;
    cause.refused = {best[step - 1], best[step]};
    cause.evidence =
        concat({"It refuses the legal step from ", nameOf(best[step - 1]), " to ", nameOf(best[step]), "."});
    return;
  }
}

void addMatches(const Question& question, const Outcome& best, Figure given, bool bothParts,
                std::vector<Cause>& causes) {
  const double expected = question.figureOf(best.cost);
  const bool isRight = given.matches(expected);
  const int mostForms = std::max<int>(wrapForms, statesForAllForms / question.puzzle.size());
  for (const Misreading& misreading : misreadings()) {
    if (misreading.kind != nullptr && misreading.kind != question.puzzle.kind()) continue;
    if (bothParts && misreading.id == std::string_view("other-part")) continue;
    // Another order of search can only find a dearer path.
    const bool onlyReorders = misreading.steps == reorderedSteps;
    if (onlyReorders && (isRight || given.value < expected || given.value == noWay)) continue;

    for (int form = 0; form < std::min(misreading.forms, mostForms); ++form) {
      Variant variant(question, misreading, form);
      if (!variant.applies) continue;
      const Attempt attempt = attemptOf(variant);
      if (!given.matches(attempt.figure)) continue;
      Cause cause{misreading.id, misreading.title, misreading.remedy,
                  question.part, expected,         testFor(misreading, form, question)};
      if (!isRight) addEvidence(cause, attempt.walk, variant, best.path);
      causes.push_back(std::move(cause));
      break;
    }
  }
}

}  // namespace

void addCauses(std::span<const Solved> questions, Figure given, CheckResult& result) {
  for (const Solved& solved : questions) {
    addMatches(*solved.question, solved.best, given, questions.size() > 1, result.causes);
  }
}

std::vector<Cause> blindSpotsOf(const Solved& solved, Figure given) {
  std::vector<Cause> causes;
  if (solved.question->puzzle.size() <= mostStatesForBlindSpots && given.value != noWay)
    addMatches(*solved.question, solved.best, given, true, causes);
  return causes;
}

}  // namespace mazelab

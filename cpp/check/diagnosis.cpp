#include "check/diagnosis.h"

#include <algorithm>

#include "check/attempt.h"
#include "check/common_mistakes.h"
#include "check/walk.h"

namespace mazelab {
namespace {

// Beyond this, a right answer is not worth a search for each mistake.
constexpr State mostStatesForBlindSpots = 100'000;
// A wrong order of search is tried in as many of its forms as sweep this many states. On the largest puzzles
// that is none, as one or two of so many would hardly ever meet the number.
constexpr State statesForAllOrders = 1'000'000;

// States that are numbered as they are found may be many more than have been so far.
State sizeOf(const Space& space) { return space.statesArePlaces ? space.size() : space.mostStates; }

int formsToTry(const Mistake& mistake, const Variant& first) {
  if (!first.onlyReorders) return mistake.forms;
  const auto affordable = static_cast<int>(statesForAllOrders / sizeOf(first.truth));
  return affordable < 2 ? 0 : std::min(mistake.forms, affordable);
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

// Whether a match says little. Any bug that blocks a step finds no way, and small bugs land near the right
// number. Further out, a mistake that scatters may still cover a tenth of the numbers with its forms.
bool mayBeChance(const Mistake& mistake, const Variant& matching, Figure given, const Solved& solved) {
  if (given.value == noWay) return true;
  if (!matching.scatters) return false;
  const double expected = solved.expected();
  if (std::abs(given.value - expected) < expected / 4) return true;
  std::vector<double> figures;
  double reach = 0;
  for (int form = 0; form < formsToTry(mistake, matching); ++form) {
    const Variant variant(matching.question, mistake, form);
    const double figure = variant.applies ? figureOf(variant, variant.search()) : expected;
    if (figure == expected || std::ranges::find(figures, figure) != figures.end()) continue;
    figures.push_back(figure);
    reach = std::max(reach, std::abs(figure - expected));
  }
  return 10 * static_cast<double>(figures.size()) > reach;
}

struct Matches {
  std::vector<Cause> telling;
  std::vector<Cause> byChance;
};

bool lists(std::span<const Cause> causes, std::string_view id) {
  return std::ranges::find(causes, id, &Cause::id) != causes.end();
}

// `isOneOfTwo` says that the number is held against two questions, so that the other's answer is no mistake.
void addMatches(const Solved& solved, Figure given, bool isOneOfTwo, Matches& matches) {
  const Question& question = *solved.question;
  const bool isRight = given.matches(solved.expected());
  for (const Mistake& mistake : mistakesOf(question)) {
    if (isOneOfTwo && mistake.id == std::string_view("other-part")) continue;
    if (lists(matches.telling, mistake.id) || lists(matches.byChance, mistake.id)) continue;
    for (int form = 0; form < mistake.forms; ++form) {
      Variant variant(question, mistake, form);
      if (form >= formsToTry(mistake, variant)) break;
      if (!variant.applies || (variant.isCompound && !matches.telling.empty())) continue;
      std::optional<Outcome> outcome = outcomeGiving(given, variant, solved);
      if (!outcome) continue;
      Cause cause{mistake.id,    mistake.title,     mistake.remedy,
                  question.part, solved.expected(), testFor(mistake, form, question)};
      const bool isChance = !isRight && mayBeChance(mistake, variant, given, solved);
      if (!variant.findsPlaces) variant.toPlaces(outcome->path);
      if (!isRight) addEvidence(cause, {std::move(outcome->path)}, variant, solved.best.path);
      (isChance ? matches.byChance : matches.telling).push_back(std::move(cause));
      break;
    }
  }
}

}  // namespace

void addCauses(std::span<const Solved> questions, Figure given, CheckResult& result) {
  Matches matches;
  for (const Solved& solved : questions) addMatches(solved, given, questions.size() > 1, matches);
  result.causes = std::move(matches.telling);
  result.possibleCauses = std::move(matches.byChance);
}

std::vector<Cause> blindSpotsOf(const Solved& solved, Figure given) {
  Matches matches;
  if (sizeOf(*solved.question->space) <= mostStatesForBlindSpots && given.value != noWay)
    addMatches(solved, given, true, matches);
  return std::move(matches.telling);
}

}  // namespace mazelab

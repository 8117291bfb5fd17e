#include "cases/suite.h"

#include <algorithm>
#include <map>

#include "cases/families.h"
#include "cases/terrain.h"
#include "formats/text/text.h"
#include "mazelab/load.h"
#include "mazelab/searcher.h"
#include "problems/checking.h"

namespace mazelab::cases {
namespace {

constexpr int roundLength = 30;
constexpr int mostAttempts = 300;
// A run of a program costs far more than a search of ours, so some cases are the pick of this many.
constexpr std::size_t candidatesForPick = 24;

Scale::Tier tierAt(int index) {
  const int place = index % roundLength;
  if (place < 19) return Scale::Tier::tiny;
  if (place < 26) return Scale::Tier::small;
  return place < 29 ? Scale::Tier::medium : Scale::Tier::full;
}

std::string_view subjectOf(const ReadOptions& reading) {
  if (reading.problem) return *reading.problem;
  if (reading.kind) return *reading.kind;
  fail("bad-option", {"name the problem or the kind of puzzle that the program solves"});
}

std::string withoutBlanks(std::string text) {
  std::erase_if(text, [](char byte) { return isBlank(byte) || byte == '\n'; });
  return text;
}

}  // namespace

Suite::Suite(ReadOptions reading, Request rules, const std::optional<Sample>& sample)
    : reading_(std::move(reading)),
      rules_(std::move(rules)),
      likeness_(likenessOf(familyOf(subjectOf(reading_)), sample)) {}

bool Suite::isSound(const Case& made) const {
  if (made.rows.empty() || !family().keeps(made)) return false;
  const Sizes& sizes = family().sizes;
  if (sizes.fullWidth > 0) {
    const Extent extent = made.extent();
    if (std::min(extent.width(), extent.height()) < sizes.leastSide) return false;
    if (sizes.isSquare && extent.width() != extent.height()) return false;
  }
  if (family().way == Family::Way::mayLack) return true;
  const auto puzzle = loadPuzzle(family().notation.write(made), reading_).puzzle;
  Searcher searcher(*puzzle);
  return searcher.solve({}).found() &&
         (family().way == Family::Way::needed || searcher.solve({.part = 2}).found());
}

TestCase Suite::written(const Case& made) const {
  const Sizes& sizes = family().sizes;
  const auto size = static_cast<int>(sizes.fullWidth > 0 ? made.extent().size() : made.rows.size());
  const std::string puzzle = family().notation.write(made);
  return {likeness_.restyle(puzzle), puzzle, size, size > sizes.quickCells};
}

// The usual mistakes that give the right answer here all the same. Where there is no way, that is not known.
std::vector<std::string_view> Suite::blindSpotsOf(const Case& made) const {
  const auto puzzle = loadPuzzle(family().notation.write(made), reading_).puzzle;
  Searcher searcher(*puzzle);
  const Result& best = searcher.solve(rules_);
  if (!best.found()) return {};
  std::vector<std::string_view> mistakes;
  const double* answer = best.answer ? std::get_if<double>(&best.answer->value) : &best.cost;
  if (answer == nullptr) return {};
  const CheckResult check = checkByProblem(searcher.solver(), concat({*answer}), rules_);
  if (check.blindSpots) {
    for (const Cause& cause : *check.blindSpots) mistakes.push_back(cause.id);
  }
  return mistakes;
}

// The candidate that exposes the mistakes which the fewest others do.
const Case& Suite::mostTelling(std::span<const Case> candidates) const {
  std::vector<std::vector<std::string_view>> blindSpots;
  std::map<std::string_view, int> missedBy;
  int judged = 0;
  for (const Case& candidate : candidates) {
    for (const std::string_view mistake : blindSpots.emplace_back(blindSpotsOf(candidate)))
      ++missedBy[mistake];
    judged += blindSpots.back().empty() ? 0 : 1;
  }
  const auto weightMissed = [&](const std::vector<std::string_view>& mistakes) {
    double weight = mistakes.empty() ? noWay : 0;
    for (const std::string_view mistake : mistakes) weight += 1.0 / (1 + judged - missedBy[mistake]);
    return weight;
  };
  return candidates[std::ranges::min_element(blindSpots, {}, weightMissed) - blindSpots.begin()];
}

std::optional<TestCase> Suite::caseAt(std::uint32_t seed, int index) const {
  Random random(Random(seed).next() + index);
  const Scale::Tier tier = tierAt(index);
  const bool isPicked = index % 2 == 1 && tier < Scale::Tier::medium;
  std::vector<Case> candidates;
  for (int attempt = 0; attempt < mostAttempts && candidates.size() < (isPicked ? candidatesForPick : 1);
       ++attempt) {
    Case made = family().make(random, {tier, randomExtent(random, tier, family().sizes)});
    if (!isSound(made)) continue;
    if (TestCase testCase = written(made); testCase.isLarge) return testCase;
    candidates.push_back(std::move(made));
  }
  if (candidates.empty()) return std::nullopt;
  TestCase testCase = written(isPicked ? mostTelling(candidates) : candidates[0]);
  testCase.isLarge = tier == Scale::Tier::full;
  return testCase;
}

std::optional<TestCase> Suite::sampleCase() const {
  if (!hasCases()) return std::nullopt;
  const Case read = family().notation.read(likeness_.sample);
  if (!isSound(read)) return std::nullopt;
  const TestCase testCase = written(read);
  const auto isSame = [&](const std::string& text) {
    return withoutBlanks(likeness_.sample).ends_with(withoutBlanks(text));
  };
  return isSame(testCase.puzzle) || isSame(testCase.input) ? std::optional(testCase) : std::nullopt;
}

std::optional<Suite::Smaller> Suite::smaller(std::string_view puzzle, int firstEdit) const {
  const Case original = family().notation.read(puzzle);
  if (original.rows.empty() || !family().keeps(original)) return std::nullopt;
  const Edits edits = family().edits(original);
  for (int edit = firstEdit; edit < std::ssize(edits); ++edit) {
    const Case edited = edits[edit]();
    if (edited != original && isSound(edited)) return Smaller{written(edited), edit};
  }
  return std::nullopt;
}

}  // namespace mazelab::cases

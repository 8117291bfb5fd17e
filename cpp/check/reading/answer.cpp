#include "check/reading/answer.h"

#include <algorithm>

#include "check/reading/stated_numbers.h"
#include "formats/text/text.h"

namespace mazelab {
namespace {

using Weight = Mention::Weight;

std::size_t countOf(std::span<const Mention> mentions, Weight weight) {
  return std::ranges::count(mentions, weight, &Mention::weight);
}

// What kept the numbers of a printout from being one answer or a path.
std::string whyUnclear(std::span<const Mention> mentions, bool onGrid) {
  const std::size_t coordinates = countOf(mentions, Weight::coordinate);
  if (onGrid && coordinates > 2) {
    return coordinates % 2 == 1 ? concat({" (its ", coordinates, " numbers do not pair up)"})
                                : " (its places do not form a path from the start or to the goal)";
  }
  const bool hasRivals = mentions.size() > 1 && countOf(mentions, Weight::none) == 0;
  return hasRivals ? " (it is not clear which of its numbers is the answer)" : "";
}

[[noreturn]] void refuse(const Printed& printout, std::span<const Mention> mentions, bool onGrid) {
  fail("bad-answer",
       {"cannot read ", inQuotes(printout.text), " as an answer", whyUnclear(mentions, onGrid),
        ": give a number, -1 for no path, or a path as ",
        onGrid ? "coordinates like (0, 0) (1, 0), letters like EESW or RRDL, arrows like >>v<, or the board "
                 "with the path drawn in"
               : "a list of this puzzle's codes or words, in order"});
}

// A path that does not join the ends may be a fragment, if what stands around it is not accounted for.
bool mayBeFragment(const PathReading& path, std::span<const Mention> around, const Printed& printout) {
  if ((path.beginsAtStart && path.endsAtGoal) || path.isDrawn) return false;
  const auto isApart = [&](const Printed& line) { return !overlap(line.text, path.text); };
  return countOf(around, Weight::coordinate) > 0 || countOf(around, Weight::plain) > 1 ||
         (path.isSlight && std::ranges::any_of(printout.items, isApart));
}

// Whether a number beside a path says how long that is. Libraries return other counts after a path, such as
// the nodes that they searched, and on a grid the turns are its corners.
bool claimsLength(const Mention& number, const PathReading& path) {
  const bool follows = number.text.data() > path.text.data();
  if (number.figure.value == noWay ||
      (path.question->puzzle.grid() != nullptr && isListed(number.cue, "turns")))
    return false;
  return number.weight >= (follows && number.part == 0 ? Weight::length : Weight::plain);
}

}  // namespace

Answer readAnswer(const Printed& printout, std::span<const Solved> questions) {
  const Question& question = *questions[0].question;
  const bool hasParts = question.rulebook.hasParts;
  // On a hill, "380,375" is the two parts, as no path there has more steps than the hill has cells.
  const double greatest = hasParts ? question.solver.placeCount() : noWay;
  const std::vector<Mention> mentions = mentionsIn(printout, {}, greatest);
  const auto statedIn = [&](std::span<const Mention> among) {
    std::vector<Mention> stated = statedNumbers(among, hasParts);
    if (stated.size() > 1 && !hasParts) stated.clear();
    return stated;
  };
  const std::vector<Mention> numbers = statedIn(mentions);
  ChosenPaths chosen = choosePaths(printout, questions);

  if (!chosen.paths.empty()) {
    const PathReading& first = chosen.paths[0];
    // In "A -> 7", the number is the name of a node.
    const bool holdsNumber = question.puzzle.grid() == nullptr && !numbers.empty() &&
                             overlap(first.text, numbers[0].text) &&
                             first.text.size() > numbers[0].text.size();
    const bool isRemark = !holdsNumber && first.isSlight && chosen.paths.size() == 1 && !numbers.empty() &&
                          numbers[0].weight >= Weight::plain;
    std::vector<std::string_view> texts;
    texts.reserve(chosen.paths.size());
    for (const PathReading& path : chosen.paths) texts.push_back(path.text);
    const std::vector<Mention> around = mentionsIn(printout, texts, greatest);
    if (!isRemark && !mayBeFragment(first, around, printout)) {
      std::vector<Mention> claims = statedIn(around);
      std::erase_if(claims, [&](const Mention& number) { return !claimsLength(number, first); });
      return {std::move(chosen.paths), std::move(claims)};
    }
  }
  if (!numbers.empty() && (chosen.doubt.empty() || numbers[0].weight >= Weight::plain))
    return {{}, numbers, mentions.size() > numbers.size()};
  if (!chosen.doubt.empty()) fail("bad-answer", {"cannot read this as an answer: ", chosen.doubt});
  refuse(printout, mentions, question.puzzle.grid() != nullptr);
}

}  // namespace mazelab

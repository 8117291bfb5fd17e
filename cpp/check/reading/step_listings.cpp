#include <algorithm>
#include <utility>

#include "check/reading/listings.h"
#include "check/reading/tables.h"
#include "formats/text/text.h"

namespace mazelab {
namespace {

// Each set of eight is in the order of `compass`.
constexpr std::string_view directionWords =
    "n,e,s,w,ne,se,sw,nw,u,r,d,l,ur,dr,dl,ul,north,east,south,west,northeast,southeast,southwest,northwest,"
    "up,right,down,left,upright,downright,downleft,upleft";

struct Notation {
  std::string_view name;
  // The direction of a character, or of a whole word; -1 for none.
  Direction (*directionOf)(std::string_view);
  bool isByCharacter = true;
};

constexpr std::array notations = {
    Notation{"arrows", directionOfArrow},
    Notation{"the letters N, E, S and W",
             [](std::string_view letter) { return indexAmong(letter, "n,e,s,w"); }},
    Notation{"the letters U, D, L and R",
             [](std::string_view letter) { return indexAmong(letter, "u,r,d,l"); }},
    Notation{"directions", [](std::string_view word) { return indexAmong(word, directionWords) % 8; }, false},
};

// Adds the steps of a token, if all of it is steps.
bool addSteps(std::string_view token, const Notation& notation, std::vector<Direction>& steps) {
  const std::size_t before = steps.size();
  while (!token.empty()) {
    const Direction step =
        notation.directionOf(notation.isByCharacter ? takeCharacter(token) : std::exchange(token, {}));
    if (step < 0) {
      steps.resize(before);
      return false;
    }
    steps.push_back(step);
  }
  return true;
}

// Makes one diagonal step of the last two, as in "north-east" or `UP_LEFT`.
void joinLastTwo(std::vector<Direction>& steps) {
  const Point sum = compass[steps.back()] + compass[steps[steps.size() - 2]];
  const auto joined = static_cast<Direction>(std::ranges::find(compass, sum) - compass.begin());
  if (joined < straightDirections || joined == std::ssize(compass)) return;
  steps.pop_back();
  steps.back() = joined;
}

// Whether the tokens from `first` to `last` stand apart as a list: no other word touches them, as in prose,
// and no cells lie between them, as on a drawn board.
bool standApart(const Pieces& tokens, std::size_t first, std::size_t last) {
  const auto isProse = [&](std::size_t stranger, std::size_t left) {
    return tokens[stranger]->isWord() && !tokens[stranger]->isLabel &&
           gapBetween(*tokens[left], *tokens[left + 1]) <= Gap::space;
  };
  if (first > 0 && isProse(first - 1, first - 1)) return false;
  if (last + 1 < tokens.size() && isProse(last + 1, last)) return false;
  for (std::size_t index = first; index < last; ++index) {
    if (!tokens[index]->isLabel && hasAnyOf(between(tokens[index]->text, tokens[index + 1]->text), ".#*"))
      return false;
  }
  return true;
}

// A label, or the first word of one such as "Step 3:".
bool isInLabel(const Pieces& tokens, std::size_t index) {
  const Printed* next = index + 1 < tokens.size() ? tokens[index + 1] : nullptr;
  return tokens[index]->isLabel || (next != nullptr && next->isNumber() && next->isLabel &&
                                    gapBetween(*tokens[index], *next) == Gap::space);
}

StepListing stepsIn(const Pieces& tokens, const Notation& notation, bool joinsDashes) {
  StepListing listing{.notation = notation.name};
  std::vector<std::size_t> found;
  bool strangerWaits = false;
  bool hasStrangers = false;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    if (isInLabel(tokens, index)) continue;
    const std::string_view text = tokens[index]->text;
    if (tokens[index]->isNumber() || !addSteps(text, notation, listing.steps)) {
      strangerWaits = !found.empty();
      continue;
    }
    hasStrangers |= strangerWaits;
    if (joinsDashes && !found.empty() && isListed(between(tokens[found.back()]->text, text), "-,_"))
      joinLastTwo(listing.steps);
    found.push_back(index);
  }
  if (found.empty()) return listing;
  listing.text = spanning(tokens[found[0]]->text, tokens[found.back()]->text);
  if (hasStrangers || !standApart(tokens, found[0], found.back())) listing.trust = Trust::ifItJoinsTheEnds;
  listing.isSlight = found.size() < 3 && listing.steps.size() <= found.size();
  listing.likeness = 2 * listing.steps.size();
  return listing;
}

}  // namespace

void forEachStepListing(const Printed& printout, FunctionRef<void(const StepListing&)> visit) {
  const Printed* visited = nullptr;
  forEachSeries(printout, [&](const Printed& holder, const Pieces& /*series*/) {
    if (std::exchange(visited, &holder) == &holder) return;
    const Pieces tokens = tokensIn(holder);
    for (const Notation& notation : notations) {
      // In "right-down-right" the dashes part the steps, so both readings are offered.
      for (const bool joinsDashes : {false, true}) {
        if (joinsDashes && (notation.isByCharacter || !hasAnyOf(holder.text, "-_"))) continue;
        StepListing listing = stepsIn(tokens, notation, joinsDashes);
        listing.holder = &holder;
        if (!listing.steps.empty()) visit(listing);
      }
    }
  });
}

}  // namespace mazelab

#include "check/reading/chosen_paths.h"

#include <algorithm>
#include <compare>

#include "formats/text/text.h"

namespace mazelab {
namespace {

// What speaks for a reading, the weightiest first.
struct Merits {
  bool isShortest = false;
  bool isLegalToGoal = false;
  bool beginsAtStart = false;
  bool endsAtGoal = false;
  std::size_t likeness = 0;
  // Under the first question, and with no start supplied.
  bool isAsPrinted = false;
  std::size_t legalPlaces = 0;
  bool isTrusted = false;
  // Of the text that it accounts for.
  std::size_t length = 0;

  auto operator<=>(const Merits&) const = default;
};

struct Candidate {
  PathReading reading;
  Merits merits;
};

// Whether a console has left out a part of this listing. The floor of a drawn board is no ellipsis.
bool isCutShort(const Listing& listing, const Printed& printout) {
  if (hasAnyOf(listing.text, "#*") || contains(listing.text, "....")) return false;
  const Printed& last = printout.items.back().items.back();
  if (last.isOpen && last.text[0] != '<' && overlap(last.text, listing.text)) return true;
  if (contains(listing.text, "...") || contains(listing.text, "…")) return true;
  const std::string_view end = printout.text.substr(printout.text.size());
  const std::string_view after = trimmed(between(listing.text, end), " ,'\"\r\n->)]");
  return after.starts_with("...") || after.starts_with("…");
}

// Whether the words before a listing call it something else than a path, such as the cells that were visited.
bool isCalledOtherwise(const Listing& listing, const Printed& printout) {
  std::string_view before = between(printout.text.substr(0, 0), listing.text);
  for (int words = 0; words < 2; ++words) {
    before = trimmed(before, " \t\r\n:=([{'\"_");
    const std::string_view word = before.substr(before.find_last_of(" \t\r\n{,'\"_") + 1);
    if (isListed(word, "path,route")) return false;
    if (isListed(word,
                 "visited,explored,expanded,seen,queue,frontier,closed,deadends,wordlist,walls,obstacles"))
      return true;
    before.remove_suffix(word.size());
  }
  return false;
}

bool isTrusted(const PathReading& reading) {
  // A step from the goal to the start is where a second path begins.
  if (reading.ruling.endsAtGoal && !reading.ruling.fault.empty() &&
      reading.walk.places[reading.ruling.legal()] == reading.walk.places[0])
    return false;
  return reading.isLegalToGoal() || reading.trust == Trust::always ||
         (reading.trust == Trust::ifItJoinsTheEnds && reading.beginsAtStart && reading.endsAtGoal);
}

// The outermost piece of a line that holds this text.
std::string_view enclosureOf(std::string_view text, const Printed& printout) {
  for (const Printed& line : printout.items) {
    for (const Printed& item : line.items) {
      if (overlap(item.text, text)) return item.text;
    }
  }
  return text;
}

// Whether `other` is a further answer beside the path `first`, and not a log of the search.
bool isFurtherPath(const PathReading& other, const PathReading& first, std::string_view enclosure) {
  const bool isAlike = other.ruling.fault.empty() || other.question->puzzle.grid() == nullptr ||
                       other.walk.places.size() == first.walk.places.size();
  return isAlike && (other.endsAtGoal || overlap(other.text, enclosure));
}

std::vector<PathReading> withFurtherPaths(PathReading first, std::vector<Candidate> others,
                                          const Printed& printout) {
  const std::string_view enclosure = enclosureOf(first.text, printout);
  std::ranges::stable_sort(others, std::greater(), &Candidate::merits);
  std::vector<PathReading> paths;
  paths.push_back(std::move(first));
  for (Candidate& other : others) {
    const auto overlaps = [&](const PathReading& path) { return overlap(path.text, other.reading.text); };
    if (isFurtherPath(other.reading, paths[0], enclosure) && std::ranges::none_of(paths, overlaps))
      paths.push_back(std::move(other.reading));
  }
  std::ranges::sort(paths, {}, [](const PathReading& path) { return path.text.data(); });
  return paths;
}

}  // namespace

ChosenPaths choosePaths(const Printed& printout, std::span<const Solved> questions) {
  ChosenPaths chosen;
  std::optional<Candidate> best;
  std::vector<Candidate> others;
  for (const Solved& solved : questions) {
    const std::string obstacle = forEachPathReading(printout, *solved.question, [&](PathReading& reading) {
      const Merits merits{reading.isLegalToGoal() && reading.ruling.cost == solved.best.cost,
                          reading.isLegalToGoal(),
                          reading.beginsAtStart,
                          reading.endsAtGoal,
                          reading.likeness,
                          &solved == questions.data() && !reading.lacksStart,
                          reading.ruling.legal() - (reading.lacksStart ? 1 : 0),
                          isTrusted(reading),
                          reading.text.size()};
      if (!merits.isShortest && isCalledOtherwise(reading, printout)) return;
      if (reading.beginsAtStart && !reading.isSlight && merits.isTrusted) others.push_back({reading, merits});
      if (!best || merits > best->merits) best = {std::move(reading), merits};
    });
    if (chosen.doubt.empty()) chosen.doubt = obstacle;
  }
  if (!best) return chosen;

  PathReading& first = best->reading;
  const bool mayBeCut = chosen.doubt.empty() && !first.isDrawn && !first.isLegalToGoal();
  if (mayBeCut && isCutShort(first, printout)) {
    chosen.doubt = "the list was cut short when it was printed: print it whole, such as one place a line";
  } else if (isTrusted(first)) {
    chosen.paths = withFurtherPaths(std::move(first), std::move(others), printout);
  }
  return chosen;
}

}  // namespace mazelab

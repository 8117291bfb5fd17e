#include "formats/code/named_ends.h"

#include "formats/code/code_tokens.h"

namespace mazelab {
namespace {

// Reads the pair after a name. `isXFirst` is set where the pair names its parts.
std::optional<Point> takePair(std::string_view rest, const SourceText& source,
                              std::optional<bool>& isXFirst) {
  if (takeToken(rest, source).form != CodeToken::naming || takeToken(rest, source).form != CodeToken::opener)
    return {};
  int numbers[2];
  int count = 0;
  for (CodeToken token; (token = takeToken(rest, source)).form > CodeToken::closer;) {
    const std::optional<int> number = wholeNumber(token.text);
    if (number && count == 2) return {};
    if (number) numbers[count++] = *number;
    if (count == 0 && token.form >= CodeToken::bare) isXFirst = isListed(token.text, "x,c,col,column");
  }
  return count == 2 ? std::optional(Point{numbers[0], numbers[1]}) : std::nullopt;
}

Point swapped(Point point) { return {point.y, point.x}; }

}  // namespace

NamedEnds findNamedEnds(SourceText& source, const Extent& extent) {
  NamedEnds ends;
  std::optional<bool> isXFirst;
  std::string_view rest = hasAnyOf(source.text, "aeiSE") ? source.text : "";
  const char* written = nullptr;
  for (CodeToken token; (token = takeToken(rest, source)).form != CodeToken::end;) {
    if (token.text.size() < 3 || !isLetter(token.text[0])) continue;
    if (!ends.start && isListed(token.text, "start,source,src,begin,entrance")) {
      ends.start = takePair(rest, source, isXFirst);
      written = token.text.data();
    } else if (!ends.goal && isListed(token.text, "end,goal,target,destination,dest,exit,finish")) {
      ends.goal = takePair(rest, source, isXFirst);
    }
  }
  if (!ends.start || source.options.ends == "none") return {};

  const auto fits = [&](bool xFirst) {
    const Point goal = ends.goal.value_or(*ends.start);
    return extent.contains(xFirst ? *ends.start : swapped(*ends.start)) &&
           extent.contains(xFirst ? goal : swapped(goal));
  };
  // Code indexes a matrix by row first, unless only the other way fits.
  const bool isTransposed = source.options.transpose.value_or(false);
  const bool xFirst = source.options.xFirst.value_or(isXFirst.value_or(isTransposed || !fits(false)));
  if (!fits(xFirst)) fail("off-map", {"the ends named here are off the map"}, source.placeOf(written));
  source.reading.assume({"the ends named in the code are ", xFirst ? "(x, y)" : "(row, column)"});
  if (fits(!xFirst)) {
    source.reading.offer({xFirst ? "Read the ends as (row, column)" : "Read the ends as (x, y)"}).xFirst =
        !xFirst;
  }
  if (xFirst) return ends;
  return {swapped(*ends.start), ends.goal ? std::optional(swapped(*ends.goal)) : std::nullopt};
}

}  // namespace mazelab

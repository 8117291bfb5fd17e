#include "formats/code/named_ends.h"

#include "formats/code/code_tokens.h"

namespace mazelab {
namespace {

constexpr std::string_view startNames = "start,source,src,begin,entrance";
constexpr std::string_view goalNames = "end,goal,target,destination,dest,exit,finish";
constexpr std::size_t widestFootnote = 60;

bool isBarePair(const Line& line) {
  if (line.text.size() > widestFootnote) return false;
  std::string_view pair = trimmed(line.text, " \t,;");
  if (pair.size() > 2 && isAnyOf(pair[0], "[(") && isAnyOf(pair.back(), "])"))
    pair = pair.substr(1, pair.size() - 2);
  return pair.find_first_not_of("0123456789 \t,;") == pair.npos && findNumbers(pair, {}) == 2;
}

std::size_t countFields(std::string_view line) {
  std::size_t count = 0;
  while (!line.empty()) count += takeUntil(line, " \t,;[]()").empty() ? 0 : 1;
  return count;
}

// They are no ends where they are the last rows of a grid two cells wide. One alone may be a row cut short,
// unless the grid above it is closed.
std::size_t countBarePairsAtEnd(std::span<const Line> lines) {
  std::size_t count = 0;
  while (count < 2 && count + 1 < lines.size() && isBarePair(lines[lines.size() - 1 - count])) ++count;
  if (count == 0) return 0;
  lines = lines.first(lines.size() - count);
  while (lines.back().text.empty()) lines = lines.first(lines.size() - 1);
  const std::string_view above = lines.back().text;
  const bool isClosed = above.ends_with("]]") || above.ends_with("\"]") || above.ends_with("']");
  return isClosed || (count == 2 && countFields(above) != 2) ? count : 0;
}

bool isNamedFootnote(const Line& line) {
  if (line.text.size() > widestFootnote) return false;
  std::string_view rest = trimmed(line.text);
  if (rest.starts_with(costFootnote)) return findNumbers(rest, {}) == 3;
  const std::string_view name = takeUntil(rest, " \t=:(");
  const bool isWhole =
      countOf(line.text, '(') == countOf(line.text, ')') && countOf(rest, '[') == countOf(rest, ']');
  return (isListed(name, startNames) || isListed(name, goalNames)) && isWhole && findNumbers(rest, {}) == 2;
}

// The pairs as they are written, which may be row first.
class PairFinder {
 public:
  explicit PairFinder(const SourceText& source) : source_(source) {}

  void findNamed(std::string_view rest) {
    for (CodeToken token; (token = takeToken(rest, source_)).form != CodeToken::end;) {
      if (token.text.size() < 3 || !isLetter(token.text[0])) continue;
      if (!ends.start && isListed(token.text, startNames)) {
        ends.start = pairAtStartOf(rest);
        written = token.text.data();
      } else if (!ends.goal && isListed(token.text, goalNames)) {
        ends.goal = pairAtStartOf(rest);
      }
    }
  }

  // One pair or two, with nothing but brackets before and between them.
  void findBare(std::string_view rest) {
    std::array<int, 4> numbers{};
    std::size_t count = 0;
    for (CodeToken token; (token = takeToken(rest, source_)).form != CodeToken::end;) {
      if (token.form <= CodeToken::closer) continue;
      const std::optional<int> number = wholeNumber(token.text);
      if (!number) break;
      if (count == numbers.size()) return;
      if (count == 0) written = token.text.data();
      numbers[count++] = *number;
    }
    if (count == 2 || count == 4) ends.start = {numbers[0], numbers[1]};
    if (count == 4) ends.goal = {numbers[2], numbers[3]};
  }

  NamedEnds ends;
  // Set where a pair names its parts.
  std::optional<bool> isXFirst;
  const char* written = nullptr;

 private:
  std::optional<Point> pairAtStartOf(std::string_view rest) {
    CodeToken token = takeToken(rest, source_);
    const bool isAssigned = token.form == CodeToken::naming;
    if (isAssigned) token = takeToken(rest, source_);
    if (token.form != CodeToken::opener) {
      const std::optional<int> first = wholeNumber(token.text);
      const std::optional<int> second = first ? wholeNumber(takeToken(rest, source_).text) : std::nullopt;
      return second ? std::optional(Point{*first, *second}) : std::nullopt;
    }
    int numbers[2];
    int count = 0;
    while ((token = takeToken(rest, source_)).form > CodeToken::closer) {
      const std::optional<int> number = wholeNumber(token.text);
      if (number && count == 2) return {};
      if (number) numbers[count++] = *number;
      if (isAssigned && count == 0 && token.form >= CodeToken::bare)
        isXFirst = isListed(token.text, "x,c,col,column");
    }
    return count == 2 ? std::optional(Point{numbers[0], numbers[1]}) : std::nullopt;
  }

  const SourceText& source_;
};

Point swapped(Point point) { return {point.y, point.x}; }

}  // namespace

void setFootnotesApart(SourceText& source) {
  if (!source.mayHold("0123456789")) return;
  const std::span<const Line> lines = source.lines;
  std::size_t first = lines.size();
  while (first > 1 && (lines[first - 1].text.empty() || isNamedFootnote(lines[first - 1]))) --first;
  if (first == lines.size()) first -= countBarePairsAtEnd(lines);
  if (first == lines.size()) return;
  source.footnotes = lines.subspan(first);
  source.keep(lines.first(first));
}

NamedEnds findNamedEnds(SourceText& source, const Extent& extent, std::string_view afterGrid) {
  if (source.options.ends == "none") return {};
  std::string_view footnotes;
  if (!source.footnotes.empty()) {
    const std::string_view last = source.footnotes.back().text;
    footnotes = {source.footnotes[0].text.data(), last.data() + last.size()};
  }
  PairFinder finder(source);
  if (hasAnyOf(source.text, "[({") && hasAnyOf(source.text, "aeiSE")) finder.findNamed(source.text);
  finder.findNamed(footnotes);
  const bool isBare = !finder.ends.start;
  if (isBare) finder.findBare(footnotes.empty() ? afterGrid : footnotes);
  NamedEnds& ends = finder.ends;
  if (!ends.start) return {};

  const auto fits = [&](bool xFirst) {
    const Point goal = ends.goal.value_or(*ends.start);
    return extent.contains(xFirst ? *ends.start : swapped(*ends.start)) &&
           extent.contains(xFirst ? goal : swapped(goal));
  };
  if (isBare && !fits(false) && !fits(true)) {
    // A lone pair that is off the map may be its size. Contests count from 1.
    if (!ends.goal) return {};
    ends = {*ends.start - Point{1, 1}, *ends.goal - Point{1, 1}};
    if (fits(false) || fits(true)) source.reading.assume({"the ends count from 1"});
  }
  // Code indexes a matrix by row first, unless only the other way fits.
  const bool isTransposed = source.options.transpose.value_or(false);
  const bool xFirst = source.options.xFirst.value_or(finder.isXFirst.value_or(isTransposed || !fits(false)));
  if (!fits(xFirst)) fail("off-map", {"the ends named here are off the map"}, source.placeOf(finder.written));
  source.reading.assume({"the ends named in the code are ", xFirst ? "(x, y)" : "(row, column)"});
  if (fits(!xFirst)) {
    source.reading.offer({xFirst ? "Read the ends as (row, column)" : "Read the ends as (x, y)"}).xFirst =
        !xFirst;
  }
  if (xFirst) return ends;
  return {swapped(*ends.start), ends.goal ? std::optional(swapped(*ends.goal)) : std::nullopt};
}

}  // namespace mazelab

#include "formats/text/titles.h"

#include <bit>

#include "formats/code/named_ends.h"

namespace mazelab {
namespace {

constexpr std::size_t longestTitle = 12;
constexpr std::size_t widestTitle = 300;

// Whether the line has words, where a maze has only the letters of its walls, floor and marks.
bool hasWords(std::string_view line) {
  std::uint32_t letters = 0;
  bool onlyMarks = true;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const auto lead = static_cast<std::uint8_t>(line[at]);
    const bool isOtherScript = (lead >= 0xCE && lead <= 0xE1) || (lead >= 0xE3 && lead <= 0xED);
    if (isOtherScript && line.size() > at + 3 && line[at + 2] != line[at + 3]) return true;
    const bool inWord =
        (at > 0 && isLetter(line[at - 1])) || (at + 1 < line.size() && isLetter(line[at + 1]));
    if (!isLetter(line[at]) || !inWord || isAnyOf(line[at], "xowXOW")) continue;
    letters |= 1U << (lead & 31);
    onlyMarks = onlyMarks && isAnyOf(line[at], "SEABCFGT");
    if (std::popcount(letters) >= 3 && !onlyMarks) return true;
  }
  return false;
}

bool isCode(std::string_view line) {
  return hasAnyOf(line, "[]{}") || contains(line, "\"\"\"") || line.ends_with('=') ||
         countOf(line, '(') != countOf(line, ')') || (hasAnyOf(line, "=") && hasAnyOf(line, "("));
}

bool isEmptyRow(const Line& line) { return trimmed(line.text, " \t,;=\"").empty(); }

// A hill's rows are words too, but have no capitals other than S and E, and no spaces.
bool isSentence(std::string_view line) {
  return hasAnyOf(line, " :=") || (isUpper(line[0]) && !isAnyOf(line[0], "SE")) ||
         !startsCharacter(line.back());
}

bool isTitle(const Line& line, bool standsApart, const Line& typical) {
  const std::string_view typicalRow = trimmed(typical.text, " \t,;\"'+").substr(0, widestTitle + 1);
  const std::string_view words = trimmed(line.text, " \t,;\"'+");
  if (words.empty() || words.size() > widestTitle) return false;
  const bool standsOut = standsApart || words.size() != typicalRow.size() || isSentence(words);
  if (!standsOut || !hasWords(words) || isCode(words)) return false;
  for (const char separator : {',', ';', '\t'}) {
    if (countOf(words, separator) > 0 && countOf(typicalRow, separator) > 0 &&
        countOf(line.whole(), separator) == countOf(typical.whole(), separator))
      return false;
  }
  const auto lowerCase = static_cast<std::size_t>(std::ranges::count_if(typicalRow, isLower));
  if (3 * lowerCase <= typicalRow.size()) return true;
  const bool isLikeRow = isSentence(typicalRow) && countOf(words, ' ') == countOf(typicalRow, ' ');
  return words.size() != typicalRow.size() && (standsApart || (isSentence(words) && !isLikeRow));
}

// The first line from the middle on that is no sentence, or else the last before the middle.
std::size_t typicalRowOf(std::span<const Line> lines) {
  const std::size_t middle = lines.size() / 2;
  for (std::size_t step = 0; step < std::min(lines.size(), 2 * longestTitle); ++step) {
    const std::size_t index = middle + step < lines.size() ? middle + step : lines.size() - 1 - step;
    const std::string_view text = trimmed(lines[index].text).substr(0, widestTitle);
    const bool standsApart = index == 0 && lines.size() > 1 && isEmptyRow(lines[1]);
    if (!isEmptyRow(lines[index]) && !(hasWords(text) && (standsApart || isSentence(text)))) return index;
  }
  return lines.size() - 1;
}

// As in programming contests: "5 7" above 5 rows or 7. More may follow, as in "5x7 #.SE", if both sizes fit.
bool isSizeLine(std::span<const Line> lines) {
  int sizes[2] = {};
  const std::string_view line = trimmed(lines[0].text);
  const int rows = static_cast<int>(lines.size()) - 1;
  if (rows < 2 || line.size() > widestTitle || !isDigit(line[0]) || line[0] == '0') return false;
  const std::string_view next = trimmed(lines[1].text);
  const std::size_t count = findNumbers(line, sizes);
  const bool isLikeNext = next.size() == line.size() && (count == 1 || findNumbers(next, {}) == count);
  if (isLikeNext || (sizes[0] != rows && sizes[1] != rows)) return false;
  if (count <= 2 && line.find_first_not_of("0123456789 ,x") == line.npos && isDigit(line.back())) return true;
  const std::size_t width = sizes[0] == rows ? sizes[1] : sizes[0];
  const std::size_t between = line.find_first_not_of("0123456789");
  return count >= 2 && width == next.size() && isAnyOf(line[between], "x ") && isDigit(line[between + 1]);
}

}  // namespace

void leaveOutAbove(SourceText& source, const Line& first) {
  if (&first == source.lines.data()) return;
  source.reading.assume({"left out the heading ", inQuotes(trimmed(source.lines[0].text, " \t,;\""))});
  source.keep(source.lines.subspan(&first - source.lines.data()));
}

void leaveOutTitles(SourceText& source) {
  // Excel's hint at the separator.
  if (source.text.starts_with("sep=")) source.keep(source.lines.subspan(1));
  setFootnotesApart(source);
  std::span<const Line> lines = source.lines;
  const std::size_t typical = typicalRowOf(lines);

  std::size_t first = 0;
  while (first < typical && first < longestTitle &&
         (isTitle(lines[first], isEmptyRow(lines[first + 1]), lines[typical]) ||
          (first > 0 && isEmptyRow(lines[first])))) {
    ++first;
  }
  std::size_t end = lines.size();
  while (end - 1 > typical && end + longestTitle > lines.size() &&
         (isTitle(lines[end - 1], isEmptyRow(lines[end - 2]), lines[typical]) ||
          (end < lines.size() && isEmptyRow(lines[end - 1])))) {
    --end;
  }
  if (end < lines.size()) {
    source.keep(lines.first(end));
    source.reading.assume({"left out the words below line ", source.lines.back().start.line});
  }
  leaveOutAbove(source, lines[first]);
  if (isSizeLine(source.lines)) leaveOutAbove(source, source.lines[1]);
}

}  // namespace mazelab

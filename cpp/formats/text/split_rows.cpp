#include "formats/text/split_rows.h"

#include "formats/code/bracket_lists.h"
#include "formats/tables/table.h"
#include "formats/text/typography.h"

namespace mazelab {
namespace {

// A row as a string in code has quotes round it, and perhaps several rows in it.
void addUnquoted(std::string_view line, bool hasCommaAfterEach, Lines& rows) {
  constexpr std::string_view longQuote = R"(""")";
  if (line.ends_with(longQuote) && countOf(line, '"') == 3) line.remove_suffix(3);
  if (rows.empty() && countOf(line, '"') == 3 && contains(line, longQuote))
    line.remove_prefix(line.find(longQuote) + 3);
  const std::string_view code = trimmed(line, " \t,;+\\");
  const bool isQuoted =
      code.size() > 2 && isAnyOf(code[0], "\"'") && code.back() == code[0] && countOf(code, code[0]) == 2;
  if (!isQuoted || (code.size() == 3 && code.size() < trimmed(line).size())) {
    return rows.push_back(hasCommaAfterEach ? trimmed(line, ",") : line);
  }
  addEscapedLines(code.substr(1, code.size() - 2), rows);
}

Lines linesOf(const SourceText& source) {
  const std::string_view first = source.lines[0].text;
  const bool hasCommaAfterEach = first.size() > 3 && first.ends_with(',') && countOf(first, ',') == 1;
  Lines rows;
  for (const Line& line : source.lines) addUnquoted(line.whole(), hasCommaAfterEach, rows);
  return rows;
}

// Cells other than ASCII characters take time and memory to split, so a typical line speaks for all.
void requireSizeWithinLimit(const Lines& lines, char separator, TextPlace place) {
  const std::string_view typical = trimmed(lines[lines.size() / 2], " \t,;");
  if (separator == '\0' && !mayHaveTypography(typical)) return;
  std::int64_t width = separator != '\0' ? 1 : 0;
  char before = '\0';
  for (const char byte : typical) {
    width += separator == '\0' ? startsCharacter(byte) : byte == separator && (byte != ' ' || before != ' ');
    before = byte;
  }
  std::int64_t height = 0;
  for (const std::string_view line : lines) height += line.empty() ? 0 : 1;
  // A table may have a row and a column of labels, the first of which is empty.
  const int labels = separator != '\0' && lines[0].starts_with(separator) ? 1 : 0;
  if ((width - labels) * (height - labels) > maxStates) {
    fail("too-large", {"a grid of ", width, "×", height, " is over the limit of 16,777,216 cells"}, place);
  }
}

// Whether each cell takes two characters: "# . #", or "##  ##".
bool isDrawnWide(const SymbolRows& drawn) {
  if (drawn.count(' ') == 0 || drawn.width < 3 || drawn.count('|') > 0) return false;
  bool isSpaced = true;
  bool isDoubled = drawn.width % 2 == 0 && drawn.width >= 6;
  std::size_t blankCells = 0;
  for (const SymbolRows::Row row : drawn.rows) {
    for (std::size_t x = 0; x < row.size(); x += 2) {
      const char second = x + 1 < row.size() ? row[x + 1] : ' ';
      const bool isMark = (row[x] == ' ' && isLetter(second)) || (isLetter(row[x]) && second == ' ');
      isSpaced = isSpaced && second == ' ';
      isDoubled = isDoubled && (row[x] == second || isMark);
      blankCells += row[x] == ' ' ? 1 : 0;
    }
    if (!isSpaced && !isDoubled) return false;
  }
  if (drawn.countAnyOf("._0Oo-123456789dhijklmnpqruvyz") > 0 && isSpaced && blankCells == 0) return true;
  return drawn.rows.size() >= 3 && drawn.width >= 5 && blankCells > 0 &&
         countOf(drawn.rows[0], ' ') * 4 < drawn.width * 3;
}

void splitAnyForm(SourceText& source, SymbolRows& rows) {
  source.reading.format = "matrix";
  const Lines lines = hasBracketLists(source) ? splitBracketLists(source, rows) : linesOf(source);
  if (lines.empty()) return;
  const char separator = source.options.format == TextFormat::text ? '\0' : separatorOf(lines);
  requireSizeWithinLimit(lines, separator, source.lines[0].start);
  source.reading.format = separator != '\0' ? "table" : "text";
  if (separator != '\0') return splitTable(source, lines, separator, rows);
  for (const std::string_view line : lines) rows.addCharacters(line);
}

}  // namespace

std::unique_ptr<SymbolRows> splitRows(SourceText& source) {
  auto rows = std::make_unique<SymbolRows>(source);
  // With nothing that parts, quotes or encloses cells, each line is a row as it stands.
  if (source.isAscii() && !source.mayHold(" \t,;\"'[{(\x1B")) {
    source.reading.format = "text";
    rows->rows.reserve(source.lines.size());
    for (const Line& line : source.lines) rows->rows.push_back(line.text);
  } else {
    splitAnyForm(source, *rows);
  }
  rows->trim();

  const std::optional<int> cellSize = source.options.cellSize;
  if (cellSize > 2) fail("bad-option", {"cellSize must be a number from 1 to 2"});
  if (!rows->hasFields && (cellSize == 2 || isDrawnWide(*rows))) {
    const bool halves = cellSize != 1;
    if (halves) rows->halve();
    source.reading.assume({halves ? "two characters make a cell" : "each character is a cell"});
    source.reading.offer({halves ? "One character a cell" : "Two characters a cell"}).cellSize =
        halves ? 1 : 2;
  }
  return rows;
}

}  // namespace mazelab

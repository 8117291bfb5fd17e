// Which blanks round and between a grid's rows are cells. The option `crop` settles the doubtful ones.
#include "formats/text/symbol_rows.h"

namespace mazelab {
namespace {

using Row = SymbolRows::Row;

Row withoutEnd(Row row) {
  while (!row.empty() && isBlank(row.back())) row.remove_suffix(1);
  return row;
}

std::size_t indentOf(Row row) { return withoutEnd(row).size() - trimmed(row).size(); }

}  // namespace

void SymbolRows::trim() {
  countSymbols();
  const std::size_t blanks = countAnyOf(" \t");
  const bool hasOwnFloor = countAnyOf(".0Oo3456789dhijklmnpqruvyz") > 0;
  const bool isDrawnInLines = count('|') > 0;
  hasBlankCells = blanks > 0 && (!hasOwnFloor || isDrawnInLines);
  for (const Row row : rows) hasBlankCells = hasBlankCells || (blanks > 0 && hasAnyOf(trimmed(row), " "));
  // Among zeros or heights, blanks round the rows are no cells, and a short row is a mistake.
  if (!isDrawnInLines && countAnyOf("0dhijklmnpqruvyz") > 0) hasBlankCells = false;
  if (blanks == 0 || !hasBlankCells) {
    trimEachRow();
  } else {
    trimMargins();
  }
  if (rows.empty() || width == 0) {
    fail("empty", {"every cell here is empty: a wall that is only a fill colour is lost on export"}, {1, 1});
  }
  if (blanks > 0) countSymbols();
}

void SymbolRows::trimEachRow() {
  std::size_t kept = 0;
  bool hasGap = false;
  bool isInGap = false;
  // Rows of a table lose only the empty columns that they share, or their cells would shift.
  std::size_t indent = Row::npos;
  std::size_t end = 0;
  for (const Row row : rows) {
    if (!hasFields || trimmed(row).empty()) continue;
    indent = std::min(indent, indentOf(row));
    end = std::max(end, withoutEnd(row).size());
  }
  for (const Row row : rows) {
    const Row cells = hasFields && !trimmed(row).empty() ? row.substr(indent, end - indent) : trimmed(row);
    hasGap = hasGap || (isInGap && !cells.empty());
    isInGap = cells.empty() && kept > 0;
    if (!cells.empty()) rows[kept++] = cells;
  }
  rows.resize(kept);
  if (hasGap) source_.reading.assume({"left out the blank lines between rows"});
  if (kept > 0) width = rows[kept > 2 && rows[1].size() == rows[2].size() ? 1 : 0].size();
}

void SymbolRows::trimMargins() {
  const std::optional<bool> asked = source_.options.crop;
  std::size_t left = Row::npos;
  std::size_t right = 0;
  std::size_t shortest = Row::npos;
  std::size_t longest = 0;
  for (const Row row : rows) {
    if (withoutEnd(row).empty()) continue;
    left = std::min(left, indentOf(row));
    right = std::max(right, withoutEnd(row).size());
    shortest = std::min(shortest, row.size());
    longest = std::max(longest, row.size());
  }
  if (right == 0) return;

  // A sheet's empty cells were written out one by one. Blanks round a drawing mostly come with the copying.
  const bool crops = asked.value_or(!hasFields);
  const auto isClosed = [&](Row row) { return indentOf(row) == left && withoutEnd(row).size() == right; };
  bool hasMargins = left > 0 || shortest > right;
  std::size_t kept = 0;
  Row above;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    const Row row = rows[y];
    if (withoutEnd(row).empty()) {
      const Row below = y + 1 < rows.size() ? rows[y + 1] : Row();
      const bool isStray = hasFields ? row.size() < 2
                                     : row.size() != right && isClosed(above) && isClosed(below) &&
                                           (above[left] != '+' || below[left] != '+');
      hasMargins = true;
      if (asked.value_or(isStray)) continue;
    }
    above = row;
    rows[kept++] = crops ? withoutEnd(row).substr(withoutEnd(row).empty() ? 0 : left) : row;
  }
  const bool hasCropped = crops || kept < rows.size();
  rows.resize(kept);
  width = crops ? right - left : longest;
  if (hasMargins) {
    source_.reading.assume({hasCropped ? "left out" : "kept", " the blank margins"});
    source_.reading.offer({hasCropped ? "Keep the margins as floor" : "Leave out the margins"}).crop =
        !hasCropped;
  }
  if (shortest < right && count('|') == 0) {
    const bool mayBeCollapsed = !hasFields && !contains(source_.text, "  ");
    source_.reading.assume({"filled short rows with floor",
                            mayBeCollapsed ? ", though a web page may have collapsed their spaces" : ""});
  }
}

}  // namespace mazelab

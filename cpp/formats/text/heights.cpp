#include "formats/text/heights.h"

#include "formats/text/ends.h"
#include "formats/text/legend.h"

namespace mazelab {
namespace {

// Whether the letters are only those of a maze: x or w for walls, o for floor, c for cheese and two ends.
bool hasLettersOfMaze(const SymbolRows& rows) {
  int ends = 0;
  for (const char mark : std::string_view("SEseabfgt")) ends += rows.count(mark) > 0 ? 1 : 0;
  return rows.countAnyOf("dhijklmnpqruvyz") == 0 && ends <= 2 && rows.countAnyOf("sabft") <= 2;
}

}  // namespace

bool looksLikeHeights(Source& source) {
  const SymbolRows& rows = source.rows();
  const std::size_t letters = rows.countAnyOf(heightLetters);
  const std::size_t marks = rows.countAnyOf("SE");
  std::size_t others = 0;
  for (const SymbolRows::Row row : rows.rows) others += row.size();
  others -= letters + marks;
  if (letters <= others || source.options.wall) return false;
  if (!hasLettersOfMaze(rows)) return true;
  const bool hasWalls = rows.countAnyOf("xw") > 0;
  return others == 0 && (!hasWalls || (marks > 0 && rows.count('o') == 0));
}

MarkedGrid readHeights(Source& source) {
  SymbolRows& rows = source.rows();
  Legend legend(rows);
  for (const char letter : heightLetters) legend[letter] = letter - 'a';
  legend['S'] = Legend::start;
  legend['E'] = Legend::goal;
  // Short rows are an error in a hill, so they are not padded.
  rows.hasBlankCells = false;
  MarkedGrid hill = legend.apply(symbolGridOf(source), "a height from a to z, S or E");
  requireStartWithGoal(hill, source);
  if (rows.countAnyOf("xw") > 0 && hasLettersOfMaze(rows) && !source.options.kind) {
    source.reading.assume({"the letters are heights"});
    source.reading.offer({"Read as a maze"}).kind = "maze";
  }
  return hill;
}

}  // namespace mazelab

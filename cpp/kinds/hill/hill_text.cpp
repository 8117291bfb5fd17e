#include "kinds/hill/hill_text.h"

#include "formats/text/ends.h"
#include "formats/text/legend.h"
#include "kinds/hill/hill.h"

namespace mazelab {
namespace {

constexpr std::string_view heights = "abcdefghijklmnopqrstuvwxyz";

// Whether the letters are only those of a maze: x or w for walls, o for floor, c for cheese and two ends.
bool hasLettersOfMaze(const SymbolRows& rows) {
  int ends = 0;
  for (const char mark : std::string_view("SEseabfgt")) ends += rows.count(mark) > 0 ? 1 : 0;
  return rows.countAnyOf("dhijklmnpqruvyz") == 0 && ends <= 2 && rows.countAnyOf("sabft") <= 2;
}

}  // namespace

bool isHill(Source& source) {
  const SymbolRows& rows = source.rows();
  const std::size_t letters = rows.countAnyOf(heights);
  const std::size_t marks = rows.countAnyOf("SE");
  std::size_t others = 0;
  for (const SymbolRows::Row row : rows.rows) others += row.size();
  others -= letters + marks;
  if (letters <= others || source.options.wall) return false;
  return !hasLettersOfMaze(rows) || (others == 0 && (marks > 0 || rows.countAnyOf("xw") == 0));
}

std::unique_ptr<Puzzle> readHill(Source& source) {
  const SymbolRows& rows = source.rows();
  Legend legend(rows);
  for (const char& letter : heights) legend[letter] = Hill::lowest + (&letter - heights.data());
  legend['S'] = Legend::start;
  legend['E'] = Legend::goal;
  // No row of a hill is filled up.
  source.rows().hasBlankCells = false;
  Hill hill{legend.apply(symbolGridOf(source), "a height from a to z, S or E")};
  requireStartWithGoal(hill, source);
  if (rows.countAnyOf("xw") > 0 && hasLettersOfMaze(rows) && !source.options.kind) {
    source.reading.assume({"the letters are heights"});
    source.reading.offer({"Read as a maze"}).kind = "maze";
  }
  return std::make_unique<HillPuzzle>(std::move(hill));
}

std::string writeHill(const Puzzle& puzzle) {
  return writeCharacterGrid(static_cast<const HillPuzzle&>(puzzle).grid(), heights);
}

}  // namespace mazelab

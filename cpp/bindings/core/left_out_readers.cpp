// The readers that Mazelab's own drawings do without. See left_out.cpp.
#include "bindings/core/left_out.h"
#include "formats/code/bracket_lists.h"
#include "formats/code/named_ends.h"
#include "formats/maze_files.h"
#include "formats/tables/table.h"
#include "formats/text/number_legend.h"
#include "formats/text/thin_walls.h"
#include "formats/text/typography.h"

namespace mazelab {

bool isMapFile(const SourceText& /*source*/) { return false; }

bool hasBracketLists(const SourceText& /*source*/) { return false; }
Lines splitBracketLists(SourceText& /*source*/, SymbolRows& /*rows*/) { leftOut(); }
void addEscapedLines(std::string_view /*contents*/, Lines& /*lines*/) { leftOut(); }

char separatorOf(const Lines& /*lines*/) { return '\0'; }
void splitTable(SourceText& /*source*/, const Lines& /*lines*/, char /*separator*/, SymbolRows& /*rows*/) {
  leftOut();
}

void setFootnotesApart(SourceText& /*source*/) {}
NamedEnds findNamedEnds(SourceText& /*source*/, const Extent& /*extent*/, std::string_view /*afterGrid*/) {
  leftOut();
}

void claimNumbers(Source& /*source*/, const ByteGrid& /*symbols*/, const NamedEnds& /*named*/,
                  Legend& /*legend*/) {
  leftOut();
}

bool hasThinWalls(Source& /*source*/) { return false; }
Maze readThinWalls(Source& /*source*/) { leftOut(); }
std::string writeThinWalls(const Maze& /*maze*/) { leftOut(); }

bool mayHaveTypography(std::string_view /*text*/) { return false; }
std::string plainTypography(std::string_view text) { return std::string(text); }

}  // namespace mazelab

#pragma once

#include "formats/text/symbol_rows.h"

// Rows whose cells are parted by commas, semicolons, tabs or runs of spaces.
namespace mazelab {

// Zero where the lines are no table.
char separatorOf(const Lines& lines);

// Leaves out a first row and column of labels, unless the option `header` is false.
void splitTable(SourceText& source, const Lines& lines, char separator, SymbolRows& rows);

}  // namespace mazelab

#pragma once

#include "formats/tables/table.h"

// A grid as a list of lists or of strings, in JSON, Python, NumPy's print, C, Java and their like.
namespace mazelab {

bool hasBracketLists(const SourceText& source);

// Takes the largest such list in the code. Strings are returned, to be split as lines; cells go to `rows`.
Lines splitBracketLists(SourceText& source, SymbolRows& rows);

// Parts a string's contents at each \n.
void addEscapedLines(std::string_view contents, Lines& lines);

}  // namespace mazelab

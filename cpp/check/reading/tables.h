#pragma once

#include <span>

#include "base/function_ref.h"
#include "check/reading/printout.h"

namespace mazelab {

// Visits each series of pieces that stand side by side, with the piece that holds them: the items of every
// pair of brackets and of every line, the lines, and the items of all lines as one series, since a long list
// is wrapped.
void forEachSeries(const Printed& printout, FunctionRef<void(const Printed& holder, const Pieces&)> visit);

// Neighbours of one shape, such as tuples, objects or lines: each is a row, and has as many cells as the
// rest.
struct Table {
  std::size_t height() const { return cells.size() / width; }
  const Printed& at(std::size_t row, std::size_t column) const { return *cells[row * width + column]; }

  Pieces cells;
  std::size_t width = 0;
  std::string_view text;
  const Printed* holder = nullptr;
};

// Visits every table whose cells are the tokens that `isCell` accepts. Tokens with no brackets or lines
// between them are cut into rows at each strength of gap in turn, and at last are one row.
void forEachTable(const Printed& printout, bool (*isCell)(const Printed&),
                  FunctionRef<void(const Table&)> visit);

}  // namespace mazelab

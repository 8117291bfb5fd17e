#include "formats/text/legend.h"

#include <utility>

#include "formats/text/symbols_kernel.h"

namespace mazelab {

Legend::Legend(const SymbolRows& rows) : rows_(rows) {
  meanings_.fill(unknown);
  for (int symbol = 0; symbol < 256; ++symbol) {
    if (rows.count(symbol) > 0) symbols_.push_back(symbol);
  }
}

std::size_t Legend::countFree(std::string_view names) const {
  std::size_t count = 0;
  for (const Symbol& symbol : symbols_) {
    if (meanings_[symbol] == unknown && isListed(rows_.nameOf(symbol), names)) count += rows_.count(symbol);
  }
  return count;
}

bool Legend::claim(std::string_view names, Meaning meaning) {
  const bool any = countFree(names) > 0;
  for (const Symbol& symbol : symbols_) {
    if (meanings_[symbol] == unknown && isListed(rows_.nameOf(symbol), names)) meanings_[symbol] = meaning;
  }
  return any;
}

Symbol Legend::symbolFor(Meaning meaning) const {
  for (const Symbol symbol : symbols_) {
    if (meanings_[symbol] == meaning) return symbol;
  }
  return 0;
}

MarkedGrid Legend::apply(ByteGrid grid, std::string_view expected, Meaning underMarks) const {
  const Meaning* const meanings = meanings_.data();
  const auto findCell = [&](Meaning meaning, int skipped) -> const char* {
    for (const SymbolRows::Row row : rows_.rows) {
      for (const char& cell : row) {
        if (meanings[static_cast<Symbol>(cell)] == meaning && skipped-- == 0) return &cell;
      }
    }
    return nullptr;
  };
  for (const Symbol symbol : symbols_) {
    if (meanings[symbol] != unknown) continue;
    const char* const cell = findCell(unknown, 0);
    const auto first = static_cast<Symbol>(*cell);
    const std::string name = inQuotes(rows_.nameOf(first));
    fail("unknown-character",
         {isBlank(*cell)    ? "a blank where a cell should be"
          : rows_.hasFields ? "unknown cell "
                            : "unknown character ",
          isBlank(*cell) ? "" : name, ": expected ", expected},
         rows_.placeOf(cell));
  }
  rows_.requireEqualRows();

  MarkedGrid marked{std::move(grid)};
  std::uint8_t* const cells = &marked.cells[State{0}];
  std::uint8_t* const end = cells + marked.cells.size();
  for (std::uint8_t* mark = cells; (mark = translateUntil({mark, end}, meanings_, start)) != end; ++mark) {
    const Meaning meaning = std::exchange(*mark, underMarks);
    const Point point = marked.cells.pointOf(static_cast<State>(mark - cells));
    if (meaning == goal) {
      marked.goals.push_back(point);
    } else if (marked.start) {
      const char* const second = findCell(start, 1);
      fail("two-starts", {"a second start: the first is at ", nameOf(*marked.start)},
           second != nullptr ? rows_.placeOf(second) : TextPlace());
    } else {
      marked.start = point;
    }
  }
  return marked;
}

ByteGrid symbolGridOf(Source& source) {
  ByteGrid grid = source.rows().toGrid();
  if (!source.options.transpose.value_or(false)) return grid;
  source.reading.assume({"each row of the text is a column"});
  ByteGrid turned(Extent(grid.height(), grid.width()));
  grid.forEachPoint([&](Point point) { turned[Point{point.y, point.x}] = grid[point]; });
  return turned;
}

std::string writeCharacterGrid(const MarkedGrid& grid, std::string_view characters) {
  const int width = grid.cells.width();
  const std::size_t pitch = width + 1;
  std::string text(pitch * grid.cells.height(), '\n');
  for (int y = 0; y < grid.cells.height(); ++y) {
    const std::uint8_t* const cells = grid.cells.row(y).data();
    char* const row = &text[y * pitch];
    for (int x = 0; x < width; ++x) row[x] = characters[cells[x]];
  }
  for (const Point goal : grid.goals) text[goal.y * pitch + goal.x] = 'E';
  if (grid.start) text[grid.start->y * pitch + grid.start->x] = 'S';
  return text;
}

}  // namespace mazelab

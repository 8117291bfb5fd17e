#include "cases/edits.h"

#include <algorithm>

#include "base/function_ref.h"
#include "cases/list_cases.h"
#include "cases/terrain.h"
#include "formats/text/text.h"

namespace mazelab::cases {
namespace {

// Finer cuts than this wait until bolder ones have made the case small.
constexpr int mostPieces = 128;

struct Span {
  int first = 0;
  int length = 0;

  bool has(int index) const { return index >= first && index < first + length; }
  // Where an index lies once the span is cut out of `count` items. One within it moves to its edge.
  int after(int index, int count) const {
    return std::min(has(index) ? first : index - (index > first ? length : 0), count - length - 1);
  }
};

// The halves of `count` items, then the quarters, and so on.
std::vector<Span> piecesOf(int count) {
  std::vector<Span> pieces;
  for (int length = (count + 1) / 2; length > 0 && count / length <= mostPieces; length /= 2) {
    for (int first = 0; first < count; first += length)
      pieces.push_back({first, std::min(length, count - first)});
  }
  return pieces;
}

void addEdit(Edits& edits, const Case& original, std::function<void(Case&)> change) {
  edits.emplace_back([&original, change = std::move(change)] {
    Case edited = original;
    change(edited);
    return edited;
  });
}

void addDrops(Edits& edits, const Case& list, int kept) {
  for (const Span piece : piecesOf(static_cast<int>(list.rows.size()) - kept)) {
    addEdit(edits, list, [=](Case& edited) {
      const auto first = edited.rows.begin() + kept + piece.first;
      edited.rows.erase(first, first + piece.length);
    });
  }
}

Case withoutLines(const Case& grid, Span columns, Span rows, std::string_view marks) {
  const Extent extent = grid.extent();
  if (columns.length == extent.width() || rows.length == extent.height()) return grid;
  Case rest = filled({extent.width() - columns.length, extent.height() - rows.length}, '.');
  for (const bool movesMarks : {false, true}) {
    extent.forEachPoint([&](Point point) {
      const bool isCut = columns.has(point.x) || rows.has(point.y);
      if (movesMarks ? isCut && isAnyOf(grid[point], marks) : !isCut)
        rest[{columns.after(point.x, extent.width()), rows.after(point.y, extent.height())}] = grid[point];
    });
  }
  rest.breaks = std::min(grid.breaks, static_cast<int>(rest.extent().size()));
  return rest;
}

char capitalOf(char symbol) { return isLower(symbol) ? static_cast<char>(symbol - 'a' + 'A') : symbol; }

}  // namespace

Edits GridEdits::operator()(const Case& grid) const {
  const Extent extent = grid.extent();
  std::vector<std::pair<Span, Span>> cuts;
  for (const Span columns : piecesOf(extent.width())) cuts.emplace_back(columns, Span{});
  for (const Span rows : piecesOf(extent.height())) cuts.emplace_back(Span{}, rows);
  // A square stays one only if rows and columns go together. In a small one, every pair is tried.
  for (const Span columns : piecesOf(extent.width() == extent.height() ? extent.width() : 0)) {
    for (const Span rows : piecesOf(extent.height())) {
      if (rows.length == columns.length && (rows.first == columns.first || extent.width() <= 8 * rows.length))
        cuts.emplace_back(columns, rows);
    }
  }
  std::ranges::stable_sort(cuts, std::greater(),
                           [](const auto& cut) { return std::max(cut.first.length, cut.second.length); });

  Edits edits;
  for (const auto& cut : cuts)
    edits.emplace_back(
        [&grid, cut, kept = marks] { return withoutLines(grid, cut.first, cut.second, kept); });
  const auto last = std::ranges::find_if(series, [&](char symbol) { return grid.count(symbol) == 0; });
  for (const char symbol : std::string_view(series.begin(), last)) {
    addEdit(edits, grid, [symbol, heir = *(last - 1), floor = plain](Case& edited) {
      for (const char gone : {symbol, capitalOf(symbol)}) replaceAll(edited, gone, floor);
      replaceAll(edited, heir, symbol);
      replaceAll(edited, capitalOf(heir), capitalOf(symbol));
    });
  }
  if (grid.breaks > 1) addEdit(edits, grid, [](Case& edited) { --edited.breaks; });
  for (const Span cells : piecesOf(static_cast<int>(extent.size()))) {
    addEdit(edits, grid, [extent, cells, floor = plain, kept = marks](Case& edited) {
      for (int cell = cells.first; cells.has(cell); ++cell) {
        char& symbol = edited[extent.pointOf(cell)];
        if (cells.length == 1 || !isAnyOf(symbol, kept)) symbol = floor;
      }
    });
  }
  return edits;
}

Edits listEdits(const Case& list) {
  Edits edits;
  addDrops(edits, list, 0);
  return edits;
}

Edits lockEdits(const Case& lock) {
  Edits edits;
  addDrops(edits, lock, 2);
  for (int wheel = 0; wheel < 4; ++wheel) {
    const char digit = lock.rows[1][wheel];
    if (digit == '0') continue;
    for (const char nearer : {'0', digit == '9' ? '0' : static_cast<char>(digit + (digit > '5' ? 1 : -1))})
      addEdit(edits, lock, [=](Case& edited) { edited.rows[1][wheel] = nearer; });
  }
  return edits;
}

Edits wordEdits(const Case& list) {
  Edits edits;
  addDrops(edits, list, 2);
  // A word of the list takes the start's place; or the target's, which then leaves the list.
  for (int index = 2; index < std::min<int>(list.rows.size(), mostPieces); ++index) {
    addEdit(edits, list, [=](Case& edited) {
      edited.rows[0] = edited.rows[index];
      edited.rows.erase(edited.rows.begin() + index);
    });
    if (std::ranges::count(list.rows, list.rows[1]) < 2) continue;
    addEdit(edits, list, [=](Case& edited) {
      const std::string target = std::exchange(edited.rows[1], edited.rows[index]);
      edited.rows.erase(std::find(edited.rows.begin() + 2, edited.rows.end(), target));
    });
  }
  for (std::size_t place = 0; place < list.rows[0].size(); ++place) {
    addEdit(edits, list, [=](Case& edited) {
      for (std::string& word : edited.rows) word.erase(place, 1);
    });
  }
  return edits;
}

Edits graphEdits(const Case& graph) {
  Edits edits = listEdits(graph);
  for (int index = 0; index < std::min<int>(graph.rows.size(), mostPieces); ++index) {
    const std::size_t costAt = graph.rows[index].rfind(' ') + 1;
    const int cost = wholeNumber(graph.rows[index].substr(costAt)).value_or(1);
    if (cost <= 1) continue;
    for (const int lower : {1, cost / 2})
      addEdit(edits, graph,
              [=](Case& edited) { edited.rows[index].replace(costAt, std::string::npos, concat({lower})); });
  }
  return edits;
}

Edits tileEdits(const Case& tiles) {
  Edits edits;
  const Point blank = pointsWith(tiles, '0')[0];
  tiles.extent().forEachNeighbour(blank, [&](Point next, Direction) {
    Case slid = tiles;
    std::swap(slid[blank], slid[next]);
    if (displacementOf(slid) < displacementOf(tiles)) edits.emplace_back([slid] { return slid; });
  });
  return edits;
}

}  // namespace mazelab::cases

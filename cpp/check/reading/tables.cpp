#include "check/reading/tables.h"

#include <algorithm>
#include <utility>

namespace mazelab {
namespace {

using SeriesVisitor = FunctionRef<void(const Printed&, const Pieces&)>;
using CellTest = bool (*)(const Printed&);

void addItems(const Printed& group, Pieces& series) {
  for (const Printed& item : group.items) series.push_back(&item);
}

void visitGroups(const Printed& group, SeriesVisitor visit) {
  if (group.items.empty()) return;
  Pieces series;
  addItems(group, series);
  visit(group, series);
  for (const Printed& item : group.items) visitGroups(item, visit);
}

// Gathers rows, and hands a table over whenever their shape changes.
class TableBuilder {
 public:
  TableBuilder(const Printed& holder, std::size_t leastHeight, FunctionRef<void(const Table&)> visit)
      : table_{.holder = &holder}, leastHeight_(leastHeight), visit_(visit) {}

  void addRow(std::span<const Printed* const> cells, std::string_view text) {
    if (cells.size() != table_.width) finish();
    table_.text = table_.cells.empty() ? text : spanning(table_.text, text);
    table_.width = cells.size();
    table_.cells.insert(table_.cells.end(), cells.begin(), cells.end());
  }

  void finish() {
    if (!table_.cells.empty() && table_.height() >= leastHeight_) visit_(table_);
    table_.cells.clear();
  }

 private:
  Table table_;
  std::size_t leastHeight_;
  FunctionRef<void(const Table&)> visit_;
};

// The first word that is no cell.
std::string_view firstWordOf(const Printed& group, CellTest isCell) {
  const auto word =
      std::ranges::find_if(group.items, [&](const Printed& item) { return item.isWord() && !isCell(item); });
  return word == group.items.end() ? std::string_view() : word->text;
}

// Whether a group's first word differs from that of the one before, or a blank line parts them.
bool beginsParagraph(const Printed& previous, const Printed& group, CellTest isCell) {
  return firstWordOf(previous, isCell) != firstWordOf(group, isCell) ||
         std::ranges::count(between(previous.text, group.text), '\n') > 1;
}

// A label that names the next group begins a new table, and with `byParagraph` so does a new paragraph.
void addGroups(const Pieces& series, CellTest isCell, bool byParagraph, TableBuilder& builder) {
  const Printed* previous = nullptr;
  bool isNamed = false;
  for (const Printed* piece : series) {
    if (piece->isToken()) {
      isNamed = piece->isWord() && (isNamed || piece->isLabel);
      continue;
    }
    if (std::exchange(isNamed, false) ||
        (byParagraph && previous != nullptr && beginsParagraph(*previous, *piece, isCell)))
      builder.finish();
    Pieces cells = tokensIn(*piece);
    std::erase_if(cells, [&](const Printed* token) { return !isCell(*token); });
    builder.addRow(cells, piece->text);
    previous = piece;
  }
  builder.finish();
}

void addLooseTokens(const Pieces& series, CellTest isCell, TableBuilder& builder) {
  Pieces cells;
  std::vector<Gap> gaps;
  for (const Printed* piece : series) {
    if (!piece->isToken() || !isCell(*piece)) continue;
    if (!cells.empty()) gaps.push_back(gapBetween(*cells.back(), *piece));
    cells.push_back(piece);
  }
  for (const Gap widest : {Gap::tight, Gap::space, Gap::comma, Gap::arrow, Gap::line}) {
    if (std::ranges::find(gaps, widest) == gaps.end()) continue;
    for (std::size_t first = 0, last = 0; last < cells.size(); ++last) {
      if (last < gaps.size() && gaps[last] <= widest) continue;
      builder.addRow({&cells[first], last + 1 - first}, spanning(cells[first]->text, cells[last]->text));
      first = last + 1;
    }
    builder.finish();
  }
}

}  // namespace

void forEachSeries(const Printed& printout, SeriesVisitor visit) {
  if (printout.items.size() > 1) {
    Pieces series;
    for (const Printed& line : printout.items) addItems(line, series);
    visit(printout, series);
  }
  visitGroups(printout, visit);
}

void forEachTable(const Printed& printout, CellTest isCell, FunctionRef<void(const Table&)> visit) {
  forEachSeries(printout, [&](const Printed& holder, const Pieces& series) {
    // A group alone is no table, as its numbers would pair up across the brackets inside it.
    TableBuilder ofGroups(holder, 2, visit);
    addGroups(series, isCell, false, ofGroups);
    addGroups(series, isCell, true, ofGroups);
    TableBuilder ofTokens(holder, 1, visit);
    addLooseTokens(series, isCell, ofTokens);
  });
}

}  // namespace mazelab

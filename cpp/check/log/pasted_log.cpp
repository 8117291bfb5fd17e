#include "check/log/pasted_log.h"

#include <cmath>
#include <map>
#include <unordered_set>

#include "check/log/log_fields.h"

namespace mazelab {
namespace {

using Layout = PastedLog::Layout;
using Lines = std::vector<FieldLine>;

Heading headingFrom(Place first, const Course& course) {
  const bool isStart = course.originAt(first, Heading::forwards) != noState;
  return !isStart && course.originAt(first, Heading::backwards) != noState ? Heading::backwards
                                                                           : Heading::forwards;
}

// The fields of a table with a cell for each of the board's, row by row, or nothing.
std::vector<PastedLog::Row> tableCells(const Lines& lines, const Course& course, bool isTransposed) {
  const Extent& extent = *course.extent();
  const auto length = static_cast<std::size_t>(isTransposed ? extent.height() : extent.width());
  std::vector<PastedLog::Row> cells;
  for (const FieldLine& line : lines) {
    if (line.fields.size() != length && line.fields.size() != extent.size()) continue;
    for (const std::string& field : line.fields) {
      const Point point{static_cast<int>(cells.size() % length), static_cast<int>(cells.size() / length)};
      cells.push_back(
          {course.spotAt(isTransposed ? Point{point.y, point.x} : point), numberIn(field), line.number});
    }
  }
  return cells.size() == extent.size() ? cells : std::vector<PastedLog::Row>();
}

std::optional<PastedLog> readTable(const Lines& lines, const Course& course, bool isTransposed) {
  std::vector<PastedLog::Row> cells = tableCells(lines, course, isTransposed);
  if (cells.empty()) return {};
  const auto originsWith = [&](Heading heading, double cost) {
    return std::ranges::any_of(cells, [&](const auto& cell) {
      return cell.cost == cost && course.originAt(cell.spot.place, heading) != noState;
    });
  };
  // Some tables count the first cell, and some have 0 for what was never reached.
  const bool isFromGoal = !originsWith(Heading::forwards, 0) && !originsWith(Heading::forwards, 1) &&
                          originsWith(Heading::backwards, 0);
  const Heading heading = isFromGoal ? Heading::backwards : Heading::forwards;
  const bool hasZeroForNothing = originsWith(heading, 0) || originsWith(heading, 1);
  // No way is as dear as a stand-in for infinity, such as 9999 on a small board.
  const double dearest = course.space().hasEqualCosts ? 2.0 * static_cast<double>(cells.size()) : 1e8;
  std::map<double, std::size_t> counts;
  for (const auto& cell : cells) counts[std::isnan(cell.cost) ? 0 : cell.cost]++;
  const double greatest = counts.rbegin()->first;
  const bool isStandIn = counts.size() > 1 && greatest >= 99 &&
                         greatest > 3 * std::next(counts.rbegin())->first && counts[greatest] > 1;
  std::erase_if(cells, [&](const PastedLog::Row& cell) {
    const bool isBlank =
        cell.cost == 0 && hasZeroForNothing && course.originAt(cell.spot.place, heading) == noState;
    // NOLINTNEXTLINE(readability-simplify-boolean-expr): this form also drops NaN.
    return !(cell.cost >= 0 && cell.cost < std::max(dearest, 999.0)) || isBlank ||
           (isStandIn && cell.cost == greatest);
  });
  if (cells.empty()) return {};
  std::ranges::stable_sort(cells, {}, &PastedLog::Row::cost);
  return PastedLog{Layout::table, heading, std::move(cells),
                   concat({"a table of distances from the ", isFromGoal ? "goal" : "start",
                           isTransposed ? ", a column to a line" : ""})};
}

// A list that was printed whole, as `[(0, 0), (0, 1)]`, is cut into items of `size` fields.
Lines itemsOf(const FieldLine& line, std::size_t size) {
  Lines items;
  for (std::size_t first = line.fields.size() % size; first < line.fields.size(); first += size) {
    const auto fields = std::span(line.fields).subspan(first, size);
    items.push_back({line.number, {fields.begin(), fields.end()}});
  }
  return items;
}

// Titles and totals have another number of fields than most lines do.
Lines commonestLines(Lines lines) {
  std::map<std::size_t, std::size_t> counts;
  for (const FieldLine& line : lines) ++counts[line.fields.size()];
  const auto commonest = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
  std::erase_if(lines, [&](const FieldLine& line) { return line.fields.size() != commonest->first; });
  return lines;
}

Columns columnsOf(const Lines& lines) {
  constexpr std::size_t mostColumns = 8;
  Columns columns;
  for (std::size_t column = 0; column < std::min(lines[0].fields.size(), mostColumns); ++column) {
    columns.numbers.emplace_back();
    columns.texts.emplace_back();
    for (const FieldLine& line : lines) {
      columns.numbers.back().push_back(numberIn(line.fields[column]));
      columns.texts.back().push_back(line.fields[column]);
    }
  }
  return columns;
}

// The share of the first rows that are new and one step from an earlier row, with something for a right
// start.
double fitOf(const Columns& columns, const PlaceReading& reading, Course& course, const Costs& least) {
  const auto rows = static_cast<Entry>(std::min<std::size_t>(columns.texts[0].size(), 2000));
  const Place first = reading.spotOf(0, columns, course).place;
  if (first == noPlace) return 0;
  const Heading heading = headingFrom(first, course);
  std::unordered_set<Place> open(course.originsOf(heading).begin(), course.originsOf(heading).end());
  const bool beginsRightly = open.contains(first);
  std::unordered_set<Place> seen;
  double joined = 0;
  for (Entry row = 0; row < rows; ++row) {
    const Place place = reading.spotOf(row, columns, course).place;
    // Of two readings that each have a stray row, the one that keeps to the board is likelier.
    joined -= place == noPlace ? 0.1 : 0;
    if (place == noPlace) continue;
    const bool isNew = seen.insert(place).second;
    joined += row > 0 && !open.contains(place) ? 0 : isNew ? 1 : 0.4;
    course.forEachStep(place, heading, [&](State next, Cost /*step*/) { open.insert(next); });
  }
  // A cost can pass for a coordinate, but then no other column is the cost.
  double costed = 0;
  for (std::size_t column = 0; column < columns.numbers.size(); ++column) {
    double right = 0;
    for (Entry row = 0; row < rows && !reading.uses(column); ++row) {
      const Cost cost = costIn(least, reading.spotOf(row, columns, course).place);
      right += cost != noCost && course.numberOf(cost) == columns.numbers[column][row] ? 1 : 0;
    }
    costed = std::max(costed, right);
  }
  return ((joined + costed / 5) / rows + (beginsRightly ? 0.2 : 0)) * reading.likelihood();
}

// The column that is most often the true cost. One that only counts the lines is none.
const std::vector<double>* costColumnOf(const Columns& columns, const PlaceReading& reading,
                                        const PastedLog& log, const Course& course) {
  const Costs least = course.leastCosts(course.originsOf(log.heading), log.heading);
  const std::vector<double>* best = nullptr;
  std::size_t bestMatches = 0;
  for (std::size_t column = 0; column < columns.numbers.size(); ++column) {
    const std::vector<double>& values = columns.numbers[column];
    bool counts = true;
    std::size_t matches = 0;
    for (std::size_t row = 0; row < values.size(); ++row) {
      counts &= values[row] == values[0] + static_cast<double>(row);
      const Cost cost = costIn(least, log.rows[row].spot.place);
      matches += cost != noCost && std::abs(values[row] - values[0] - course.numberOf(cost)) < 0.01 ? 1 : 0;
    }
    const bool isPlace =
        reading.uses(column) || (reading.form == PlaceReading::Form::text && reading.column == column);
    const bool grows = std::ranges::max(values) > values[0] && values[0] >= 0 && values[0] <= 9;
    if (isPlace || counts || !grows || matches <= bestMatches) continue;
    best = &values;
    bestMatches = matches;
  }
  return best;
}

std::optional<PastedLog> readList(const Lines& lines, Course& course, double& bestFit) {
  if (lines.empty()) return {};
  const Columns columns = columnsOf(lines);
  const Costs least = course.leastCosts(course.space().starts, Heading::forwards);
  std::optional<PlaceReading> best;
  for (const PlaceReading& reading : placeReadingsOf(columns, course)) {
    if (const double fit = fitOf(columns, reading, course, least); fit > bestFit) {
      best = reading;
      bestFit = fit;
    }
  }
  if (!best) return {};
  PastedLog log;
  for (Entry row = 0; row < lines.size(); ++row)
    log.rows.push_back({best->spotOf(row, columns, course), 0, lines[row].number});
  log.heading = headingFrom(log.rows[0].spot.place, course);
  if (const std::vector<double>* costs = costColumnOf(columns, *best, log, course)) {
    log.layout = Layout::costs;
    for (std::size_t row = 0; row < lines.size(); ++row) log.rows[row].cost = (*costs)[row];
    std::erase_if(log.rows, [](const PastedLog::Row& row) { return std::isnan(row.cost); });
  }
  log.reading = concat({counted(log.rows.size(), log.layout == Layout::costs ? "place" : "visit"),
                        log.layout == Layout::costs ? " with costs" : "", ", as ", best->describe(),
                        log.heading == Heading::backwards ? ", searching from the goal" : ""});
  return log;
}

}  // namespace

PastedLog readPastedLog(std::string_view text, Course& course) {
  Lines lines = fieldLinesOf(text);
  std::optional<PastedLog> table;
  if (course.extent() != nullptr) {
    table = readTable(lines, course, false);
    if (!table) table = readTable(lines, course, true);
    for (FieldLine& line : lines)
      std::erase_if(line.fields, [](const std::string& field) { return std::isnan(numberIn(field)); });
    std::erase_if(lines, [](const FieldLine& line) { return line.fields.empty(); });
  }
  std::optional<PastedLog> log;
  // A list may happen to have the board's shape, but a table makes a poor list.
  double fit = table ? 1.1 : 0.6;
  const auto longest =
      std::ranges::max_element(lines, {}, [](const FieldLine& line) { return line.fields.size(); });
  if (!table && longest != lines.end() && longest->fields.size() > lines.size()) {
    for (const std::size_t size : {2, 3, 1}) {
      if (auto list = readList(itemsOf(*longest, size), course, fit)) log = std::move(list);
    }
  }
  if (lines.size() > 1) {
    if (auto list = readList(commonestLines(std::move(lines)), course, fit)) log = std::move(list);
  }
  if (!log && table) return *table;
  if (!log) {
    fail("bad-log",
         {"this is no log of a search of this puzzle: give the places in the order of their visits, a line "
          "for each with or without its cost, or a table with a distance for each cell"});
  }
  return *log;
}

}  // namespace mazelab

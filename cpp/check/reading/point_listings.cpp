#include <algorithm>
#include <cmath>

#include "check/reading/listings.h"
#include "check/reading/tables.h"
#include "formats/text/text.h"

namespace mazelab {
namespace {

// A row with more numbers than this is no place with a few fields.
constexpr std::size_t mostFields = 12;

bool isValue(const Printed& token) { return token.isNumber() && !token.isLabel; }

int reachOf(Point leg) { return std::max(std::abs(leg.x), std::abs(leg.y)); }
Point headingOf(Point leg) { return {std::clamp(leg.x, -1, 1), std::clamp(leg.y, -1, 1)}; }

bool isStraight(Point leg) { return leg.x == 0 || leg.y == 0 || std::abs(leg.x) == std::abs(leg.y); }

std::size_t likenessOf(std::span<const Point> points) {
  std::size_t likeness = 0;
  for (std::size_t index = 1; index < points.size(); ++index) {
    const Point leg = points[index] - points[index - 1];
    if (leg != Point{} && isStraight(leg)) likeness += std::abs(leg.x) + std::abs(leg.y) == 1 ? 2 : 1;
  }
  return likeness;
}

// Turning points are joined by straight runs. A full path that skips cells has such runs too, but few, and it
// lists many cells at which it does not turn.
bool areTurningPoints(std::span<const Point> points, int longestRun) {
  std::size_t longRuns = 0;
  std::size_t leftOut = 0;
  std::size_t needless = 0;
  for (std::size_t index = 1; index < points.size(); ++index) {
    const Point leg = points[index] - points[index - 1];
    const int reach = reachOf(leg);
    if (reach == 0 || reach > longestRun || !isStraight(leg)) return false;
    if (reach > 1) ++longRuns;
    leftOut += reach - 1;
    if (index > 1 && headingOf(leg) == headingOf(points[index - 1] - points[index - 2])) ++needless;
  }
  const auto cells = static_cast<std::size_t>(longestRun) * longestRun;
  return leftOut > needless && leftOut <= cells && (needless == 0 || longRuns > 1);
}

std::vector<Point> filledIn(std::span<const Point> corners) {
  std::vector<Point> points = {corners[0]};
  for (const Point corner : corners) {
    while (points.back() != corner) points.push_back(points.back() + headingOf(corner - points.back()));
  }
  return points;
}

// A path with a bug has a jump or two, and a set or the order of visits has many.
bool areMostlyNeighbours(std::span<const Point> points) {
  std::size_t jumps = 0;
  for (std::size_t index = 1; index < points.size(); ++index) {
    if (reachOf(points[index] - points[index - 1]) != 1) ++jumps;
  }
  return jumps <= (points.size() + 5) / 8;
}

// The label of a number, such as the x of `x=3` or `"x": 3`.
std::string_view labelOf(const Printed& number, const Table& table) {
  const std::string_view before = trimmed({table.text.data(), number.text.data()}, " '\"=:");
  return before.substr(before.find_last_of(" ,;'\"([{\n") + 1);
}

class PointReader {
 public:
  PointReader(int width, int longestRun, FunctionRef<void(const PointListing&)> visit)
      : width_(width), longestRun_(longestRun), visit_(visit) {}

  void read(const Table& table) const {
    if (table.width >= 2 && table.width <= mostFields && table.height() > 1)
      readColumns(table, Trust::always);
    // All the first coordinates, and then all the second.
    if (table.height() == 2 && table.width > 2)
      offer(table, {0, table.width, 1, table.width}, Trust::ifItJoinsTheEnds);
    if (table.height() == 1 || table.width == 1) readFlat(table);
  }

 private:
  // Which cells of a table are the coordinates: those of the first point, the way to the next, and how many.
  struct Pairing {
    std::size_t first;
    std::size_t second;
    std::size_t stride;
    std::size_t count;
  };

  // Any two fields in the same brackets may be the coordinates, unless labels say which.
  void readColumns(const Table& table, Trust trust) const {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < table.width; ++column) {
      if (isListed(labelOf(table.at(0, column), table), "x,y,r,c,row,col,column")) columns.push_back(column);
    }
    if (columns.size() == 2)
      return offer(table, {columns[0], columns[1], table.width, table.height()}, trust);
    const auto areTogether = [&](std::size_t first, std::size_t second) {
      return !hasAnyOf(between(table.at(0, first).text, table.at(0, second).text), "()[]{}");
    };
    // Each number may have brackets of its own, as in np.int64(3).
    bool areAllApart = true;
    for (std::size_t column = 1; column < table.width; ++column)
      areAllApart &= !areTogether(column - 1, column);
    for (std::size_t first = 0; first < table.width; ++first) {
      for (std::size_t second = first + 1; second < table.width; ++second) {
        if (areAllApart || areTogether(first, second))
          offer(table, {first, second, table.width, table.height()}, trust);
      }
    }
  }

  // Numbers with nothing to say which belong together: pairs, pairs after their count, triples or cells.
  void readFlat(Table table) const {
    const Pieces& cells = table.cells;
    const std::size_t count = cells.size();
    bool isEven = count % 2 == 0;
    for (std::size_t index = 2; index < count; ++index)
      isEven &= gapBetween(*cells[index - 1], *cells[index]) == gapBetween(*cells[0], *cells[1]);
    if (count >= 2)
      offer(table, {count % 2, count % 2 + 1, 2, count / 2}, isEven ? Trust::always : Trust::ifLegal);
    if (count < 3) return;
    offerCells(table);
    table.width = 3;
    if (count % 3 == 0 && count > 3) readColumns(table, Trust::ifLegal);
  }

  static std::optional<int> coordinateOf(const Printed& number) {
    if (!number.figure.isWhole() || std::abs(number.figure.value) > 1e8) return {};
    return static_cast<int>(number.figure.value);
  }

  void offer(const Table& table, Pairing pairing, Trust trust) const {
    PointListing listing{{table.text, table.holder, trust, pairing.count < 3}};
    for (std::size_t index = 0; index < pairing.count; ++index) {
      const auto first = coordinateOf(*table.cells[pairing.first + index * pairing.stride]);
      const auto second = coordinateOf(*table.cells[pairing.second + index * pairing.stride]);
      if (!first || !second) return;
      listing.points.push_back({*first, *second});
    }
    listing.likeness = likenessOf(listing.points);
    if (areTurningPoints(listing.points, longestRun_)) {
      listing.corners = listing.points.size();
      listing.points = filledIn(listing.points);
      // Among more than two fields, some pair is often a line by chance.
      if (listing.isSlight || pairing.stride > 2) listing.trust = Trust::ifLegal;
    }
    if (!areMostlyNeighbours(listing.points)) listing.trust = Trust::ifLegal;
    visit_(listing);
  }

  void offerCells(const Table& table) const {
    PointListing listing{{table.text, table.holder, Trust::ifItJoinsTheEnds}};
    listing.isNumbered = true;
    for (const Printed* number : table.cells) {
      const std::optional<int> cell = coordinateOf(*number);
      if (!cell) return;
      listing.points.push_back({*cell % width_, *cell / width_});
    }
    listing.likeness = likenessOf(listing.points);
    if (areMostlyNeighbours(listing.points)) visit_(listing);
  }

  int width_;
  int longestRun_;
  FunctionRef<void(const PointListing&)> visit_;
};

}  // namespace

void forEachPointListing(const Printed& printout, int width, int longestRun,
                         FunctionRef<void(const PointListing&)> visit) {
  const PointReader reader(width, longestRun, visit);
  forEachTable(printout, isValue, [&](const Table& table) { reader.read(table); });
}

}  // namespace mazelab

#include "formats/tables/wall_list.h"

#include <utility>

#include "base/function_ref.h"
#include "formats/text/ends.h"
#include "formats/text/rooms.h"
#include "formats/text/titles.h"

namespace mazelab {
namespace {

using Fields = std::array<int, 6>;

struct Layout {
  const Line* first = nullptr;
  bool isPyamaze = false;
  // Among a line's numbers: the first of the room's pair, and its north, east, south and west sides.
  int pair = 0;
  std::array<int, 4> sides{2, 3, 4, 5};
  bool hasHeader = false;
};

Layout pyamazeLayout(const Line& line) {
  Layout layout{&line, true, 0, {4, 2, 5, 3}};
  if (line.text.starts_with("\"(") && findNumbers(line.text, {}) == 6) return layout;
  int column = 0;
  unsigned found = 0;
  for (std::string_view rest = line.text.substr(0, 100); !rest.empty(); ++column) {
    const std::string name = lowered(trimmed(takeUntil(rest, ",;\t"), " \""));
    const std::size_t side = name.size() == 1 ? std::string_view("nesw").find(name[0]) : name.npos;
    if (side != name.npos) layout.sides[side] = column;
    if (name == "cell") layout.pair = column++;
    found |= side != name.npos ? 1 << side : name == "cell" ? 16 : name.empty() ? 0 : 32;
    if (name.empty()) --column;
  }
  ++layout.first;
  layout.hasHeader = true;
  return found == 31 && column == 6 ? layout : Layout();
}

// A matrix may have six columns too, but does not count in the first two.
bool isMms(std::span<const Line> lines) {
  std::size_t counting = 0;
  Fields before{-1};
  for (const Line& line : lines.first(std::min<std::size_t>(lines.size(), 12))) {
    Fields fields{};
    if (line.text.empty()) continue;
    if (line.text.size() > 40 || hasAnyOf(line.text, "[({.-SE") || findNumbers(line.text, fields) != 6)
      return counting > 4;
    if ((fields[2] | fields[3] | fields[4] | fields[5]) > 1) return counting > 4;
    if (fields[0] == before[0] && fields[1] == before[1]) return counting > 4;
    counting += (fields[0] | fields[1]) > 1 ? 1 : 0;
    before = fields;
  }
  int first[2] = {};
  findNumbers(lines[0].text, first);
  const bool isTwoByTwo =
      lines.size() == 4 && lines[0].text.ends_with("1 1") && lines[3].text.starts_with("1 1 1 1");
  return counting > 4 || (first[0] + first[1] == 0 && (isTwoByTwo || (counting > 1 && lines.size() >= 6)));
}

Layout layoutOf(const SourceText& source) {
  if (source.options.format) return {};
  for (const Line& line : source.firstLines()) {
    if (const Layout layout = pyamazeLayout(line);
        layout.first != nullptr && layout.first <= &source.lines.back())
      return layout;
    if (line.text.size() <= 40 && findNumbers(line.text, {}) == 6) {
      return isMms(source.lines.subspan(&line - source.lines.data())) ? Layout{&line} : Layout();
    }
  }
  return {};
}

}  // namespace

bool isWallList(const SourceText& source) { return layoutOf(source).first != nullptr; }

Maze readWallList(SourceText& source) {
  const Layout layout = layoutOf(source);
  leaveOutAbove(source, layout.first[layout.hasHeader ? -1 : 0]);
  const auto forEachRoom = [&](FunctionRef<void(const Line&, Point, const Fields&)> visit) {
    for (const Line& line : std::span(layout.first, &source.lines.back() + 1)) {
      Fields fields{};
      if (trimmed(line.text, " ,;\t").empty()) continue;
      bool isRoom = findNumbers(line.text, fields) == 6 && !hasAnyOf(line.text, "-");
      for (const int side : layout.sides) isRoom = isRoom && fields[side] <= 1;
      const int* const pair = &fields[layout.pair];
      const Point room = layout.isPyamaze ? Point{pair[1] - 1, pair[0] - 1} : Point{pair[0], pair[1]};
      if (!isRoom || room.x < 0 || room.y < 0)
        fail("syntax", {"expected a room's two coordinates, and 0 or 1 for each of its four sides"},
             line.start);
      visit(line, room, fields);
    }
  };

  Point last;
  std::size_t count = 0;
  forEachRoom([&](const Line&, Point room, const Fields&) {
    last = {std::max(last.x, room.x), std::max(last.y, room.y)};
    ++count;
  });
  const Extent extent(last.x + 1, last.y + 1, layout.first->start);
  if (count < extent.size()) {
    fail("ragged",
         {"a maze of ", extent.width(), "×", extent.height(), " needs a line for each of ", extent.size(),
          " rooms, and this has ", count},
         source.lines.back().start);
  }
  Rooms rooms(extent);
  ByteGrid isListed(extent, 0);
  forEachRoom([&](const Line& line, Point room, const Fields& fields) {
    if (!layout.isPyamaze) room.y = last.y - room.y;
    if (std::exchange(isListed[room], 1) != 0) fail("syntax", {"this room is listed twice"}, line.start);
    for (Direction side = 0; side < straightDirections; ++side) {
      rooms.setSide(room, side, (fields[layout.sides[side]] == 1) != layout.isPyamaze);
    }
  });

  source.reading.format = layout.isPyamaze ? "pyamaze" : "mms";
  source.reading.assume({layout.isPyamaze ? "1 is an open side" : "1 is a wall, and y counts upward"});
  if (!layout.isPyamaze) source.reading.offer({"Read as a table of cells"}).format = TextFormat::table;
  if (!layout.isPyamaze) return rooms.finishAsMicromouse(source, false);
  if (count > 1) {
    assumeEnds(source, rooms.maze, last, {{0, 0}},
               "start at the bottom right and goal at the top left, as in pyamaze");
  }
  return rooms.finish(source);
}

}  // namespace mazelab

#include "formats/text/thin_walls.h"

#include <numeric>

#include "formats/text/rooms.h"
#include "formats/text/symbol_rows.h"

namespace mazelab {
namespace {

using Row = SymbolRows::Row;

constexpr std::size_t widestRoom = 8;

bool isPost(char drawn) { return drawn == '+' || drawn == 'o'; }

char at(Row row, std::size_t x) { return x < row.size() ? row[x] : ' '; }

// A room is two characters of one line, with its floor drawn as _.
bool isUnderscored(const SymbolRows& drawn) {
  return drawn.rows.size() > 1 && drawn.width > 2 && drawn.count('|') > 0 && hasAnyOf(drawn.rows[0], "_") &&
         trimmed(drawn.rows[0], " _.").empty();
}

// The characters from one post to the next, or 0 where the posts are not evenly spaced.
std::size_t pitchOf(const SymbolRows& drawn) {
  const Row top = drawn.rows[0];
  std::size_t pitch = 0;
  for (std::size_t x = 0; x < top.size(); ++x) pitch = isPost(top[x]) ? std::gcd(pitch, x) : pitch;
  // With a post at every room, the first line tells; box-drawing characters have none along a straight wall.
  const bool isRegular =
      pitch > 1 && pitch <= widestRoom && (top.size() - 1) / pitch + 1 == countOf(top, top[0]);
  const bool isPlain =
      drawn.rows.size() > 2 && isPost(at(drawn.rows[2], 0)) && (pitch < 5 || top.size() > pitch + 1);
  std::size_t finest = pitch;
  for (const Row row : drawn.rows) {
    for (std::size_t x = 0; x < row.size() && finest > 1; ++x) {
      if (row[x] == top[0]) finest = std::gcd(finest, x);
    }
  }
  if (finest > 1 && finest <= widestRoom / 2) return finest;
  return isRegular && isPlain ? pitch : 0;
}

class ThinWallReader {
 public:
  ThinWallReader(Source& source, Extent extent) : source_(source), drawn_(source.rows()), rooms_(extent) {}

  Maze readPosted(std::size_t pitch) {
    const Extent& extent = rooms_.maze.cells;
    for (std::size_t line = 0; line < drawn_.rows.size(); ++line) {
      const Row row = drawn_.rows[line];
      for (std::size_t x = 0; x < row.size(); ++x) {
        const bool isBetween = x % pitch == 0;
        const bool isWall = line % 2 == 0 ? (isBetween ? isAnyOf(row[x], "+o|-.") : row[x] == '-')
                                          : isBetween && row[x] == '|';
        if (row[x] == ' ' || isWall) continue;
        const Point room{std::min<int>(x / pitch, extent.width() - 1),
                         std::min<int>(line / 2, extent.height() - 1)};
        mark(room, row[x], line % 2 == 1 && !isBetween);
      }
    }
    extent.forEachPoint([&](Point room) {
      const std::size_t left = room.x * pitch;
      const Row* const lines = &drawn_.rows[2 * room.y];
      rooms_.setSide(room, 0, at(lines[0], left + pitch / 2) == '-');
      rooms_.setSide(room, 1, at(lines[1], left + pitch) == '|');
      rooms_.setSide(room, 2, at(lines[2], left + pitch / 2) == '-');
      rooms_.setSide(room, 3, at(lines[1], left) == '|');
    });
    return rooms_.finishAsMicromouse(source_, marksRooms_);
  }

  Maze readUnderscored() {
    rooms_.maze.cells.forEachPoint([&](Point room) {
      const std::size_t left = 2 * room.x;
      const Row row = drawn_.rows[room.y + 1];
      if (!isAnyOf(at(row, left + 1), " _")) mark(room, row[left + 1], true);
      rooms_.setSide(room, 0, at(drawn_.rows[room.y], left + 1) == '_');
      rooms_.setSide(room, 1, at(row, left + 2) == '|');
      rooms_.setSide(room, 2, at(row, left + 1) == '_');
      rooms_.setSide(room, 3, at(row, left) == '|');
    });
    return rooms_.finishAsMicromouse(source_, marksRooms_);
  }

 private:
  void mark(Point room, const char& drawn, bool isInside) {
    Maze& maze = rooms_.maze;
    if (isAnyOf(drawn, "SsAa")) {
      if (maze.start)
        fail("two-starts", {"a second start: the first is at ", nameOf(*maze.start)}, drawn_.placeOf(&drawn));
      maze.start = room;
    } else if (isAnyOf(drawn, "EeGgFfBb")) {
      maze.goals.push_back(room);
    } else if (isInside && isAnyOf(drawn, "#123456789")) {
      maze.cells[room] = drawn == '#' ? Maze::wall : drawn - '0';
    } else if (isAnyOf(drawn, "+|-")) {
      fail("ragged", {"this wall is out of line with the others: spaces may have been lost"},
           drawn_.placeOf(&drawn));
    } else if (!isAnyOf(drawn, ".*")) {
      const auto symbol = static_cast<Symbol>(drawn);
      fail("unknown-character",
           {"unknown character ", inQuotes(drawn_.nameOf(symbol)), ": expected a wall, S, E or G"},
           drawn_.placeOf(&drawn));
    }
    marksRooms_ = true;
  }

  Source& source_;
  const SymbolRows& drawn_;
  Rooms rooms_;
  bool marksRooms_ = false;
};

}  // namespace

bool hasThinWalls(Source& source) {
  const SymbolRows& drawn = source.rows();
  if (drawn.hasFields || drawn.count('|') + drawn.count('-') == 0 ||
      source.options.format == TextFormat::text)
    return false;
  return isUnderscored(drawn) || (drawn.count('-') > 0 && isPost(at(drawn.rows[0], 0)) &&
                                  drawn.rows.size() > 1 && pitchOf(drawn) > 0);
}

Maze readThinWalls(Source& source) {
  const SymbolRows& drawn = source.rows();
  const std::size_t lines = drawn.rows.size();
  source.reading.format = "thin-walls";
  source.reading.offer({"Count each character as a cell"}).format = TextFormat::text;
  if (isUnderscored(drawn))
    return ThinWallReader(source, Extent((drawn.width - 1) / 2, lines - 1)).readUnderscored();

  const std::size_t pitch = pitchOf(drawn);
  const std::size_t width = trimmed(drawn.rows[0]).size();
  for (const Row& row : drawn.rows) {
    const bool isPosts = (&row - drawn.rows.data()) % 2 == 0;
    const bool isLast = &row == &drawn.rows.back();
    const bool isCut =
        isPosts ? row.size() < width && (isLast || countOf(drawn.rows[0], drawn.rows[0][0]) * pitch > width)
                : isLast;
    if (!row.empty() && (isCut || row.size() > width + pitch)) {
      fail("ragged",
           {isPosts || !isLast ? "this line is not as long as the first"
                               : "the maze ends without its bottom wall"},
           drawn.placeOf(&row.back()));
    }
  }
  return ThinWallReader(source, Extent((width - 1) / pitch, (lines - 1) / 2)).readPosted(pitch);
}

std::string writeThinWalls(const Maze& maze) {
  const Extent& extent = maze.cells;
  const std::size_t pitch = 4 * extent.width() + 2;
  std::string text(pitch * (2 * extent.height() + 1), ' ');
  const auto middleOf = [&](Point room) { return &text[(2 * room.y + 1) * pitch + 4 * room.x + 2]; };
  const auto drawAcross = [](char* middle, bool hasWall) {
    std::string_view(hasWall ? "+---+" : "+   +").copy(middle - 2, 5);
  };
  extent.forEachPoint([&](Point room) {
    char* const middle = middleOf(room);
    if (room.y == 0) drawAcross(middle - pitch, true);
    drawAcross(middle + pitch, room.y + 1 == extent.height() || (maze.sides[room] & Maze::southSide) != 0);
    if (room.x == 0) middle[-2] = '|';
    if (room.x + 1 == extent.width() || (maze.sides[room] & Maze::eastSide) != 0) middle[2] = '|';
    *middle = "# 23456789"[maze.cells[room]];
  });
  for (std::size_t end = pitch - 1; end < text.size(); end += pitch) text[end] = '\n';
  // A maze with nothing in its rooms would be read back with a micromouse's ends.
  if (*middleOf({0, 0}) == ' ' && !maze.start) *middleOf({0, 0}) = '.';
  for (const Point goal : maze.goals) *middleOf(goal) = 'E';
  if (maze.start) *middleOf(*maze.start) = 'S';
  return text;
}

}  // namespace mazelab

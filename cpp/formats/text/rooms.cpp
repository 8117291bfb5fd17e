#include "formats/text/rooms.h"

#include "formats/text/ends.h"

namespace mazelab {

Rooms::Rooms(Extent extent) {
  maze.cells = ByteGrid(extent, Maze::floor);
  maze.sides = ByteGrid(extent, 0);
}

void Rooms::setSide(Point room, Direction side, bool hasWall) {
  const Point beyond = room + compass[side];
  if (!maze.cells.contains(beyond)) {
    if (!hasWall && openings_.size() <= mostOpenings) openings_.push_back(room);
  } else if (hasWall) {
    const Point first{std::min(room.x, beyond.x), std::min(room.y, beyond.y)};
    maze.sides[first] |= room.y == beyond.y ? Maze::eastSide : Maze::southSide;
  }
}

Maze Rooms::finish(ReadContext& source, bool marksRooms) {
  source.reading.assume({"walls stand between ", maze.cells.width(), "×", maze.cells.height(),
                         " rooms, and the cost counts rooms"});
  if (openings_.size() > mostOpenings) openings_.clear();
  std::erase_if(openings_, [&](Point room) {
    return maze.start == room || (!maze.goals.empty() && maze.goals[0] == room);
  });
  takeOpenings(source, maze, openings_);
  if (!maze.start && (!marksRooms || !maze.goals.empty()) && source.options.ends != "none") {
    const int width = maze.cells.width();
    const int height = maze.cells.height();
    maze.start = {0, height - 1};
    source.reading.assume(
        {"start at the bottom left", marksRooms ? "" : " and goal in the centre", ", as in micromouse"});
    source.reading.offer({"Place the ends myself"}).ends = "none";
    for (int y = (height - 1) / 2; y <= height / 2 && !marksRooms; ++y) {
      for (int x = (width - 1) / 2; x <= width / 2; ++x) {
        if (maze.start != Point{x, y}) maze.goals.push_back({x, y});
      }
    }
  }
  return std::move(maze);
}

}  // namespace mazelab

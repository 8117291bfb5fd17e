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

Maze Rooms::finish(ReadContext& context) {
  context.reading.assume({"walls stand between ", maze.cells.width(), "×", maze.cells.height(),
                          " rooms, and the cost counts rooms"});
  if (openings_.size() > mostOpenings) openings_.clear();
  std::erase_if(openings_, [&](Point room) {
    return maze.start == room || (!maze.goals.empty() && maze.goals[0] == room);
  });
  takeOpenings(context, maze, openings_);
  return std::move(maze);
}

Maze Rooms::finishAsMicromouse(ReadContext& context, bool marksRooms) {
  Maze finished = finish(context);
  const bool hasTriedOpenings = finished.goals.empty() ? openings_.size() > 1 : openings_.size() == 1;
  if (finished.start || hasTriedOpenings || (marksRooms && finished.goals.empty())) return finished;
  const int width = finished.cells.width();
  const int height = finished.cells.height();
  const Point start{0, height - 1};
  std::vector<Point> goals = finished.goals;
  for (int y = (height - 1) / 2; y <= height / 2 && !marksRooms; ++y) {
    for (int x = (width - 1) / 2; x <= width / 2; ++x) {
      if (start != Point{x, y}) goals.push_back({x, y});
    }
  }
  assumeEnds(context, finished, start, std::move(goals),
             concat({"start at the bottom left", marksRooms ? "" : " and goal in the centre",
                     ", as in micromouse"}));
  return finished;
}

}  // namespace mazelab

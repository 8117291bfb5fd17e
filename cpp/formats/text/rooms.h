#pragma once

#include "formats/reading.h"
#include "grid/marked_grid.h"

namespace mazelab {

// Gathers a maze of rooms from what a source says of each side.
class Rooms {
 public:
  explicit Rooms(Extent extent);

  // A side that faces outwards and has no wall is an opening.
  void setSide(Point room, Direction side, bool hasWall);
  // Puts the ends that are missing at the openings.
  Maze finish(ReadContext& context);
  // The same, but with no openings a micromouse runs from the bottom left to the centre. A source that
  // `marksRooms` would have marked its goal.
  Maze finishAsMicromouse(ReadContext& context, bool marksRooms);

  Maze maze;

 private:
  std::vector<Point> openings_;
};

}  // namespace mazelab

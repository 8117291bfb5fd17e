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
  // Puts ends that are missing at the openings. With none, a micromouse runs from the bottom left to the
  // centre, unless the source `marksRooms` and so would have marked its ends.
  Maze finish(ReadContext& source, bool marksRooms);

  Maze maze;

 private:
  std::vector<Point> openings_;
};

}  // namespace mazelab

#pragma once

#include <optional>

#include "formats/images/picture.h"
#include "formats/text/rooms.h"

namespace mazelab {

// The evenly spaced lines on which the walls of a framed maze lie, in the picture's pixels.
struct Lattice {
  struct Axis {
    // The middle of the first line.
    double first = 0;
    double pitch = 0;
    int rooms = 0;

    // A line is at a whole number of rooms.
    int pixelAt(double room) const { return static_cast<int>(first + room * pitch); }
    int roomAt(double pixel) const;
  };

  // Whether the rooms are clearly wider than their walls. Otherwise both are blocks.
  bool hasThinLines() const;

  Axis across;
  Axis down;
  int thickness = 0;
  Picture::Box frame;
};

// The box of the picture's long straight walls, which leaves out captions, arrows and dust.
Picture::Box frameOf(const Picture& picture, Picture::Ink wall);

std::optional<Lattice> findLattice(const Picture& picture, Picture::Ink wall);

// Nothing unless nearly every side is all wall or all open, and the rooms are empty.
std::optional<Rooms> readRooms(const Picture& picture, Picture::Ink wall, const Lattice& lattice);

}  // namespace mazelab

#pragma once

#include "grid/marked_grid.h"
#include "mazelab/request.h"

namespace mazelab {

// Whether cells of 0 are walls.
enum class Walls : std::uint8_t { none, zeros };

// Where the cell is in the puzzle's plain text, or the nearest place to it.
TextPlace placeInText(Point point, const Extent& extent);

// Refuses a point that is off the map or in a wall. `role` names it in the error.
Place cellAt(const ByteGrid& cells, Point point, std::string_view role, Walls walls);

// The ends that the request gives, or else the marked ones. Refuses a grid that has neither.
Place startOf(const MarkedGrid& grid, const Request& request, Walls walls);
std::vector<Place> goalsOf(const MarkedGrid& grid, const Request& request, Walls walls);

}  // namespace mazelab

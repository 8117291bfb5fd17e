#pragma once

#include "cases/family.h"

// The ground that grid cases are made of. Walls are '#' and floor is '.'.
namespace mazelab::cases {

Extent randomExtent(Random& random, Scale::Tier tier, const Sizes& sizes);
Point randomPoint(Random& random, Extent extent);
char randomOf(Random& random, std::string_view symbols);
inline Point lastPoint(Extent extent) { return {extent.width() - 1, extent.height() - 1}; }

Case filled(Extent extent, char symbol);
void replaceAll(Case& grid, char from, char to);
std::vector<Point> pointsWith(const Case& grid, char symbol);

// A long walk that never comes back to a cell.
std::vector<Point> windingWalk(Random& random, Extent extent);
// Corridors with no loop, grown from a cell. `way` gets their path to `goal`, if they reach it.
Case corridors(Random& random, Extent extent, Point start, Point goal = {-1, -1},
               std::vector<Point>* way = nullptr);
// Open ground, scattered walls, a slalom, or corridors with or without loops.
Case randomWalls(Random& random, Extent extent);

// Puts each symbol on a floor cell of its own, as far as there are any.
void scatter(Random& random, Case& grid, std::string_view symbols);

}  // namespace mazelab::cases

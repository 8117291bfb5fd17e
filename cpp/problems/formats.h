#pragma once

#include "problems/problem.h"

namespace mazelab {

// Drawings, in drawn_formats.cpp.
extern const InputFormat numberedStops;
extern const InputFormat keysDrawn;
extern const InputFormat digitGrid;
extern const InputFormat valley;
extern const InputFormat cornerToCorner;
extern const InputFormat labyrinth;
extern const InputFormat pacmanLayout;

// LeetCode's arguments, in leetcode_formats.cpp.
extern const InputFormat genes;
extern const InputFormat slidingBoard;
extern const InputFormat keysListed;
extern const InputFormat binaryMatrix;
extern const InputFormat matrixWithBreaks;
extern const InputFormat mazeWithEntrance;

// In falling_points.cpp.
extern const InputFormat fallingPoints;

}  // namespace mazelab

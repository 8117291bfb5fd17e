#pragma once

#include "base/function_ref.h"
#include "check/reading/printout.h"

// The ways in which a part of a printout might list a path. No rule of a puzzle is asked here.
namespace mazelab {

// What a listing must turn out to be before its author is told that it is wrong.
enum class Trust : std::uint8_t { always, ifItJoinsTheEnds, ifLegal };

struct Listing {
  std::string_view text;
  // The brackets, the line or the printout that it stands in.
  const Printed* holder = nullptr;
  Trust trust = Trust::always;
  // So short that it may be a remark, such as "from S to E", on a number.
  bool isSlight = false;
  // How much it looks like a path: 2 for each plain step, and 1 for a diagonal or a run.
  std::size_t likeness = 0;
  // Of turning points: how many were printed.
  std::size_t corners = 0;
};

struct PointListing : Listing {
  // In the order in which the two numbers were printed, whichever is the row. The runs between turning points
  // are filled in.
  std::vector<Point> points;
  // Each cell was printed as one number, counted row by row, and its point is x, y.
  bool isNumbered = false;
};

struct StepListing : Listing {
  std::vector<Direction> steps;
  std::string_view notation;
};

struct NameListing : Listing {
  std::vector<std::string> names;
};

// Pairs of numbers. `width` is that of the board, for cells that are given by one number each, and no run is
// filled in that is longer than `longestRun`.
void forEachPointListing(const Printed& printout, int width, int longestRun,
                         FunctionRef<void(const PointListing&)> visit);

// Arrows, letters and words for directions.
void forEachStepListing(const Printed& printout, FunctionRef<void(const StepListing&)> visit);

// Codes and words. `isName` tells those of the puzzle from the prose around them.
void forEachNameListing(const Printed& printout, FunctionRef<bool(std::string_view)> isName,
                        FunctionRef<void(const NameListing&)> visit);

}  // namespace mazelab

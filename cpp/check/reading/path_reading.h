#pragma once

#include "check/reading/listings.h"
#include "check/walk.h"

namespace mazelab {

// One way to read a listing as a path, and what the rules of one question say to it.
struct PathReading : Listing {
  bool isLegalToGoal() const { return ruling.fault.empty() && ruling.endsAtGoal; }
  std::string describe() const;
  // A place as the answer would write it.
  std::string nameOf(Place place) const;

  const Question* question = nullptr;
  std::string_view notation;
  bool rowFirst = false;
  // What the answer counts from, where it gives coordinates.
  int origin = 0;
  bool backward = false;
  bool lacksStart = false;
  bool isDrawn = false;

  Walk walk;
  Ruling ruling;
  // Whatever the steps between.
  bool beginsAtStart = false;
  bool endsAtGoal = false;
};

// Visits every reading of a printout that begins at the start or ends at a goal. The result says what spoilt
// a reading that nearly worked, or is empty.
std::string forEachPathReading(const Printed& printout, const Question& question,
                               FunctionRef<void(PathReading&)> visit);

}  // namespace mazelab

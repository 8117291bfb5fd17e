#pragma once

#include "check/answer_text.h"
#include "check/walk.h"

namespace mazelab {

// One way to read an answer as a path.
struct PathReading {
  Walk walk;
  std::string_view notation;
  bool rowFirst = false;
  // What the answer counts from, where it gives coordinates.
  int origin = 0;
  bool backward = false;
  bool lacksStart = false;

  std::string describe() const;
  // A place as the answer would write it.
  std::string nameOf(State state, const Puzzle& puzzle) const;
};

// Of all the readings, the one that begins at the start, ends at a goal and is legal furthest, in that order.
// Refuses an answer that has none, and shows the accepted forms.
PathReading readPath(const AnswerText& answer, const Question& question);

}  // namespace mazelab

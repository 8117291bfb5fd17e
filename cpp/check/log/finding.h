#pragma once

#include "check/log/replay.h"

namespace mazelab {

// A wrong step in the terms of its replay.
struct Finding {
  FaultKind kind;
  // The take during which it happened, from 1; 0 is before the first.
  std::uint32_t take = 0;
  std::uint32_t line = 0;
  std::optional<Spot> from;
  std::optional<Spot> to;
  // The sentence. One that begins with a space follows the name of the line.
  std::string words;
};

// Each of these gives the first mistake of its sort.
std::optional<Finding> illegalStepOf(const Replay& replay, const Report& report);
std::optional<Finding> wrongCostOf(const Replay& replay, const Report& report);
// For a search that did not find a `best` way: the step that it missed, or took out of turn.
std::optional<Finding> lapseOf(const Replay& replay, const Outcome& best, const Report& report);

}  // namespace mazelab

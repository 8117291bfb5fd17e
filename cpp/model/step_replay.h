#pragma once

#include "mazelab/searcher.h"

// One step of a search in slow motion, for code and queues that are shown beside it.
namespace mazelab {

// A state as a search holds it, with its costs as users see them.
struct Visit {
  State state = noState;
  Place place = noPlace;
  Place parent = noPlace;
  // What the state holds besides its place.
  std::string detail;
  double cost = 0;
  double parentCost = 0;
  double estimate = 0;
  double priority = 0;
  bool isBackward = false;
  // Only the rule for ties puts it behind the head of the queue.
  bool tiesWithHead = false;
};

// A look at one neighbour of the state that a step expands.
struct Look {
  // The neighbour, as it would be queued by this move.
  Visit visit;
  // The cost of the way there that the search knew before.
  std::optional<double> knownCost;
  bool wasExpanded = false;
  bool isQueued = false;
};

struct StepReplay {
  // Those that leave the queue first come first. Step 0 has nothing before it, and queues the starts.
  std::vector<Visit> before;
  std::vector<Visit> after;
  bool isGoal = false;
  std::vector<Look> looks;
  // Of the round, in a search that has bounds.
  std::optional<double> bound;
};

// The whole queue as the next expansion finds it, after this many. Empty where the search has ended.
std::vector<Visit> queueAfter(Searcher& searcher, const Request& request, std::uint64_t steps);

StepReplay replayStep(Searcher& searcher, const Request& request, std::uint64_t step);

}  // namespace mazelab

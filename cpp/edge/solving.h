#pragma once

#include "edge/value.h"
#include "mazelab/searcher.h"
#include "search/event_log.h"

// Searches and their results as the library has them.
namespace mazelab {

Value toValue(const Result& result, const Solver& solver);
Value toValue(Facets facets);
Value toValue(EventLog log);
std::vector<Puzzle::Change> toChanges(const Value& changes);

// Answers a query for each four numbers of `ends`: x and y of the start, then of the goal. Gives `costs`,
// with infinity for no way, and unless `paths` is false all their `states` in a row, with the `offsets` of
// each.
Value solveMany(Searcher& searcher, const Value& options);

}  // namespace mazelab

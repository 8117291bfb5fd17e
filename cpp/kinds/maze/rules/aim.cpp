#include "kinds/maze/rules/aim.h"

#include "model/grid_ends.h"

namespace mazelab {
namespace {

// In row order, and each once.
std::vector<Place> stopsOf(const Maze& maze, const Request& request) {
  std::vector<Place> stops;
  if (request.stops && !request.stops->empty()) {
    for (const Point stop : *request.stops) stops.push_back(cellAt(maze.cells, stop, "stop", Walls::zeros));
    std::ranges::make_heap(stops);
    std::ranges::sort_heap(stops);
    stops.erase(std::unique(stops.begin(), stops.end()), stops.end());
  } else {
    for (Place cell = 0; cell < maze.items.size(); ++cell) {
      if (maze.items[cell] == Maze::stop) stops.push_back(cell);
    }
  }
  if (stops.size() > mostStops) {
    fail("too-large", {"there are ", stops.size(), " stops, and the limit is ", mostStops,
                       ": each stop doubles the states"});
  }
  return stops;
}

}  // namespace

Aim::Aim(const Maze& maze, const Request& request)
    : start(startOf(maze, request, Walls::zeros)), stops(stopsOf(maze, request)) {
  for (Place cell = 0; cell < maze.items.size(); ++cell) {
    if (keyAt(maze, cell) != 0) targets.push_back({cell, keyAt(maze, cell), stopAt(cell)});
    allKeys |= keyAt(maze, cell);
  }
  for (const Place cell : stops) {
    if (keyAt(maze, cell) == 0) targets.push_back({cell, 0, stopAt(cell)});
    wantedStops |= stopAt(cell);
  }
  if (stops.empty() && !request.to && maze.goals.empty()) wantedKeys = allKeys;

  const bool collects = wantedKeys != 0 || wantedStops != 0;
  const bool returns = request.roundTrip.value_or(false);
  if (request.legs.value_or(1) > 1 && (collects || returns)) {
    fail("not-applicable", {"legs run between the start and a goal, so they do not combine with ",
                            returns         ? "roundTrip"
                            : stops.empty() ? "a walk for all keys"
                                            : "stops"});
  }
  if (collects && returns && request.to)
    fail("not-applicable", {"a round trip through stops ends at the start, so it takes no `to`"});
  if (!collects || request.to) ends = goalsOf(maze, request, Walls::zeros);
  if (collects && returns) ends = {start};
  if (!collects) legs = returns ? 2 : request.legs.value_or(1);
  std::ranges::make_heap(ends);
  std::ranges::sort_heap(ends);
}

}  // namespace mazelab

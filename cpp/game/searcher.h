#pragma once

#include "game/corner_search.h"
#include "game/jump_search.h"
#include "game/map.h"
#include "game/terrain_search.h"

namespace mazelab::game {

struct Request {
  Point from;
  Point to;
  int size = 1;
  // If the goal cannot be reached, goes to the place nearest to it in a straight line; of several, the one
  // that costs least.
  bool nearest = false;
  // Gives waypoints at any angle, in place of every cell. The unit can slide straight from each to the next.
  bool smooth = false;
  // Gives no points, which saves time.
  bool costOnly = false;
};

enum class Status : std::uint8_t {
  found,
  // The path ends as near to the goal as it can.
  nearest,
  noWay,
  startOffMap,
  goalOffMap,
  // The unit does not fit there.
  startBlocked,
  goalBlocked,
  // A search in slices has more to do.
  running,
};

struct Result {
  Status status = Status::noWay;
  // Infinity unless there is a path.
  double cost = noWay;
  // How many points the path has, both ends included, even if the buffer held fewer.
  std::size_t length = 0;
  Work expanded = 0;
  std::uint32_t peakFrontier = 0;
};

// Finds shortest paths on one map, and owns the memory for that. A request that has no answer gets a status;
// only a size below 1 throws.
class Searcher {
 public:
  // Borrows the map.
  explicit Searcher(const Map& map) : map_(map) {}
  Searcher(const Searcher&) = delete;

  // Fills the buffer with as much of the path as it holds, from the start.
  Result find(const Request& request, std::span<Point> buffer = {});

  // The same search in slices: `advance` gives `running` once it has spent its budget. After an edit of the
  // map it starts again, so the answer is always for the map as it is.
  void begin(const Request& request);
  Result advance(Work budget, std::span<Point> buffer = {});

  // The whole of the last path, until the next search.
  std::span<const Point> path() const { return path_.points(); }

 private:
  Job run();
  Job searchTo(Point goal);
  bool mayReach(Point goal) const;
  bool tryCorners(Point goal);
  template <class Search>
  void keepIfBetter(Search& search, double cost);

  const Map& map_;
  const Index* index_ = nullptr;
  Request request_;
  std::uint64_t version_ = 0;
  CornerSearch cornerSearch_;
  JumpSearch jumpSearch_;
  TerrainSearch terrainSearch_;
  std::vector<Point> nearest_;
  Path path_;
  Path trialPath_;
  Result result_;
  Job job_;
};

}  // namespace mazelab::game

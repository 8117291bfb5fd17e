#include "game/searcher.h"

#include "game/nearest.h"
#include "game/smoothing.h"

namespace mazelab::game {

Result Searcher::find(const Request& request, std::span<Point> buffer) {
  begin(request);
  return advance(unlimitedWork, buffer);
}

void Searcher::begin(const Request& request) {
  index_ = &map_.index(request.size);
  request_ = request;
  version_ = map_.version();
  job_ = run();
}

Result Searcher::advance(Work budget, std::span<Point> buffer) {
  if (!job_.isDone() && version_ != map_.version()) begin(request_);
  if (!job_.advance(budget)) return {.status = Status::running, .expanded = result_.expanded};
  result_.length = path().size();
  std::ranges::copy(path().first(std::min(result_.length, buffer.size())), buffer.begin());
  return result_;
}

Job Searcher::run() {
  const Layer& layer = index_->layer();
  const Point from = request_.from;
  const Point to = request_.to;
  result_ = {};
  path_.shorten(0);
  if (!layer.fits(from)) {
    result_.status = layer.extent().contains(from) ? Status::startBlocked : Status::startOffMap;
    co_return;
  }
  if (!layer.fits(to)) {
    result_.status = layer.extent().contains(to) ? Status::goalBlocked : Status::goalOffMap;
  } else if (mayReach(to)) {
    co_yield searchTo(to);
  }

  if (result_.cost != noWay) {
    result_.status = Status::found;
  } else if (request_.nearest && Box(layer.extent()).grownBy(maxStates).contains(to)) {
    co_yield findNearest(layer, from, to, nearest_);
    for (const Point place : nearest_) co_yield searchTo(place);
    result_.status = Status::nearest;
  }
  if (request_.smooth && !path().empty()) co_yield smooth(layer, path_, result_.cost);
}

// Regions spare a search that would cover all it can reach, but must be found anew after an edit. A hierarchy
// with a table says as quickly that there is no way.
bool Searcher::mayReach(Point goal) const {
  const CornerHierarchy* const prepared = index_->hierarchy();
  if (prepared != nullptr && prepared->hierarchy().hasTable()) return true;
  return index_->layer().regions().joins(request_.from, goal);
}

// Searches the hierarchy, and returns whether that settles it. The hierarchy takes every cell to cost the
// least, so its path is a shortest one if it meets no dearer cell.
bool Searcher::tryCorners(Point goal) {
  const CornerHierarchy* const prepared = index_->hierarchy();
  if (prepared == nullptr) return false;
  const Terrain& terrain = index_->layer().terrain();
  cornerSearch_.run(*prepared, request_.from, goal, !request_.costOnly || !terrain.isUniform());
  if (terrain.isUniform() || cornerSearch_.cost() == noCost) return true;
  cornerSearch_.write(trialPath_);
  return std::ranges::all_of(trialPath_.points().subspan(1), [&](Point place) {
    return terrain.costAt(terrain.extent().stateOf(place)) == terrain.cheapest();
  });
}

template <class Search>
void Searcher::keepIfBetter(Search& search, double cost) {
  result_.expanded += search.effort().expanded;
  result_.peakFrontier = std::max(result_.peakFrontier, search.effort().peakFrontier);
  if (cost >= result_.cost) return;
  result_.cost = cost;
  if (!request_.costOnly) search.write(path_);
}

Job Searcher::searchTo(Point goal) {
  const Layer& layer = index_->layer();
  const auto priced = [&](Cost steps) {
    return steps == noCost ? noWay : toNumber(steps) * layer.terrain().cheapest();
  };
  if (tryCorners(goal)) {
    keepIfBetter(cornerSearch_, priced(cornerSearch_.cost()));
  } else if (layer.terrain().isUniform()) {
    for (jumpSearch_.begin(layer, request_.from, goal); jumpSearch_.isRunning();)
      co_yield jumpSearch_.advance();
    keepIfBetter(jumpSearch_, priced(jumpSearch_.cost()));
  } else {
    terrainSearch_.begin(layer, index_->landmarks(), request_.from, goal);
    while (terrainSearch_.isRunning()) co_yield terrainSearch_.advance();
    keepIfBetter(terrainSearch_, terrainSearch_.cost());
  }
}

}  // namespace mazelab::game

#include "kinds/maze/repeated_queries.h"
#include "mazelab/game.h"

namespace mazelab {
namespace {

class GameQueries final : public RepeatedQueries {
 public:
  GameQueries(const MazePuzzle& puzzle, Moves moves)
      : puzzle_(puzzle), cells_(puzzle.grid()->cells), moves_(moves) {}

  void prepare() override {
    withMap([&] { map_->prepare(); });
  }

  bool answer(Place start, Place goal, bool wantsPath, Result& result) override {
    if (!map_ && ++queries_ <= textbookQueries) return false;
    return withMap([&] { search(start, goal, wantsPath, result); });
  }

 private:
  static constexpr int textbookQueries = 4;

  // Returns false if the memory does not suffice, as the textbook search needs less.
  bool withMap(FunctionRef<void()> action) {
    if (isTooLarge_) return false;
    try {
      if (map_) {
        takeEdits();
      } else {
        searcher_.emplace(map_.emplace(game::Terrain(cells_), moves_));
        regionsRevision_ = puzzle_.revision();
      }
      revision_ = puzzle_.revision();
      action();
    } catch (const std::bad_alloc&) {
      searcher_.reset();
      map_.reset();
      isTooLarge_ = true;
    }
    return !isTooLarge_;
  }

  void takeEdits() {
    const auto copy = [&](Point cell) {
      if (map_->costAt(cell) != cells_[cell]) map_->set(cell, cells_[cell]);
    };
    if (puzzle_.revision() > revision_ + 1) {
      cells_.forEachPoint(copy);
    } else if (puzzle_.revision() > revision_) {
      for (const MazePuzzle::Edit& edit : puzzle_.lastEdits()) copy(edit.point);
    }
  }

  // Once its searches have cost a fair part of what preparing would, a maze prepares itself by giving each
  // query a share of that work. So no query stalls, and neither few queries nor many pay much more than
  // foresight would have.
  void search(Place start, Place goal, bool wantsPath, Result& result) {
    const Work due = puzzle_.hasCosts() ? 2 * cells_.size() : 256 + cells_.size() / 64;
    if (searched_ >= due && !map_->index(1).isWanted()) map_->prepare(1, 1);
    map_->catchUp(1, game::Map::repairWork + 2 * lastSearched_);
    const bool isPrepared = map_->index(1).hierarchy() != nullptr || map_->index(1).landmarks() != nullptr;
    const bool isCutOff = revision_ == regionsRevision_ && !map_->index(1).layer().regions().joins(
                                                               cells_.pointOf(start), cells_.pointOf(goal));
    const game::Result found = isCutOff ? game::Result()
                                        : searcher_->find({.from = cells_.pointOf(start),
                                                           .to = cells_.pointOf(goal),
                                                           .costOnly = !wantsPath && !puzzle_.hasCosts()});
    lastSearched_ = 16 + found.expanded;
    searched_ += lastSearched_;

    // Field by field, which keeps the path's buffer. No other field is ever set on a maze.
    result.status = found.status == game::Status::found ? Status::found : Status::noWay;
    result.cost = result.found() && puzzle_.hasCosts() ? costOf(searcher_->path()) : found.cost;
    result.path.resize(wantsPath ? found.length : 0);
    const int width = cells_.width();
    std::ranges::transform(searcher_->path().first(result.path.size()), result.path.begin(),
                           [width](Point cell) { return cell.y * width + cell.x; });
    result.expanded = found.expanded;
    result.peakFrontier = found.peakFrontier;
    result.method = Method(isPrepared || puzzle_.hasCosts() ? Algorithm::bidirectional : Algorithm::jps);
    result.caveat.clear();
    result.isPrepared = isPrepared;
  }

  // Added up in whole numbers, so that it equals the textbook search's to the last bit.
  double costOf(std::span<const Point> path) const {
    Cost cost = 0;
    for (std::size_t index = 1; index < path.size(); ++index) {
      const Point step = path[index] - path[index - 1];
      cost += cells_[path[index]] * (step.x != 0 && step.y != 0 ? diagonalCost : stepCost);
    }
    return toNumber(cost);
  }

  const MazePuzzle& puzzle_;
  const ByteGrid& cells_;
  Moves moves_;
  std::optional<game::Map> map_;
  std::optional<game::Searcher> searcher_;
  std::uint64_t revision_ = 0;
  // Until the first edit the regions cost nothing more, and show that there is no way without any search.
  std::uint64_t regionsRevision_ = 0;
  int queries_ = 0;
  Work searched_ = 0;
  Work lastSearched_ = 0;
  bool isTooLarge_ = false;
};

}  // namespace

std::unique_ptr<RepeatedQueries> RepeatedQueries::make(const MazePuzzle& puzzle, Moves moves) {
  return std::make_unique<GameQueries>(puzzle, moves);
}

}  // namespace mazelab

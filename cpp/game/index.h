#pragma once

#include <memory>

#include "game/corner_hierarchy.h"
#include "game/landmarks.h"

namespace mazelab::game {

// Builds one kind of preparation in slices, and keeps it in step with the edits of its layer.
template <class Prepared>
class Upkeep {
 public:
  // Null unless it is built and has caught up with every edit.
  const Prepared* current() const { return isCurrent_ && prepared_->isUsable() ? prepared_.get() : nullptr; }

  void noteEdit(Point place) {
    isCurrent_ = false;
    if (prepared_ != nullptr && std::ranges::find(edits_, place) == edits_.end()) edits_.push_back(place);
    if (edits_.size() > mostEdits) drop();
  }

  bool advance(const Layer& layer, Work& budget) {
    try {
      while (!isCurrent_ && budget > 0) {
        // A repair that takes half as long as the build did is given up, as it would leave a poorer result.
        const Work allowed =
            isRepairing_ ? std::min(budget, buildWork_ / 2 + leastPatience - jobWork_) : budget;
        Work left = allowed;
        const bool isDone = job_.advance(left);
        budget -= allowed - left;
        jobWork_ += allowed - left;
        if (!isDone && budget > 0) drop();
        if (job_.isDone()) planNext(layer);
      }
    } catch (...) {
      drop();
      throw;
    }
    return isCurrent_;
  }

 private:
  // With more places than this, building anew is quicker.
  static constexpr std::size_t mostEdits = 512;
  static constexpr Work leastPatience = 20'000;

  void planNext(const Layer& layer) {
    if (!isRepairing_) buildWork_ = jobWork_;
    jobWork_ = 0;
    isRepairing_ = true;
    if (prepared_ == nullptr || prepared_->isWorn()) {
      drop();
      prepared_ = std::make_unique<Prepared>(layer);
      job_ = prepared_->build();
    } else if (!edits_.empty()) {
      job_ = prepared_->repair(std::exchange(edits_, {}));
    } else {
      isCurrent_ = true;
    }
  }

  void drop() {
    job_ = {};
    prepared_ = nullptr;
    edits_.clear();
    isRepairing_ = false;
  }

  std::unique_ptr<Prepared> prepared_;
  std::vector<Point> edits_;
  Job job_;
  Work buildWork_ = 0;
  Work jobWork_ = 0;
  // Whether the job comes after the build.
  bool isRepairing_ = false;
  bool isCurrent_ = false;
};

// All that is kept for units of one size: their layer, and whichever preparations suit the terrain.
class Index {
 public:
  Index(const Terrain& terrain, Moves moves, int size) : layer_(terrain, moves, size) {}

  const Layer& layer() const { return layer_; }
  // These are null unless they suit the terrain and are up to date.
  const CornerHierarchy* hierarchy() const { return suitsHierarchy() ? hierarchy_.current() : nullptr; }
  const Landmarks* landmarks() const { return suitsLandmarks() ? landmarks_.current() : nullptr; }

  // Whether `prepare` has ever been called.
  bool isWanted() const { return isWanted_; }
  bool prepare(Work& budget) {
    // If memory runs out, searches do without.
    isWanted_ = false;
    // Landmarks come first, as they serve every search.
    const bool isDone = (!suitsLandmarks() || landmarks_.advance(layer_, budget)) &&
                        (!suitsHierarchy() || hierarchy_.advance(layer_, budget));
    isWanted_ = true;
    return isDone;
  }

  // After an edit of the terrain's cell. A wall is dearer than any ground.
  void update(Point cell, bool isCheaper) {
    if (isCheaper) landmarks_.noteEdit(cell);
    layer_.update(cell, [&](Point place) {
      hierarchy_.noteEdit(place);
      if (isCheaper) landmarks_.noteEdit(place);
    });
  }

 private:
  bool suitsHierarchy() const { return layer_.terrain().isMostlyUniform(); }
  bool suitsLandmarks() const { return !layer_.terrain().isUniform(); }

  Layer layer_;
  Upkeep<CornerHierarchy> hierarchy_;
  Upkeep<Landmarks> landmarks_;
  bool isWanted_ = false;
};

}  // namespace mazelab::game

#pragma once

#include "search/space.h"
#include "search/summit.h"

namespace mazelab {

// A hierarchy's core, crossed by A*, with two more states for the ends. The estimate comes from landmarks:
// two vertices are at least as far apart as their distances from any third differ.
class LandmarkSummit final : public Summit, private Space {
 public:
  explicit LandmarkSummit(const Contraction& graph);

 private:
  static constexpr std::size_t landmarks = 16;

  void findCrossing(const Gates& gates, Cost bound, Outcome& crossing) override;

  State size() const override { return start_ + 2; }
  void forEachMove(State state, Visitor visit) const override;
  bool isGoal(State state) const override { return state == goal_; }
  Cost estimate(State from) const override;

  State start_;
  State goal_;
  Cost bound_ = beyondAnyPath;
  std::span<const Hop> fromStart_;
  std::vector<Hop> ofGoal_;
  std::vector<Cost> toGoal_;
  // For each vertex, its distance from each landmark.
  std::vector<std::int64_t> bearings_;
  // For each landmark, over the goal's gates: the least of distance plus cost, and the most of distance less
  // cost.
  std::array<std::int64_t, landmarks> beyond_{};
  std::array<std::int64_t, landmarks> before_{};
  Scratch scratch_;
};

}  // namespace mazelab

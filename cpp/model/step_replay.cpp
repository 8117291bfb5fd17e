#include "model/step_replay.h"

#include <algorithm>

namespace mazelab {
namespace {

// Lets a search make some steps and notes what the last one looks at. Then it skips every state, so that the
// search itself gives up its queue in order.
class Replayer final : public Observer {
 public:
  Replayer(Solver& solver, const Request& request, std::uint64_t steps, bool entersNextRound)
      : plan_(solver.plan(request)),
        tree_(solver.scratch.tree),
        stepsLeft_(steps),
        entersNextRound_(entersNextRound) {
    finish(plan_.method.begin(space(), space().starts, solver.scratch, *this));
    if (stepsLeft_ == 0) addUntaken();
  }

  void face(bool backward) override { isBackward_ = backward; }

  bool beginRound(Cost bound) override {
    if (stepsLeft_ == 0 && (!entersNextRound_ || !replay.after.empty())) return false;
    if (bound != noCost) replay.bound = space().unit.toNumber(bound);
    return true;
  }

  void reach(State state, Cost cost, Cost /*estimate*/, State parent) override {
    if (plan_.method.algorithm == Algorithm::bidirectional)
      queued_.push_back({state, cost, parent, isBackward_});
    const auto look = std::ranges::find_if(replay.looks, [&](const Look& one) {
      return !one.isQueued && one.visit.state == state && one.visit.cost == space().unit.toNumber(cost);
    });
    if (look != replay.looks.end()) look->isQueued = true;
  }

  Order expand(State state, Cost cost, State parent) override {
    if (stepsLeft_ == 0) {
      addToQueue({state, cost, parent, isBackward_});
      return Order::skip;
    }
    if (--stepsLeft_ == 0) lookRound(state, cost);
    return Order::proceed;
  }

  StepReplay replay;

 private:
  struct Entry {
    State state;
    Cost cost;
    State parent;
    bool isBackward;
  };

  const Space& space() const { return *plan_.space; }
  Cost estimateOf(State state) const { return plan_.method.usesEstimate() ? space().estimate(state) : 0; }

  Visit visitOf(const Entry& entry) const {
    const CostUnit unit = space().unit;
    const Ranking& ranking = plan_.method.ranking;
    Visit visit{.state = entry.state,
                .place = space().placeOf(entry.state),
                .detail = space().describe(entry.state),
                .cost = unit.toNumber(entry.cost),
                .estimate = unit.toNumber(estimateOf(entry.state)),
                .isBackward = entry.isBackward};
    visit.priority = (static_cast<double>(ranking.costWeight) * visit.cost +
                      static_cast<double>(ranking.estimateWeight) * visit.estimate) /
                     Ranking::whole;
    if (entry.parent != noState) {
      visit.parent = space().placeOf(entry.parent);
      visit.parentCost = unit.toNumber(tree_.costOf(entry.parent));
    }
    return visit;
  }

  // States of one rank could leave the queue in any order, were the moves tried in another.
  Cost rankOf(const Entry& entry) const {
    const Method& method = plan_.method;
    if (method.algorithm == Algorithm::bfs) return tree_.pathTo(entry.state).size();
    if (method.algorithm == Algorithm::dfs || method.algorithm == Algorithm::idastar) return entry.parent;
    return method.ranking.costWeight * entry.cost + method.ranking.estimateWeight * estimateOf(entry.state);
  }

  void addToQueue(const Entry& entry) {
    if (replay.after.empty()) headRank_ = rankOf(entry);
    const bool mayTie = replay.after.empty() || replay.after.back().tiesWithHead;
    replay.after.push_back(visitOf(entry));
    replay.after.back().tiesWithHead = mayTie && rankOf(entry) == headRank_;
  }

  // A search from both ends stops once either half is empty, with states still queued.
  void addUntaken() {
    std::ranges::stable_sort(queued_, {}, &Entry::cost);
    for (const Entry& entry : queued_) {
      if (!tree_.closed(entry.state) && tree_.costOf(entry.state) == entry.cost) addToQueue(entry);
    }
  }

  void lookRound(State here, Cost cost) {
    replay.isGoal = plan_.method.algorithm != Algorithm::bidirectional && space().isGoal(here);
    if (replay.isGoal) return;
    const auto look = [&](Move, State next, Cost step) {
      Look seen{.visit = visitOf({next, cost + step, here, isBackward_}), .wasExpanded = tree_.closed(next)};
      if (tree_.reached(next)) seen.knownCost = space().unit.toNumber(tree_.costOf(next));
      replay.looks.push_back(std::move(seen));
    };
    isBackward_ ? space().forEachMoveInto(here, look) : space().forEachMove(here, look);
  }

  Solver::Plan plan_;
  const SearchTree& tree_;
  std::uint64_t stepsLeft_;
  bool entersNextRound_;
  bool isBackward_ = false;
  Cost headRank_ = 0;
  std::vector<Entry> queued_;
};

}  // namespace

std::vector<Visit> queueAfter(Searcher& searcher, const Request& request, std::uint64_t steps) {
  return std::move(Replayer(searcher.solver(), request, steps, true).replay.after);
}

StepReplay replayStep(Searcher& searcher, const Request& request, std::uint64_t step) {
  StepReplay replay = std::move(Replayer(searcher.solver(), request, step, step == 0).replay);
  if (step > 0) replay.before = queueAfter(searcher, request, step - 1);
  if (replay.isGoal) replay.after.assign(replay.before.begin() + 1, replay.before.end());
  return replay;
}

}  // namespace mazelab

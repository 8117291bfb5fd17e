#include "search/bidirectional.h"

namespace mazelab {

Bidirectional::Bidirectional(const Space& space, const Query& query, Scratch& scratch, Observer& observer)
    : space_(space),
      tree_(space.emptyTree(scratch)),
      queue_(scratch.frontier),
      observer_(observer),
      isOfGoal_(space.mostStates) {
  queue_.clear(space.unit.one);
  observer.face(false);
  for (const State start : query.starts) reach(0, start, 0, noState);
  observer.face(true);
  for (const State goal : space.goals) reach(1, goal, 0, noState);
}

void Bidirectional::reach(int side, State state, Cost cost, State parent) {
  const int holder = tree_.reached(state) ? static_cast<int>(isOfGoal_[state]) : -1;
  if (holder == 1 - side && cost + tree_.costOf(state) < meetingCost_) {
    meetingCost_ = cost + tree_.costOf(state);
    meeting_ = state;
    beside_[side] = parent;
    beside_[holder] = tree_.parentOf(state);
  }
  if (!tree_.improves(state, cost)) return;
  if (holder >= 0) --waiting_[holder];
  ++waiting_[side];
  isOfGoal_[state] = side == 1;
  tree_.open(state, cost, parent);
  queue_.push(cost, pushed_++, state);
  observer_.reach(state, cost, 0, parent);
}

void Bidirectional::advance(std::uint64_t expansions) {
  while (expansions > 0) {
    const State here = queue_.pop();
    if (here == noState) return joinHalves();
    if (tree_.closed(here)) continue;
    const Cost cost = tree_.costOf(here);
    const bool isWalledIn = meeting_ == noState && (waiting_[0] == 0 || waiting_[1] == 0);
    if (isWalledIn || 2 * cost >= meetingCost_) return joinHalves();
    const int side = static_cast<int>(isOfGoal_[here]);
    tree_.close(here);
    outcome.peakFrontier = std::max(outcome.peakFrontier, waiting_[0] + waiting_[1]);
    --waiting_[side];
    observer_.face(side == 1);
    const Order order = observer_.expand(here, cost, tree_.parentOf(here));
    if (order == Order::skip) continue;
    if (order == Order::stop) {
      outcome.status = Status::stopped;
      return;
    }
    ++outcome.expanded;
    --expansions;
    const auto visit = [&](Move, State next, Cost step) { reach(side, next, cost + step, here); };
    side == 0 ? space_.forEachMove(here, visit) : space_.forEachMoveInto(here, visit);
  }
}

void Bidirectional::joinHalves() {
  outcome.status = meeting_ == noState ? Status::noWay : Status::found;
  if (meeting_ == noState) return;
  outcome.cost = meetingCost_;
  outcome.path = tree_.pathTo(beside_[0]);
  outcome.path.push_back(meeting_);
  for (State state = beside_[1]; state != noState; state = tree_.parentOf(state))
    outcome.path.push_back(state);
}

}  // namespace mazelab

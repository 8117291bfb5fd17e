#include "search/trace.h"

namespace mazelab {
namespace {

float toFloat(Cost cost) { return static_cast<float>(static_cast<double>(cost) / stepCost); }

}  // namespace

Value toValue(Trace trace) {
  Value revisions;
  revisions.set("until", std::move(trace.revisions.until))
      .set("parent", std::move(trace.revisions.parent))
      .set("cost", std::move(trace.revisions.cost))
      .set("earlier", std::move(trace.revisions.earlier));
  Value value;
  value.set("order", std::move(trace.order))
      .set("reachedAt", std::move(trace.reachedAt))
      .set("expandedAt", std::move(trace.expandedAt))
      .set("parent", std::move(trace.parent))
      .set("cost", std::move(trace.cost))
      .set("estimate", std::move(trace.estimate))
      .set("backward", std::move(trace.backward))
      .set("lastRevision", std::move(trace.lastRevision))
      .set("revisions", std::move(revisions))
      .set("roundStarts", std::move(trace.roundStarts))
      .set("roundBounds", std::move(trace.roundBounds));
  return value;
}

Recorder::Recorder(State size) {
  trace.reachedAt.assign(size, Trace::never);
  trace.expandedAt.assign(size, Trace::never);
  trace.parent.assign(size, noState);
  trace.cost.resize(size);
}

bool Recorder::heldByOtherHalf(State state) const {
  return !trace.backward.empty() && trace.reachedAt[state] != Trace::never &&
         (trace.backward[state] != 0) != backward_;
}

void Recorder::label(State state, Cost cost, State parent) {
  const float shownCost = toFloat(cost);
  if (trace.reachedAt[state] == Trace::never) {
    trace.reachedAt[state] = step();
  } else if (trace.cost[state] != shownCost || trace.parent[state] != parent) {
    trace.lastRevision.resize(trace.parent.size(), Trace::never);
    Trace::Revisions& revisions = trace.revisions;
    revisions.until.push_back(step());
    revisions.parent.push_back(trace.parent[state]);
    revisions.cost.push_back(trace.cost[state]);
    revisions.earlier.push_back(trace.lastRevision[state]);
    trace.lastRevision[state] = static_cast<std::uint32_t>(revisions.until.size() - 1);
  }
  trace.cost[state] = shownCost;
  trace.parent[state] = parent;
  if (!trace.backward.empty()) trace.backward[state] = static_cast<std::uint8_t>(backward_);
}

void Recorder::reach(State state, Cost cost, Cost estimate, State parent) {
  // Where two halves meet, a state shows the half that came first, until the other expands it.
  if (heldByOtherHalf(state)) return;
  label(state, cost, parent);
  if (estimate == 0) return;
  trace.estimate.resize(trace.parent.size());
  trace.estimate[state] = toFloat(estimate);
}

Verdict Recorder::expand(State state, Cost cost, State parent) {
  trace.order.push_back(state);
  if (heldByOtherHalf(state)) label(state, cost, parent);
  if (trace.expandedAt[state] == Trace::never) trace.expandedAt[state] = step();
  return Verdict::proceed;
}

void Recorder::face(bool backward) {
  backward_ = backward;
  if (backward) trace.backward.resize(trace.parent.size());
}

bool Recorder::beginRound(Cost bound) {
  trace.roundStarts.push_back(step());
  trace.roundBounds.push_back(bound == noCost ? -1 : toFloat(bound));
  return true;
}

Verdict QueuePeek::expand(State state, Cost /*cost*/, State /*parent*/) {
  if (stepsLeft_ > 0) {
    --stepsLeft_;
    return Verdict::proceed;
  }
  head.push_back(state);
  return head.size() < count_ ? Verdict::skip : Verdict::stop;
}

}  // namespace mazelab

#include "search/tree_recorder.h"

namespace mazelab {

void TreeRecorder::add(State state, std::uint32_t parent, Cost cost) {
  const CostUnit unit = space_->unit;
  // It counts as a duplicate until the search takes it up.
  nodes.push_back({state, space_->placeOf(state), space_->describe(state), parent, unit.toNumber(cost),
                   unit.toNumber(space_->estimate(state)), round_, step_, never, step_});
}

TreeRecorder::Node* TreeRecorder::liveNodeOf(State state) {
  const auto found = std::ranges::find_if(nodes, [&](const Node& node) {
    return node.state == state && node.round == round_ && node.duplicateFrom == never;
  });
  return found == nodes.end() ? nullptr : &*found;
}

void TreeRecorder::reach(State state, Cost cost, Cost /*estimate*/, State parent) {
  if (parent == noState && nodes.size() >= mostNodes_) return void(isCut = true);
  if (Node* earlier = liveNodeOf(state)) earlier->duplicateFrom = step_;
  if (parent == noState) add(state, never, cost);
  for (std::size_t index = nodes.size(); index-- > 0 && nodes[index].bornAt == step_;) {
    if (nodes[index].state != state || nodes[index].cost != space_->unit.toNumber(cost)) continue;
    nodes[index].duplicateFrom = never;
    return;
  }
}

Order TreeRecorder::expand(State state, Cost cost, State /*parent*/) {
  isCut |= nodes.size() >= mostNodes_;
  if (isCut) return Order::stop;
  Node* const node = liveNodeOf(state);
  node->expandedAt = ++step_;
  if (!backward_ && space_->isGoal(state)) return Order::proceed;
  const auto parent = static_cast<std::uint32_t>(node - nodes.data());
  const auto addChild = [&](Move, State next, Cost step) {
    if (nodes.size() < 2 * mostNodes_) return add(next, parent, cost + step);
    isCut = true;
  };
  backward_ ? space_->forEachMoveInto(state, addChild) : space_->forEachMove(state, addChild);
  return Order::proceed;
}

bool TreeRecorder::beginRound(Cost /*bound*/) {
  ++round_;
  return !isCut;
}

}  // namespace mazelab

#include "bindings/expose.h"
#include "edge/options.h"
#include "search/tree_recorder.h"

namespace mazelab {
namespace {

Value searchTree(OpenPuzzle& open, const Value& options) {
  constexpr std::size_t mostNodes = 400;
  TreeRecorder recorder(mostNodes);
  open.searcher.solve(toRequest(options), &recorder);
  Value nodes = Value::list();
  for (const TreeRecorder::Node& node : recorder.nodes) {
    Value row;
    row.set("name", open.searcher.nameOf(node.place)).set("place", node.place).set("holding", node.holding);
    row.set("parent", node.parent).set("g", node.cost).set("h", node.estimate).set("round", node.round);
    row.set("bornAt", node.bornAt)
        .set("expandedAt", node.expandedAt)
        .set("duplicateFrom", node.duplicateFrom);
    nodes.push(std::move(row));
  }
  return std::move(Value().set("nodes", std::move(nodes)).set("isCut", recorder.isCut));
}

}  // namespace

EMSCRIPTEN_BINDINGS(searchTree) { emscripten::function("searchTree", &onPuzzle<searchTree>); }

}  // namespace mazelab

#include "kinds/graph/graph.h"

#include <algorithm>

#include "base/error.h"
#include "formats/text/text.h"
#include "kinds/graph/decimal.h"

namespace mazelab {
namespace {

// Bare where nothing in it could be taken for a cost, an arrow or a comment.
std::string spellName(std::string_view name) {
  const auto isPlain = [](char byte) {
    return isLetter(byte) || isDigit(byte) || byte == '_' || byte == ' ';
  };
  const bool mayEndInCost = contains(name, " ") && std::ranges::any_of(name, isDigit);
  if (std::ranges::all_of(name, isPlain) && !mayEndInCost) return std::string(name);
  std::string quoted = "\"";
  for (const char byte : name) quoted.append(byte == '"' ? 2 : 1, byte);
  return quoted + '"';
}

std::string spellNames(const Graph& graph, std::span<const Node> nodes) {
  std::string list;
  for (const Node node : nodes) list += concat({list.empty() ? "" : ", ", spellName(graph.names[node])});
  return list;
}

// Whether the edges alone bring in every node, in the order of their numbers.
bool edgesNameAllInOrder(const Graph& graph) {
  Node next = 0;
  for (const Graph::Edge& edge : graph.edges) {
    for (const Node end : {edge.from, edge.to}) {
      if (end > next) return false;
      if (end == next) ++next;
    }
  }
  return next == graph.names.size() && next > 0;
}

std::string writeNodes(const Graph& graph) {
  std::string text;
  for (Node node = 0; 2 * std::size_t{node} < graph.positions.size(); ++node) {
    const double* position = &graph.positions[2 * std::size_t{node}];
    text += concat({"at(", spellName(graph.names[node]), ") = ", spellDecimal(position[0]), ", ",
                    spellDecimal(position[1]), "\n"});
  }
  if (!text.empty() || edgesNameAllInOrder(graph)) return text;
  std::vector<Node> all(graph.names.size());
  for (Node node = 0; node < all.size(); ++node) all[node] = node;
  return concat({"nodes(", spellNames(graph, all), ")\n"});
}

}  // namespace

std::string_view NodeNames::faultOf(std::string_view name) {
  if (trimmed(name).empty()) return "a node needs a name";
  if (name.size() > longestName) return "a node's name may take 200 bytes at most";
  if (trimmed(name) != name) return "a node's name cannot begin or end with a space";
  const bool hasControls =
      std::ranges::any_of(name, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; });
  return hasControls ? "a node's name cannot hold tabs, line breaks or other control characters" : "";
}

Node NodeNames::find(const std::string& name) const {
  const auto found = nodes_.find(name);
  return found != nodes_.end() ? found->second : noState;
}

Node NodeNames::add(const std::string& name) {
  const auto [entry, isNew] = nodes_.try_emplace(name, size());
  if (isNew && size() == mostNodes) fail("too-large", {"this graph is over the limit of 4,194,304 nodes"});
  if (isNew) names_.push_back(name);
  return entry->second;
}

std::string writeGraph(const Graph& graph) {
  std::string text = writeNodes(graph);
  for (const auto& [from, to, cost, isOneWay] : graph.edges) {
    text += concat({spellName(graph.names[from]), isOneWay ? " -> " : " -- ", spellName(graph.names[to]), " ",
                    spellDecimal(cost), "\n"});
  }
  for (Node node = 0; node < graph.h.size(); ++node)
    text += concat({"h(", spellName(graph.names[node]), ") = ", spellDecimal(graph.h[node]), "\n"});
  text += concat({"start =", graph.start != noState ? " " + spellName(graph.names[graph.start]) : "", "\n"});
  return text + concat({"goal =", graph.goals.empty() ? "" : " ", spellNames(graph, graph.goals), "\n"});
}

}  // namespace mazelab

#include "kinds/graph/reading/code_parts.h"

#include "kinds/graph/decimal.h"

namespace mazelab {
namespace {

// `self.edges` is `edges`.
std::string_view lastNameIn(std::string_view path) { return path.substr(path.rfind('.') + 1); }

// A sample of the code may end within the last item.
bool allOrCut(const Literal& list, bool (*fits)(const Literal&)) {
  return std::ranges::all_of(list.items, [&](const Literal& item) { return !item.isClosed || fits(item); });
}

bool isEdge(const Literal& value) {
  if (value.isDictionary()) return value.items.size() >= 2;
  return value.items.size() >= 2 && value.items.size() <= 3 && !value.items[0].isList &&
         !value.items[1].isList;
}

// As in ("A", "B", 5), which no row of a maze looks like.
bool isNamedEdge(const Literal& value) {
  const auto isName = [](const Literal& end) {
    return end.isQuoted && !end.text.empty() && !isAnyOf(end.text[0], "#. ");
  };
  const std::vector<Literal>& items = value.items;
  return items.size() == 3 && isName(items[0]) && isName(items[1]) && !items[2].isQuoted &&
         decimalIn(items[2].text);
}

bool isPartName(std::string_view key) {
  return isListed(key,
                  "graph,edges,links,nodes,adjacency,maze,grid,map,board,cells,walls,rows,matrix,data,tiles,"
                  "deadends,wordlist");
}

bool isNeighbourDictionary(const Literal& value) {
  const auto isNode = [](const Literal& node) { return node.isList && !isPartName(node.key); };
  if (!value.isDictionary()) return false;
  const std::span<const Literal> nodes =
      std::span(value.items)
          .first(value.items.size() - (value.isClosed || value.items.back().isList ? 0 : 1));
  if (nodes.empty() || !std::ranges::all_of(nodes, isNode)) return false;
  constexpr std::size_t enoughNodes = 5;
  if (nodes.size() >= enoughNodes || (nodes[0].isDictionary() && !isStartWord(nodes[0].key))) return true;
  const auto namesNode = [&](const Literal& neighbour) {
    const std::string_view name = !neighbour.key.empty()    ? neighbour.key
                                  : neighbour.items.empty() ? neighbour.text
                                                            : neighbour.items[0].text;
    return std::ranges::count(nodes, name, &Literal::key) > 0 ||
           (!neighbour.items.empty() && neighbour.items[0].isQuoted);
  };
  return std::ranges::any_of(nodes,
                             [&](const Literal& node) { return std::ranges::any_of(node.items, namesNode); });
}

}  // namespace

CodeParts::CodeParts(const Literal& code) {
  gather(code, 0);
  if (edgeList == nullptr) return;
  for (const Literal& edge : edgeList->items) edges.push_back(&edge);
}

void CodeParts::gather(const Literal& scope, int depth) {
  constexpr int deepestWrapping = 3;
  for (const Literal& value : scope.items) {
    const std::string callee = value.isList ? lowered(lastNameIn(value.text)) : "";
    if (callee == "digraph" || callee == "undirectedgraph") isDirected = callee == "digraph";
    if (isListed(callee, "add_edge,addedge") && value.items.size() >= 2) {
      edges.push_back(&value);
    } else if (callee.ends_with("edges_from") && !value.items.empty() && value.items[0].isList) {
      edgeList = value.items.data();
    } else if (!takeByName(value) && !takeByShape(value) && depth < deepestWrapping &&
               (value.isDictionary() || !callee.empty())) {
      gather(value, depth + 1);
    }
  }
}

bool CodeParts::takeByName(const Literal& value) {
  const std::string key = lowered(lastNameIn(value.key));
  const auto take = [&](const Literal*& part, bool fits) {
    if (fits && part == nullptr) part = &value;
    return fits;
  };
  if (key == "directed") isDirected = isListed(value.text, "true");
  const bool isEdgeList = isListed(key, "edges,links,edge_list,edgelist,times,flights,roads,connections");
  return take(edgeList, isEdgeList && value.isList && value.text.empty() && !value.isDictionary() &&
                            allOrCut(value, isEdge)) ||
         take(estimates, value.isList && (isListed(key, "h,estimates,sld") || contains(key, "heuristic") ||
                                          key.starts_with("h_"))) ||
         take(positions,
              value.isDictionary() && isListed(key, "pos,positions,locations,coords,coordinates")) ||
         take(nodes, value.isList && !value.isDictionary() && isListed(key, "nodes,vertices")) ||
         take(nodeCount, !value.isList && isListed(key, "n,v,nodes,vertices") && wholeNumber(value.text)) ||
         take(start, !value.isList && isStartWord(key)) ||
         take(goals, !value.isDictionary() && isGoalWord(key)) || take(k, !value.isList && key == "k");
}

bool CodeParts::takeByShape(const Literal& value) {
  if (neighbours != nullptr || edgeList != nullptr) return false;
  if (isNeighbourDictionary(value)) neighbours = &value;
  if (!value.items.empty() && isNamedEdge(value.items[0]) && allOrCut(value, isNamedEdge)) edgeList = &value;
  return neighbours != nullptr || edgeList != nullptr;
}

}  // namespace mazelab

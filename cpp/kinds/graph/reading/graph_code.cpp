#include "kinds/graph/decimal.h"
#include "kinds/graph/reading/code_parts.h"
#include "kinds/graph/reading/forms.h"
#include "kinds/graph/reading/two_way.h"

namespace mazelab {
namespace {

bool isNameKey(std::string_view key) {
  return isListed(key, "id,name,node,neighbor,neighbour") || isGoalWord(key);
}

// A number, or a record such as {"weight": 3}. Empty where there is none.
std::string_view costIn(const Literal& value) {
  const Literal* cost = value.isList ? value.find(isCostWord) : &value;
  return cost != nullptr ? cost->text : "";
}

class CodeReader {
 public:
  CodeReader(SourceText& source, const CodeParts& parts)
      : source_(source),
        parts_(parts),
        draft_(source, parts.neighbours != nullptr ? "dictionary" : "edge-list") {}

  Graph read() {
    if (parts_.nodes != nullptr) readNodes();
    parts_.neighbours != nullptr ? readNeighbours() : readEdges();
    if (parts_.estimates != nullptr) readEstimates();
    if (parts_.positions != nullptr) readPositions();
    readEnds();
    Graph graph = draft_.finish();
    if (parts_.neighbours != nullptr) joinOppositeEdges(graph);
    return graph;
  }

 private:
  NameAt nameIn(const Literal* value, const Literal& holder) const {
    if (value == nullptr || value->isList)
      draft_.refuse("syntax", {"expected the name of a node"},
                    (value != nullptr ? *value : holder).text.data());
    return unescaped(value->text);
  }

  void requireClosed(const Literal& list) const {
    if (!list.isClosed) draft_.refuse("syntax", {"this bracket is never closed"}, list.text.data());
  }

  void readNodes() {
    for (const Literal& node : parts_.nodes->items) {
      const NameAt name = nameIn(node.isList ? node.find(isNameKey) : &node, node);
      draft_.addNode(name);
      if (const Literal* h = node.find([](std::string_view key) { return isListed(key, "h,heuristic"); }))
        draft_.setEstimate(name, h->text);
      const Literal* x = node.find([](std::string_view key) { return key == "x"; });
      const Literal* y = node.find([](std::string_view key) { return key == "y"; });
      if (x != nullptr && y != nullptr) draft_.setPosition(name, x->text, y->text);
    }
  }

  void readNeighbours() {
    requireClosed(*parts_.neighbours);
    const bool isOneWay = source_.options.directed.value_or(parts_.isDirected.value_or(true));
    for (const Literal& node : parts_.neighbours->items) draft_.addNode(unescaped(node.key));
    for (const Literal& node : parts_.neighbours->items) {
      for (const Literal& neighbour : node.items) addNeighbour(unescaped(node.key), neighbour, isOneWay);
    }
  }

  // "B": 5, "B", ("B", 5), (5, "B"), {"B": 5} or {"to": "B", "cost": 5}.
  void addNeighbour(const NameAt& from, const Literal& entry, bool isOneWay) {
    const std::vector<Literal>& items = entry.items;
    if (!entry.key.empty()) {
      if (!isInfinity(costIn(entry))) draft_.addEdge(from, unescaped(entry.key), costIn(entry), isOneWay);
    } else if (!entry.isList) {
      draft_.addEdge(from, unescaped(entry.text), "", isOneWay);
    } else if (entry.isDictionary() && entry.find(isNameKey) != nullptr) {
      draft_.addEdge(from, nameIn(entry.find(isNameKey), entry), costIn(entry), isOneWay);
    } else if (items.size() == 2 && !entry.isDictionary() && !items[1].isList &&
               (decimalIn(items[0].text) || decimalIn(items[1].text))) {
      const std::size_t name = items[1].isQuoted && !items[0].isQuoted ? 1 : 0;
      draft_.addEdge(from, nameIn(&items[name], entry), items[1 - name].text, isOneWay);
    } else if (items.size() == 3 && !entry.isDictionary() && decimalIn(items[1].text)) {
      draft_.refuse("syntax", {"expected a neighbour and its cost, as in (\"B\", 5)"}, entry.text.data());
    } else {
      for (const Literal& inner : items) addNeighbour(from, inner, isOneWay);
    }
  }

  bool isListNamed(std::string_view names) const {
    return parts_.edgeList != nullptr && isListed(parts_.edgeList->key, names);
  }

  // LeetCode numbers its nodes from 0, but from 1 in a few problems.
  void numberNodes() {
    const auto touches = [&](std::string_view node) {
      return std::ranges::any_of(parts_.edges, [&](const Literal* edge) {
        return edge->items.size() >= 2 && (edge->items[0].text == node || edge->items[1].text == node);
      });
    };
    const bool areNumbered = parts_.edges.empty() ||
                             (!parts_.edges[0]->items.empty() && wholeNumber(parts_.edges[0]->items[0].text));
    const bool isFromOne = !touches("0") && (isListNamed("times") || touches(parts_.nodeCount->text));
    if (areNumbered) draft_.numberNodes(isFromOne ? 1 : 0, parts_.nodeCount->text);
  }

  void readEdges() {
    if (parts_.edgeList != nullptr) requireClosed(*parts_.edgeList);
    if (parts_.nodeCount != nullptr) numberNodes();
    const bool isOneWay = parts_.isDirected ? source_.options.directed.value_or(*parts_.isDirected)
                                            : draft_.assumeOneWay(isListNamed("times,flights"));
    for (const Literal* edge : parts_.edges) {
      const std::vector<Literal>& items = edge->items;
      if (edge->isDictionary()) {
        const Literal* from = edge->find([](std::string_view key) { return key == "u" || isStartWord(key); });
        const Literal* to = edge->find([](std::string_view key) { return key == "v" || isGoalWord(key); });
        draft_.addEdge(nameIn(from, *edge), nameIn(to, *edge), costIn(*edge), isOneWay);
      } else if (items.size() == 2 || items.size() == 3) {
        draft_.addEdge(nameIn(items.data(), *edge), nameIn(&items[1], *edge),
                       items.size() == 3 ? costIn(items[2]) : "", isOneWay);
      } else {
        draft_.refuse("syntax", {"expected two nodes and perhaps a cost, as in [0, 1, 5]"},
                      edge->text.data());
      }
    }
  }

  // A plain list gives the h of nodes that are numbered from 0.
  void readEstimates() {
    int index = 0;
    for (const Literal& h : parts_.estimates->items)
      draft_.setEstimate(h.key.empty() ? NameAt(concat({index++}), h.text.data()) : unescaped(h.key), h.text);
  }

  // Plots and maps count y upward.
  void readPositions() {
    for (const Literal& node : parts_.positions->items) {
      if (node.items.size() != 2)
        draft_.refuse("syntax", {"expected x and y, as in (10, 20)"}, node.text.data());
      draft_.setPosition(unescaped(node.key), node.items[0].text, node.items[1].text, true);
    }
  }

  // A bare word such as `start = node` is a variable, and names no node.
  static bool isConstant(const Literal& value) {
    return value.isQuoted || (!value.isList && wholeNumber(value.text));
  }

  void readEnds() {
    const bool startsAtK = parts_.start == nullptr && isListNamed("times");
    const Literal* start = startsAtK ? parts_.k : parts_.start;
    if (start != nullptr && isConstant(*start)) draft_.setStart(unescaped(start->text));
    if (parts_.k != nullptr && !startsAtK) source_.reading.assume({"\"k\" is no part of the puzzle"});
    if (parts_.goals == nullptr) return;
    for (const Literal& goal :
         parts_.goals->isList ? std::span<const Literal>(parts_.goals->items) : std::span(parts_.goals, 1)) {
      if (isConstant(goal)) draft_.addGoal(unescaped(goal.text));
    }
  }

  SourceText& source_;
  const CodeParts& parts_;
  GraphDraft draft_;
};

// Gives bare lists of numbers the name that tells them from a grid.
void nameBareList(Literal& code) {
  for (Literal& value : code.items) {
    if (value.key.empty() && !value.items.empty() && value.items[0].isList && !value.isDictionary())
      value.key = "edges";
  }
}

Literal codeIn(const SourceText& source, std::size_t mostBytesRead) {
  Literal code = parseLiterals(source.text.substr(0, mostBytesRead), source);
  if (source.options.kind) nameBareList(code);
  return code;
}

}  // namespace

bool isGraphCode(const SourceText& source) {
  constexpr std::size_t sampleBytes = 4096;
  if (source.options.format || !source.mayHold("[{(")) return false;
  const std::string_view sample = source.text.substr(0, sampleBytes);
  const bool mayHaveNames = hasAnyOf(sample, ":='\"") || contains(sample, "dge(") || source.options.kind;
  if (!mayHaveNames) return false;
  // A long list of nodes may come before the edges.
  const bool mayComeLater = contains(sample, "\"nodes\"") || source.options.kind;
  try {
    const Literal code = codeIn(source, mayComeLater ? source.text.size() : sampleBytes);
    return CodeParts(code).hasGraph();
  } catch (const Error&) {
    return false;
  }
}

Graph readGraphCode(SourceText& source) {
  const Literal code = codeIn(source, source.text.size());
  const CodeParts parts(code);
  if (!parts.hasGraph())
    fail("syntax", {"expected a list of neighbours for each node, or edges of two nodes and perhaps a cost"},
         source.lines[0].start);
  return CodeReader(source, parts).read();
}

}  // namespace mazelab

#include "kinds/graph/reading/draft.h"

#include <cmath>

#include "kinds/graph/decimal.h"

namespace mazelab {

GraphDraft::GraphDraft(ReadContext& context, std::string_view format, Locator placeOf)
    : context_(context),
      placeOf_(std::move(placeOf)),
      mayAssumeStart_(context.options.ends != "none" && !context.options.namesStart),
      mayAssumeGoal_(context.options.ends != "none" && !context.options.namesGoal) {
  context.reading.format = format;
}

GraphDraft::GraphDraft(SourceText& source, std::string_view format)
    : GraphDraft(source, format, [&source](const char* at) { return source.placeOf(at); }) {}

void GraphDraft::refuse(std::string_view code, std::initializer_list<Fragment> message,
                        const char* at) const {
  fail(code, message, placeOf_(at));
}

double GraphDraft::numberIn(std::string_view text, std::string_view role, bool mayBeNegative) {
  const std::optional<double> number = decimalIn(text);
  if (!number) refuse("syntax", {"expected a number for ", role, ", not ", inQuotes(text)}, text.data());
  if (*number < 0 && !mayBeNegative)
    refuse("negative-cost", {role, " cannot be negative, and this is ", inQuotes(text)}, text.data());
  if (!(std::abs(*number) <= Graph::greatestNumber))
    refuse("too-large", {role, " cannot be above 1,000,000,000,000"}, text.data());
  const double rounded = roundedToDecimals(*number);
  hasRounded_ |= rounded != *number && !mayBeNegative;
  return rounded;
}

Node GraphDraft::addNode(const NameAt& name) {
  if (hasAllNodes_) return knownNode(name, "end");
  if (const std::string_view fault = NodeNames::faultOf(name.text); !fault.empty())
    refuse("syntax", {fault}, name.at);
  return graph_.names.add(name.text);
}

void GraphDraft::numberNodes(int first, std::string_view count) {
  const int nodes = wholeNumber(count).value_or(-1);
  if (nodes < 0) refuse("syntax", {"expected the number of nodes, not ", inQuotes(count)}, count.data());
  if (nodes > static_cast<int>(NodeNames::mostNodes))
    refuse("too-large", {"this graph is over the limit of 4,194,304 nodes"}, count.data());
  for (int node = 0; node < nodes; ++node) graph_.names.add(concat({first + node}));
  hasAllNodes_ = true;
}

void GraphDraft::addEdge(const NameAt& from, const NameAt& to, std::string_view cost, bool isOneWay) {
  if (cost.empty() && edgesWithoutCost_++ == 0) firstWithoutCost_ = to.at;
  graph_.edges.push_back(
      {addNode(from), addNode(to), cost.empty() ? 1 : numberIn(cost, "a cost", false), isOneWay});
}

bool GraphDraft::assumeOneWay(bool usual) {
  if (context_.options.directed) return *context_.options.directed;
  context_.reading.assume(
      {"each edge goes ", usual ? "one way, from its first node to its second" : "both ways"});
  context_.reading.offer({usual ? "Edges go both ways" : "Edges go one way"}).directed = !usual;
  return usual;
}

void GraphDraft::setPosition(const NameAt& name, std::string_view x, std::string_view y, bool yRises) {
  const std::size_t node = addNode(name);
  isPlaced_.resize(graph_.names.size());
  graph_.positions.resize(2 * isPlaced_.size());
  isPlaced_[node] = true;
  graph_.positions[2 * node] = numberIn(x, "a position", true);
  const double down = numberIn(y, "a position", true);
  graph_.positions[2 * node + 1] = yRises ? 0 - down : down;
}

void GraphDraft::setEstimate(NameAt name, std::string_view h) {
  // Courses write infinity for a node from which no goal can be reached.
  estimates_.emplace_back(std::move(name), isInfinity(h) ? INFINITY : numberIn(h, "h", false));
}

void GraphDraft::setStart(NameAt name) {
  if (start_ && start_->text != name.text)
    refuse("many-starts", {"a graph has one start, and this is a second"}, name.at);
  start_ = std::move(name);
}

void GraphDraft::addGoal(NameAt name) { goals_.push_back(std::move(name)); }

Node GraphDraft::knownNode(const NameAt& name, std::string_view role) const {
  const Node node = graph_.names.find(name.text);
  if (node != noState) return node;
  const std::vector<std::string>& names = graph_.names.all();
  const auto alike =
      std::ranges::find(names, lowered(name.text), [](const std::string& other) { return lowered(other); });
  const std::string hint = hasAllNodes_ && !names.empty()
                               ? concat({", whose nodes run from ", names.front(), " to ", names.back()})
                           : alike != names.end() ? concat({": did you mean ", inQuotes(*alike), "?"})
                                                  : "";
  refuse("unknown-node", {"the ", role, " ", inQuotes(name.text), " is no node of this graph", hint},
         name.at);
}

void GraphDraft::finishEstimates() {
  if (estimates_.empty()) return;
  constexpr double unset = -1;
  graph_.h.assign(graph_.names.size(), unset);
  for (const auto& [name, h] : estimates_) {
    double& own = graph_.h[knownNode(name, "name")];
    if (own != unset && own != h) refuse("syntax", {inQuotes(name.text), " is given a second h"}, name.at);
    own = h;
  }
  if (std::ranges::count(graph_.h, INFINITY) == 0) return;
  double beyondAnyPath = 1;
  for (const Graph::Edge& edge : graph_.edges) beyondAnyPath += std::ceil(edge.cost);
  std::ranges::replace(graph_.h, INFINITY, std::min(beyondAnyPath, Graph::greatestNumber));
  context_.reading.assume({"an infinite h is ", beyondAnyPath, ", which is more than any path costs"});
}

void GraphDraft::assumeEnds() {
  const auto firstNamed = [&](std::initializer_list<const char*> names, Node otherwise) {
    for (const char* name : names) {
      if (const Node node = graph_.names.find(name); node != noState) return node;
    }
    return otherwise;
  };
  // An S is only one more letter where the alphabet has come as far as R, and so is a G after F.
  const bool hasS = firstNamed({"S"}, noState) != noState && firstNamed({"R"}, noState) == noState;
  if (graph_.start == noState && mayAssumeStart_) {
    graph_.start = firstNamed({"start", "Start", hasS ? "S" : "start"}, 0);
    context_.reading.assume({"the start is ", graph_.names[graph_.start]});
  }
  if (!graph_.goals.empty() || !mayAssumeGoal_) return;
  const auto zero = std::ranges::find(graph_.h, 0);
  const Node named = firstNamed({"goal", "Goal", "end", "End", hasS ? "G" : "goal"}, graph_.names.size() - 1);
  graph_.goals.push_back(std::ranges::count(graph_.h, 0) == 1 ? static_cast<Node>(zero - graph_.h.begin())
                                                              : named);
  context_.reading.assume({"the goal is ", graph_.names[graph_.goals[0]]});
}

Graph GraphDraft::finish() {
  Reading& reading = context_.reading;
  if (start_) graph_.start = knownNode(*start_, "start");
  for (const NameAt& goal : goals_) graph_.goals.push_back(knownNode(goal, "goal"));
  finishEstimates();
  if (graph_.names.size() > 0) assumeEnds();
  if (const auto unset = std::ranges::count(graph_.h, -1); unset > 0) {
    reading.assume({"h is 0 for the ", counted(static_cast<double>(unset), "node"), " without one"});
    std::ranges::replace(graph_.h, -1, 0);
  }
  if (!isPlaced_.empty() && std::ranges::count(isPlaced_, true) != std::ssize(graph_.names.all())) {
    reading.assume({"the positions are left out, as not every node has one"});
    graph_.positions.clear();
  }
  if (edgesWithoutCost_ > 0 && edgesWithoutCost_ < graph_.edges.size())
    reading.assume({"an edge without a cost, as on line ", placeOf_(firstWithoutCost_).line, ", costs 1"});
  if (hasRounded_) reading.assume({"numbers are rounded to six decimals"});
  return std::move(graph_);
}

bool isStartWord(std::string_view word) {
  return isListed(word, "start,source,src,from,origin,initial,start_node,startnode,start node,start state");
}

bool isGoalWord(std::string_view word) {
  return isListed(word,
                  "goal,goals,target,end,to,destination,dest,dst,sink,goal_node,end_node,goalnode,endnode,"
                  "goal node,goal state");
}

bool isCostWord(std::string_view word) {
  return isListed(word, "cost,weight,w,distance,dist,length,len,km,time,price,value");
}

}  // namespace mazelab

#include <utility>

#include "kinds/maze/rules/routes.h"
#include "kinds/maze/rules/shortcuts.h"
#include "search/rules.h"

namespace mazelab {
namespace {

// Rules whose moves are whole routes, each to a key or a stop that is new, or to the end. Its nodes are the
// targets, then the start, then the end.
class Tour {
 public:
  struct State {
    std::uint32_t node;
    ItemSet keys;
    ItemSet stops;
  };

  explicit Tour(const MazeRules& rules) : rules_(rules), aim_(rules.aim), count_(aim_.targets.size()) {}

  // For each target in turn, and then for the start.
  void addNode(std::span<const Routes::Route> routes) {
    std::vector<Edge>& edges = edges_.emplace_back();
    std::vector<Cost>& least = least_.emplace_back(endNode() + 1, unreachable);
    for (const Routes::Route& route : routes) {
      const auto target = std::ranges::find(aim_.targets, route.cell, &Aim::Target::cell);
      if (target != aim_.targets.end())
        edges.push_back(
            {route, static_cast<std::uint32_t>(target - aim_.targets.begin()), target->key, target->stop});
      if (!aim_.ends.empty() && aim_.endsLeg(0, route.cell)) edges.push_back({route, endNode()});
    }
    for (const Edge& edge : edges) least[edge.node] = std::min(least[edge.node], edge.route.cost);
    if (aim_.ends.empty()) least[endNode()] = 0;
  }

  std::uint32_t startNode() const { return count_; }
  std::uint32_t endNode() const { return count_ + 1; }

  // A route past a target that is new is left out: the two routes by way of that target cost the same.
  void forEachMove(State from, const auto& visit) const {
    for (const auto& [route, node, key, stop] : edges_[from.node]) {
      const bool gains =
          node == endNode() ? hasAll(from) : (key & ~from.keys) != 0 || (stop & ~from.stops) != 0;
      if (gains && ((route.needs | route.passedKeys) & ~from.keys) == 0 &&
          (route.passedStops & ~from.stops) == 0)
        visit(route.cell, State{node, from.keys | key, from.stops | stop}, route.cost);
    }
  }
  bool isGoal(State state) const { return aim_.ends.empty() ? hasAll(state) : state.node == endNode(); }
  // The cell to which the cheapest move to this node leads.
  Place cellAfter(State from, std::uint32_t node) const {
    Place found = noPlace;
    forEachMove(from, [&](Place cell, State next, Cost) {
      found = found == noPlace && next.node == node ? cell : found;
    });
    return found;
  }
  std::string whyMany() const { return rules_.whyMany(); }

  // With every door open: the way to the nearest target that is wanted, a spanning tree of all those, and the
  // least way from one of them to the end.
  Cost estimate(State from) const {
    if (from.node == endNode()) return 0;
    const std::array wanted = {aim_.wantedKeys & ~from.keys, aim_.wantedStops & ~from.stops};
    const mazelab::State number = wantedSets_.numberOf(wanted.data());
    if (number == remainders_.size()) remainders_.push_back(remainderOf(wanted[0], wanted[1]));
    const auto [targets, cost] = remainders_[number];
    Cost nearest = targets == 0 ? least_[from.node][endNode()] : unreachable;
    for (std::uint64_t left = targets; left != 0; left &= left - 1)
      nearest = std::min(nearest, least_[from.node][std::countr_zero(left)]);
    return std::min(nearest + cost, unreachable);
  }

  // Whether some target or the end is out of reach even with every door open.
  bool isHopeless(State from) const { return estimate(from) == unreachable; }

 private:
  static constexpr Cost unreachable = SearchTree::dearestPath;

  struct Edge {
    Routes::Route route;
    std::uint32_t node;
    ItemSet key = 0;
    ItemSet stop = 0;
  };
  struct Remainder {
    std::uint64_t targets;
    Cost cost;
  };

  bool hasAll(State state) const {
    return (aim_.wantedKeys & ~state.keys) == 0 && state.stops == aim_.wantedStops;
  }

  // By Prim's algorithm.
  Remainder remainderOf(ItemSet keys, ItemSet stops) const {
    std::uint64_t targets = 0;
    Cost toEnd = unreachable;
    std::array<Cost, 64> toTree{};
    for (std::uint32_t node = 0; node < count_; ++node) {
      if ((aim_.targets[node].key & keys) == 0 && (aim_.targets[node].stop & stops) == 0) continue;
      toTree[node] = targets == 0 ? 0 : unreachable;
      targets |= std::uint64_t{1} << node;
      toEnd = std::min(toEnd, least_[node][endNode()]);
    }
    Cost cost = targets == 0 ? 0 : toEnd;
    int nearest = std::countr_zero(targets);
    for (std::uint64_t outside = targets; outside != 0;) {
      const int joined = nearest;
      cost += toTree[joined];
      outside &= ~(std::uint64_t{1} << joined);
      nearest = std::countr_zero(outside);
      for (std::uint64_t left = outside; left != 0; left &= left - 1) {
        const int node = std::countr_zero(left);
        toTree[node] = std::min({toTree[node], least_[joined][node], least_[node][joined]});
        if (toTree[node] < toTree[nearest]) nearest = node;
      }
    }
    return {targets, cost};
  }

  const MazeRules& rules_;
  const Aim& aim_;
  std::uint32_t count_;
  std::vector<std::vector<Edge>> edges_;
  // From each node to each, with every door open.
  std::vector<std::vector<Cost>> least_;
  mutable Numbering wantedSets_{2, ""};
  mutable std::vector<Remainder> remainders_;
};

struct NumberedTour {
  void forEachMove(State from, const auto& visit) const {
    tour.forEachMove(states[from], [&](Move move, Tour::State next, Cost cost) {
      visit(move, states.numberOf(next), cost);
    });
  }
  bool isGoal(State state) const { return tour.isGoal(states[state]); }
  Cost estimate(State from) const { return tour.estimate(states[from]); }

  const Tour& tour;
  const StatesOf<Tour>& states;
};

}  // namespace

std::optional<Outcome> searchBetweenTargets(const MazeRules& rules, MazeRules::State start,
                                            Scratch& scratch) {
  const Aim& aim = rules.aim;
  if (aim.targets.empty() || aim.legs > 1 || rules.turning.matters() || !rules.hazards.empty() ||
      rules.mostBreaks > 0)
    return {};
  Routes routes(rules, scratch);
  Tour tour(rules);
  for (std::size_t node = 0; node <= aim.targets.size(); ++node) {
    const auto onward = routes.from(node < aim.targets.size() ? aim.targets[node].cell : start.cell);
    if (!onward) return {};
    tour.addNode(*onward);
  }
  const Tour::State first{tour.startNode(), start.keys, start.stops};
  if (tour.isHopeless(first)) return Outcome();

  const StatesOf<Tour> states(tour);
  const NumberedTour numbered{tour, states};
  const std::array starts = {states.numberOf(first)};
  const Query query{starts};
  Unwatched nobody;
  Outcome outcome = finish(GraphSearch(numbered, query, scratch.emptyTree(Numbering::mostStates, true),
                                       BestFirst(scratch, query, rules.steps.unit()), nobody));
  if (!outcome.found()) return outcome;
  const std::vector<State> visited = std::exchange(outcome.path, {start.cell});
  for (std::size_t step = 1; step < visited.size(); ++step) {
    const Tour::State from = states[visited[step - 1]];
    routes.extend(outcome.path, tour.cellAfter(from, states[visited[step]].node), from.keys);
  }
  return outcome;
}

}  // namespace mazelab

#include "kinds/graph/alphabet.h"
#include "kinds/graph/edge_rules.h"
#include "kinds/graph/estimates.h"
#include "model/solver.h"

namespace mazelab {
namespace {

class GraphSolver final : public Solver {
 public:
  explicit GraphSolver(const GraphPuzzle& posed)
      : Solver(posed),
        map_(posed),
        hasUnitCosts_(
            std::ranges::all_of(posed.graph.edges, [](const Graph::Edge& edge) { return edge.cost == 1; })) {}

  std::unique_ptr<Space> pose(const Request& request) override { return spaceFor(request, false); }

  Plan plan(const Request& request) override {
    using enum Algorithm;
    const bool feedsStack = request.algorithm == dfs || request.algorithm == idastar;
    std::unique_ptr<Space> space = spaceFor(request, feedsStack);
    const bool isGuided = usesGivenEstimates(request);
    const Algorithm fastest = isGuided && space->whyEstimateOvershoots.empty() ? astar : dijkstra;
    Plan planned = planOf(std::move(space), request, fastest);
    Ranking& ranking = planned.method.ranking;
    if (request.tieBreak == TieBreak::alphabetical) ranking.alphabet = alphabet_.data();
    if (!request.tieBreak && !(isGuided && planned.method.usesEstimate()))
      ranking.tieBreak = TieBreak::oldest;
    if (isGuided && isAdmissible_ && (ranking.reopens || request.algorithm == idastar))
      planned.space->whyEstimateOvershoots = "";
    return planned;
  }

  Place placeCount() const override { return map_.graph.names.size(); }
  std::string nameOf(Place place) const override { return map_.graph.names[place]; }
  Place placeAt(const PlaceName& name, std::string_view role) override { return map_.nodeAt(name, role); }
  Place namedStart(const Request& request) override { return map_.startOf(request); }

 private:
  bool usesGivenEstimates(const Request& request) const {
    const Heuristic heuristic = request.heuristic.value_or(Heuristic::given);
    if (heuristic != Heuristic::given && heuristic != Heuristic::none)
      fail("not-applicable", {"a graph's heuristic is given (its own h) or none"});
    return heuristic == Heuristic::given && !map_.estimates.empty();
  }

  std::unique_ptr<Space> spaceFor(const Request& request, bool feedsStack) {
    if (request.moves) fail("not-applicable", {"a graph is no grid, so it takes no moves"});
    const Node start = map_.startOf(request);
    const std::vector<Node> goals = map_.goalsOf(request);
    const bool isGuided = usesGivenEstimates(request);
    const EdgeRules rules{map_.graph,
                          request.tieBreak == TieBreak::alphabetical ? alphabeticalArcs() : map_.arcs,
                          [this]() -> const Arcs& { return backwardArcs(); },
                          isGuided ? map_.estimates : std::span<const Cost>(), feedsStack};
    auto space = spaceOfEdges(rules, map_.unit, {&start, 1}, goals);
    space->hasEqualCosts = hasUnitCosts_;
    if (isGuided) space->whyEstimateOvershoots = doubtAboutEstimates(goals);
    return space;
  }

  std::string_view doubtAboutEstimates(const std::vector<Node>& goals) {
    if (goals != judgedGoals_) {
      const EstimateFaults faults = faultsOfEstimates(map_, goals, scratch);
      isAdmissible_ = faults.isAdmissible();
      isConsistent_ = faults.isConsistent();
      judgedGoals_ = goals;
    }
    if (!isAdmissible_)
      return "h is not admissible: it is above the true cost to the goal somewhere, so a cheaper path may be "
             "missed.";
    return isConsistent_ ? ""
                         : "h is admissible but not consistent, so a cheaper path may be missed unless nodes "
                           "are reopened.";
  }

  const Arcs& alphabeticalArcs() {
    if (alphabetical_) return *alphabetical_;
    alphabet_ = alphabeticalRanks(map_.graph.names);
    alphabetical_.emplace(map_.arcs).sortBy(alphabet_);
    return *alphabetical_;
  }

  const Arcs& backwardArcs() {
    return backward_ ? *backward_ : backward_.emplace(map_.graph, map_.unit, Arcs::Way::backward);
  }

  // A search's own figure can be above its path's cost: it may have taken the dearer of two parallel edges,
  // or have found a better way to a node on the path after it had gone on from there.
  void addFigures(const Request& /*request*/, const Space& searched, Result& result) override {
    if (!result.found()) return;
    Cost cost = 0;
    for (std::size_t step = 1; step < result.path.size(); ++step)
      cost += searched.costOfMove(result.path[step - 1], result.path[step]);
    result.cost = searched.unit.toNumber(cost);
  }

  const GraphPuzzle& map_;
  bool hasUnitCosts_;
  std::optional<Arcs> backward_;
  std::optional<Arcs> alphabetical_;
  std::vector<std::uint32_t> alphabet_;
  // The verdict on h holds for these goals.
  std::vector<Node> judgedGoals_;
  bool isAdmissible_ = true;
  bool isConsistent_ = true;
};

}  // namespace

std::unique_ptr<Solver> GraphPuzzle::solver() const { return std::make_unique<GraphSolver>(*this); }

}  // namespace mazelab

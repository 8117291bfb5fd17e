#include "search/method.h"

#include <utility>

#include "search/bidirectional.h"
#include "search/graph_search.h"
#include "search/iterative_deepening.h"

namespace mazelab {

using enum Algorithm;

namespace {

// Unwatched, each start's search runs to its end at once.
class StartsInTurn final : public Search {
 public:
  StartsInTurn(const Method& method, const Space& space, std::span<const State> starts, Scratch& scratch,
               Observer* observer)
      : each_(method),
        budget_(method.budget),
        space_(space),
        left_(starts),
        scratch_(scratch),
        observer_(observer) {
    each_.takesStartsInTurn = false;
  }

  void advance(std::uint64_t expansions) override {
    while (expansions > 0 && outcome.status == Status::running) {
      if (current_ == nullptr) {
        beginNext();
        continue;
      }
      const std::uint64_t before = current_->outcome.expanded;
      if (current_->outcome.status == Status::running) current_->advance(expansions);
      expansions -= current_->outcome.expanded - before;
      if (current_->outcome.status != Status::running) keepBest(finish(std::exchange(current_, nullptr)));
    }
  }

 private:
  void beginNext() {
    if (left_.empty() || (observer_ != nullptr && !observer_->beginRound(noCost))) {
      outcome.status = outcome.cost == noCost ? Status::noWay : Status::found;
      return;
    }
    const auto start = std::exchange(left_, left_.subspan(1)).first(1);
    each_.budget = budget_ - outcome.expanded;
    if (observer_ == nullptr) return keepBest(each_.run(space_, start, scratch_));
    current_ = each_.begin(space_, start, scratch_, *observer_);
  }

  void keepBest(Outcome one) {
    outcome.expanded += one.expanded;
    outcome.peakFrontier = std::max(outcome.peakFrontier, one.peakFrontier);
    if (one.status == Status::stopped || outcome.expanded > budget_) {
      outcome = {
          .status = Status::stopped, .expanded = outcome.expanded, .peakFrontier = outcome.peakFrontier};
    } else if (one.cost < outcome.cost) {
      outcome.cost = one.cost;
      outcome.path = std::move(one.path);
    }
  }

  Method each_;
  std::uint64_t budget_;
  const Space& space_;
  std::span<const State> left_;
  Scratch& scratch_;
  Observer* observer_;
  std::unique_ptr<Search> current_;
};

}  // namespace

Method::Method(Algorithm chosen) : algorithm(chosen) {
  if (chosen == bfs || chosen == dfs || chosen == dijkstra || chosen == bidirectional) ranking = byCostAlone;
  if (chosen == weightedAstar) ranking.estimateWeight = 2 * Ranking::whole;
  if (chosen == greedy) ranking.costWeight = 0;
}

std::string Method::caveatIn(const Space& space) const {
  if (algorithm == dfs) return "Depth-first search takes the first way that it finds.";
  if (algorithm == greedy) return "Greedy search heads for the goal and ignores the cost so far.";
  if (algorithm == bfs && !space.hasEqualCosts)
    return "Breadth-first search finds the fewest steps, and here steps differ in cost.";
  if (usesEstimate() && !space.whyEstimateOvershoots.empty()) return std::string(space.whyEstimateOvershoots);
  if (ranking.estimateWeight <= Ranking::whole) return "";
  const double weight = static_cast<double>(ranking.estimateWeight) / Ranking::whole;
  return concat({"With a weight of ", weight, " the path may cost up to ", weight, " times the best."});
}

Outcome Method::run(const Space& space, std::span<const State> starts, Scratch& scratch) const {
  if (takesStartsInTurn) return finish(StartsInTurn(*this, space, starts, scratch, nullptr));
  if (algorithm == bfs) return space.breadthFirst({starts}, scratch);
  if (algorithm == idastar && space.deepens) return finish(space.deepen({starts, ranking, budget}, nullptr));
  if (algorithm != dfs && algorithm != bidirectional && algorithm != idastar)
    return space.bestFirst({starts, ranking}, scratch);
  Observer nobody;
  return finish(begin(space, starts, scratch, nobody));
}

std::unique_ptr<Search> Method::begin(const Space& space, std::span<const State> starts, Scratch& scratch,
                                      Observer& observer) const {
  const Query query{starts, ranking, budget};
  const auto graphSearch = [&]<class Queue>(Queue queue) -> std::unique_ptr<Search> {
    return std::make_unique<GraphSearch<Space, Queue, Observer>>(space, query, space.emptyTree(scratch),
                                                                 queue, observer);
  };
  observer.enter(space);
  if (takesStartsInTurn) return std::make_unique<StartsInTurn>(*this, space, starts, scratch, &observer);
  switch (algorithm) {
    case bfs:
      return graphSearch(OldestFirst(scratch));
    case dfs:
      return graphSearch(NewestFirst(scratch));
    case bidirectional:
      if (!space.hasPredecessors || space.goals.empty())
        fail("not-applicable",
             {"a search from both ends must step back from the goal, which these rules cannot"});
      return std::make_unique<Bidirectional>(space, query, scratch, observer);
    case idastar:
      if (space.deepens) return space.deepen(query, &observer);
      return std::make_unique<IterativeDeepening>(space, query, scratch, observer);
    default:
      return graphSearch(BestFirst(scratch, query, space.unit));
  }
}

Outcome finish(const std::unique_ptr<Search>& search) {
  if (search->outcome.status == Status::running) search->advance(Search::unlimited);
  return std::move(search->outcome);
}

}  // namespace mazelab

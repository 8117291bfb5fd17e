#pragma once

#include <memory>
#include <optional>
#include <string>

#include "base/function_ref.h"
#include "search/cost_unit.h"
#include "search/observer.h"
#include "search/scratch.h"

namespace mazelab {

// One part of what states hold besides their places, such as "heading": its value in each of them.
struct Facet {
  const char* name;
  std::vector<std::uint32_t> values;
};
using Facets = std::vector<Facet>;

// A search problem with its states numbered: all that an algorithm, a trace or a referee knows of a puzzle.
// `spaceOf` in search/rules.h makes one from a struct of rules.
class Space {
 public:
  using Visitor = FunctionRef<void(Move, State, Cost)>;

  virtual ~Space() = default;

  // Where states are numbered as they are found, this is the count so far.
  virtual State size() const = 0;
  virtual void forEachMove(State from, Visitor visit) const = 0;
  virtual bool isGoal(State state) const = 0;
  virtual Cost estimate(State /*from*/) const { return 0; }
  // Visits the state that each move into this one comes from. Only where `hasPredecessors`.
  virtual void forEachMoveInto(State /*to*/, Visitor /*visit*/) const {}

  virtual Place placeOf(State state) const { return state; }
  // Turns a path's states into every place that it passes.
  virtual void toPlaces(std::vector<State>& path) const;
  virtual std::string nameOfMove(State /*from*/, Move /*move*/) const { return ""; }
  // What a state holds besides its place, such as "keys a, b".
  virtual std::string describe(State /*state*/) const { return ""; }
  // Appends this state's value to each facet, and starts the facets if there are none yet.
  virtual void addFacetsOf(State /*state*/, Facets& /*facets*/) const {}
  // The rule that forbids every move from this state to that place.
  virtual std::string whyNot(State /*from*/, Place /*to*/) const { return "no single move leads there"; }
  // Ends the sentence "The path ends at (3, 4), …" about a state that is no goal.
  virtual std::string whyUnfinished(State /*state*/) const { return "which is not the goal"; }

  // Unwatched searches, which rules may have compiled for themselves.
  virtual Outcome breadthFirst(const Query& query, Scratch& scratch) const;
  virtual Outcome bestFirst(const Query& query, Scratch& scratch) const;
  // Sweeps the space with `scratch.flood`, where the rules allow that.
  virtual std::optional<Outcome> flood(const Query& /*query*/, Scratch& /*scratch*/) const { return {}; }
  // Only where `deepens`: IDA* that remembers nothing but its path. `observer` may be null.
  virtual std::unique_ptr<Search> deepen(const Query& /*query*/, Observer* /*observer*/) const {
    return nullptr;
  }
  // A best path by whatever way these rules have that is faster than a search state by state.
  virtual std::optional<Outcome> shortcut(State /*start*/, Scratch& /*scratch*/) const { return {}; }

  // The cheapest move from one state to another, or noCost.
  Cost costOfMove(State from, State to) const;
  SearchTree& emptyTree(Scratch& scratch) const { return scratch.emptyTree(mostStates, isSparse); }

  std::vector<State> starts;
  // Ascending. Empty where only `isGoal` can tell.
  std::vector<State> goals;
  CostUnit unit;
  // All state numbers are below this.
  State mostStates = 0;
  // A search is likely to touch few of the states, and takes memory only for those.
  bool isSparse = false;
  bool statesArePlaces = true;
  bool hasPredecessors = false;
  bool hasEqualCosts = true;
  // There may be more states than memory holds, so the space has an IDA* of its own.
  bool deepens = false;
  // Why the estimate may be too high; empty where it never is.
  std::string_view whyEstimateOvershoots;
};

}  // namespace mazelab

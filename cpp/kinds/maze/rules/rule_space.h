#pragma once

#include "kinds/maze/rules/maze_rules.h"
#include "search/rules.h"

namespace mazelab {

// The space of a maze whose states are more than its cells.
class RuleSpace final : public Space {
 public:
  explicit RuleSpace(MazeRules mazeRules);

  MazeRules::State stateAt(State number) const { return states_[number]; }

  State size() const override { return states_.numbering.size(); }
  void forEachMove(State from, Visitor visit) const override;
  bool isGoal(State state) const override { return rules.isGoal(stateAt(state)); }
  Cost estimate(State from) const override { return rules.estimate(stateAt(from)); }
  Place placeOf(State state) const override { return stateAt(state).cell; }
  std::string nameOfMove(State from, Move move) const override {
    return std::string(MazeRules::nameOfMove(stateAt(from), move));
  }
  std::string describe(State state) const override { return rules.describe(stateAt(state)); }
  void addFacetsOf(State state, Facets& facets) const override;
  std::string whyNot(State from, Place to) const override { return rules.whyNot(stateAt(from), to); }
  std::string whyUnfinished(State state) const override { return rules.whyUnfinished(stateAt(state)); }
  std::optional<Outcome> shortcut(State start, Scratch& scratch) const override;

  const MazeRules rules;

 private:
  StatesOf<MazeRules> states_;
};

}  // namespace mazelab

#pragma once

#include <cstring>
#include <memory>

#include "search/goals.h"
#include "search/graph_search.h"
#include "search/numbering.h"
#include "search/space.h"

// Rules are a plain struct that says what moves there are from a state:
//
//   void forEachMove(State, auto visit) const;    calls visit(Move, State, Cost)
//
// Either its states are dense numbers that are their own places, and it has `State size()`; or it declares a
// struct `State` with no padding, has `Place placeOf(State)`, and its states are numbered as they are found.
// The rest is optional, and stands for the function of that name in Space:
//
//   isGoal(State)            without it, the goals are those listed
//   estimate(State)          or for dense states `distance(State, State)`, which is taken to the nearest goal
//   forEachMoveInto, toPlaces, nameOfMove, describe, whyNot
//   whyMany()                what multiplies the states, for the error at their limit
//   flood(query, goal, Flood&)    an unwatched breadth-first search to one goal, or to none
//   isCompiled               best-first search is compiled for these very rules, at some kilobytes
namespace mazelab {

template <class Rules>
concept DenseRules = requires(const Rules& rules) {
  { rules.size() } -> std::same_as<State>;
};

template <class Rules>
struct StatesOf {
  using Type = typename Rules::State;
  static_assert(std::has_unique_object_representations_v<Type>, "padding would tell equal states apart");
  static constexpr std::size_t words = (sizeof(Type) + 3) / 4;

  explicit StatesOf(const Rules& rules) : numbering(words, whyMany(rules)) {}

  static std::string whyMany(const Rules& rules) {
    if constexpr (requires { rules.whyMany(); }) return rules.whyMany();
    return "";
  }
  State numberOf(const Type& state) const {
    std::array<std::uint32_t, words> packed{};
    std::memcpy(packed.data(), &state, sizeof state);
    return numbering.numberOf(packed.data());
  }
  Type operator[](State number) const {
    Type state;
    std::memcpy(static_cast<void*>(&state), numbering[number], sizeof state);
    return state;
  }

  mutable Numbering numbering;
};

template <DenseRules Rules>
struct StatesOf<Rules> {
  using Type = State;
  explicit StatesOf(const Rules& /*rules*/) {}
  static State numberOf(State state) { return state; }
  State operator[](State number) const { return number; }
};

template <class Rules>
class SpaceOf final : public Space {
 public:
  using Own = typename StatesOf<Rules>::Type;

  SpaceOf(Rules rules, std::span<const Own> ownStarts, std::span<const Own> ownGoals)
      : rules_(std::move(rules)), states_(rules_) {
    for (const Own& start : ownStarts) starts.push_back(states_.numberOf(start));
    for (const Own& goal : ownGoals) goals.push_back(states_.numberOf(goal));
    // A heap sort: std::sort would add several kilobytes to the module.
    std::ranges::make_heap(goals);
    std::ranges::sort_heap(goals);
    statesArePlaces = DenseRules<Rules>;
    isSparse = !DenseRules<Rules>;
    mostStates = DenseRules<Rules> ? size() : Numbering::mostStates;
    hasPredecessors = requires(Own state) { rules_.forEachMoveInto(state, [](Move, Own, Cost) {}); };
  }

  State size() const override {
    if constexpr (DenseRules<Rules>) {
      return rules_.size();
    } else {
      return states_.numbering.size();
    }
  }
  // The compiled search calls this form, and so has no call through a pointer.
  void forEachMove(State from, const auto& visit) const {
    rules_.forEachMove(states_[from], numbered(visit));
  }
  void forEachMove(State from, Visitor visit) const override {
    rules_.forEachMove(states_[from], numbered(visit));
  }
  void forEachMoveInto(State to, Visitor visit) const override {
    if constexpr (requires { rules_.forEachMoveInto(states_[to], numbered(visit)); })
      rules_.forEachMoveInto(states_[to], numbered(visit));
  }
  bool isGoal(State state) const override {
    if constexpr (requires { rules_.isGoal(states_[state]); }) return rules_.isGoal(states_[state]);
    return Goals(goals).contains(state);
  }
  Cost estimate(State from) const override {
    if constexpr (requires { rules_.estimate(states_[from]); }) return rules_.estimate(states_[from]);
    if constexpr (requires { rules_.distance(from, from); })
      return Goals(goals).distanceToNearest(rules_, from);
    return 0;
  }

  Place placeOf(State state) const override {
    if constexpr (!DenseRules<Rules>) return rules_.placeOf(states_[state]);
    return state;
  }
  void toPlaces(std::vector<State>& path) const override {
    Space::toPlaces(path);
    if constexpr (requires { rules_.toPlaces(path); }) rules_.toPlaces(path);
  }
  std::string nameOfMove(State from, Move move) const override {
    if constexpr (requires { rules_.nameOfMove(states_[from], move); })
      return std::string(rules_.nameOfMove(states_[from], move));
    return "";
  }
  std::string describe(State state) const override {
    if constexpr (requires { rules_.describe(states_[state]); }) return rules_.describe(states_[state]);
    return "";
  }
  std::string whyNot(State from, Place to) const override {
    if constexpr (requires { rules_.whyNot(states_[from], to); }) return rules_.whyNot(states_[from], to);
    return Space::whyNot(from, to);
  }

  Outcome bestFirst(const Query& query, Scratch& scratch) const override {
    if constexpr (requires { Rules::isCompiled; }) {
      Unwatched nobody;
      return finish(GraphSearch(*this, query, emptyTree(scratch), BestFirst(scratch, query, unit), nobody));
    }
    return Space::bestFirst(query, scratch);
  }
  std::optional<Outcome> flood(const Query& query, Scratch& scratch) const override {
    if constexpr (requires { rules_.flood(query, noState, scratch.flood); }) {
      if (query.isExhaustive || goals.size() == 1)
        return rules_.flood(query, query.isExhaustive ? noState : goals[0], scratch.floodFor(size()));
    }
    return {};
  }

 private:
  auto numbered(const auto& visit) const {
    return [this, &visit](Move move, const Own& state, Cost cost) {
      visit(move, states_.numberOf(state), cost);
    };
  }

  Rules rules_;
  StatesOf<Rules> states_;
};

template <class Rules>
std::unique_ptr<Space> spaceOf(Rules rules, std::span<const typename StatesOf<Rules>::Type> starts,
                               std::span<const typename StatesOf<Rules>::Type> goals = {}) {
  return std::make_unique<SpaceOf<Rules>>(std::move(rules), starts, goals);
}

}  // namespace mazelab

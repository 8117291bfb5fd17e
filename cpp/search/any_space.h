#pragma once

#include "base/function_ref.h"
#include "search/best_first.h"

namespace mazelab {

// A Space behind virtual calls. Watching, checking and the rarer algorithms are compiled once, over this,
// which keeps the module small.
class AnySpace {
 public:
  using Visitor = FunctionRef<void(State, Cost)>;

  virtual ~AnySpace() = default;
  virtual State size() const = 0;
  virtual void forEachSuccessor(State state, Visitor visit) const = 0;
  virtual void forEachPredecessor(State state, Visitor visit) const = 0;
  virtual Cost estimate(State from, State to) const = 0;

  virtual Outcome unwatchedBreadthFirst(const Query& query, Scratch& scratch) const;
  virtual Outcome unwatchedBestFirst(const Query& query, Scratch& scratch) const;

 protected:
  // Adds up the cost of a flood's path.
  Outcome priced(Outcome outcome) const;
};

template <Space S>
class Erased : public AnySpace {
 public:
  explicit Erased(S space) : space_(std::move(space)) {}

  State size() const override { return space_.size(); }
  void forEachSuccessor(State state, Visitor visit) const override { space_.forEachSuccessor(state, visit); }
  void forEachPredecessor(State state, Visitor visit) const override {
    space_.forEachPredecessor(state, visit);
  }
  Cost estimate(State from, State to) const override { return space_.estimate(from, to); }

 protected:
  S space_;
};

// Also has the two hot loops compiled for this very space.
template <Space S>
class Compiled final : public Erased<S> {
 public:
  using Erased<S>::Erased;

  Outcome unwatchedBreadthFirst(const Query& query, Scratch& scratch) const override {
    // A copy, which the compiler knows that no store changes.
    const S space = this->space_;
    return this->priced(scratch.floodFor(space.size()).run(space, query));
  }
  Outcome unwatchedBestFirst(const Query& query, Scratch& scratch) const override {
    Unwatched nobody;
    return bestFirst(this->space_, query, scratch, nobody);
  }
};

}  // namespace mazelab

#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/value.h"
#include "grid/moves.h"
#include "search/method.h"

namespace mazelab {

// One question put to a puzzle: the moves that its options allow, and the ends. The space borrows from the
// puzzle, and holds until the puzzle's next route.
struct Route {
  std::unique_ptr<AnySpace> space;
  std::vector<State> sources;
  // Ascending.
  std::vector<State> goals;
  Algorithm fastest = Algorithm::bfs;
  bool equalCosts = true;
  bool estimateMayOvershoot = false;
};

struct Solution {
  Outcome outcome;
  Method method;
  // Why a cheaper path may exist; empty where none can.
  std::string caveat;
  // What this kind of puzzle adds to a result.
  Value extras;
};

// What every kind of puzzle offers. Options are plain data: each kind reads those that it knows.
class Puzzle {
 public:
  virtual ~Puzzle() = default;

  virtual std::string_view kind() const = 0;
  // The puzzle as plain data, from which its kind can build it again.
  virtual Value board() const = 0;
  virtual State size() const = 0;
  // Set where the states are the cells of a grid.
  virtual const Extent* extent() const { return nullptr; }
  // A state as users write it: "(3, 4)", a code, a word.
  virtual std::string nameOf(State state) const = 0;
  // The state at `[x, y]`, or of a code or a word. `role` names it in the error.
  virtual State stateAt(const Value& place, std::string_view role) const = 0;

  virtual Route route(const Value& options) = 0;
  virtual Solution solve(const Value& options, Observer* observer);

  // Does at once whatever would make many queries under these options faster.
  virtual void prepare(const Value& /*options*/) {}
  // What `solve` would find, where the puzzle is prepared and the ends are sound; else null. It holds until
  // the next query.
  virtual const Outcome* preparedWay(Point /*from*/, Point /*to*/, Moves /*moves*/, bool /*withPath*/) {
    return nullptr;
  }
  // Gives cells new values, from a list of `[x, y, value]`: all of them, or none if one is refused.
  virtual void edit(const Value& changes);

  Scratch& scratch() { return scratch_; }

 protected:
  Solution search(const Route& route, const Value& options, Observer* observer);

 private:
  Scratch scratch_;
};

// Whether options that name no algorithm have settings that only A* takes.
bool asksForGuidance(const Value& options);

// Why this method may miss the best path on this route, or nothing.
std::string caveatOf(const Method& method, const Route& route);

// The library's result.
Value toValue(Solution solution, const Puzzle& puzzle);

}  // namespace mazelab

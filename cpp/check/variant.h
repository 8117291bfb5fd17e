#pragma once

#include "check/question.h"

namespace mazelab {

struct Misreading;

// The puzzle as a mistaken program sees it. It starts as the true one, and a misreading bends it.
class Variant final : public AnySpace {
 public:
  Variant(const Question& asked, const Misreading& misreading, int chosenForm);

  State size() const override { return copies * question.puzzle.size(); }
  void forEachSuccessor(State state, Visitor visit) const override;
  // Only searches that run forward are tried.
  void forEachPredecessor(State /*state*/, Visitor /*visit*/) const override {}
  Cost estimate(State from, State to) const override { return question.route.space->estimate(from, to); }

  const Question& question;
  // Which of the misreading's forms this is, from 0.
  int form;
  std::vector<State> sources;
  // Ascending.
  std::vector<State> goals;
  // With more than one copy of the puzzle, a state stands for its remainder by the size of one.
  State copies = 1;
  Algorithm algorithm;
  TieBreak tieBreak = TieBreak::nearestGoal;
  // A state keeps the first way by which it was queued, as in most programs that people write.
  bool marksWhenQueued = false;
  bool countsPlaces = false;
  int surplus = 0;
  // False where the mistake cannot be made on this question.
  bool applies = true;

 private:
  const Misreading& misreading_;
};

// The true moves, in one of `orders` orders.
inline constexpr int orders = 24;
void reorderedSteps(const Variant& variant, State from, AnySpace::Visitor visit);

struct HillRules {
  int startHeight = 0;
  int goalHeight = 25;
  int greatestClimb = 1;
  int greatestFall = 99;
  int directions = straightDirections;
  bool wraps = false;
};
// The forms of wrapping. A negative index leads into a copy of the board, to the left of it or above it,
// where the goal is known by its letter or only by its true coordinates. Or there is one board, which wraps
// at the left and the top, or at every edge.
enum WrapForm : std::uint8_t { goalByLetter, goalByCoordinates, twoEdges, everyEdge, wrapForms };
void hillSteps(const Variant& variant, State from, AnySpace::Visitor visit, HillRules rules);

struct MazeRules {
  // How many of the two cells beside a diagonal must be open: 3 allows no diagonal.
  int openSides;
  Cost diagonal = diagonalCost;
  bool hasCosts = true;
};
int openSidesUnder(Moves moves);
void mazeSteps(const Variant& variant, State from, AnySpace::Visitor visit, MazeRules rules);

struct LockRules {
  // 1 or -1 for the only way in which the wheels turn.
  int onlyWay = 0;
  bool wraps = true;
  bool hasDeadEnds = true;
};
void lockTurns(const Variant& variant, State from, AnySpace::Visitor visit, LockRules rules);

}  // namespace mazelab

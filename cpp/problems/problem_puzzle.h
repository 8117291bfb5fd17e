#pragma once

#include "problems/problem.h"

namespace mazelab {

// A puzzle of any kind, as the input of a problem. The problem's rules are the defaults of each request, and
// each result has its answer.
class ProblemPuzzle final : public Puzzle {
 public:
  // Refuses a puzzle of another kind than the problem's.
  ProblemPuzzle(const Problem& asked, Input input);
  // From a board, which `fill` fills in.
  static std::unique_ptr<Puzzle> build(const Problem& problem, const Kind& kind, FieldVisitor fill);

  const Kind& kind() const override { return plain_->kind(); }
  const MarkedGrid* grid() const override { return plain_->grid(); }
  const Problem* problem() const override { return &problem_; }
  // In the problem's own format, where that can show it.
  std::string text() const override;
  void describe(FieldVisitor visit) const override;
  bool lacksWordList() const override { return plain_->lacksWordList(); }
  std::unique_ptr<Solver> solver() const override;
  Rulebook rulebook() const override;
  void edit(std::span<const Change> changes) override;

  const Puzzle& plain() const { return *plain_; }
  const Extras& extras() const { return extras_; }
  // Counts the edits.
  std::uint64_t revision() const { return revision_; }

  // The request with its part, and with that part's rules where it has none of its own. Refuses a part that
  // the problem lacks.
  Request completed(Request request) const;
  const Problem::Part& partOf(const Request& request) const;
  // The puzzle on which a part is played, or null where that is this one.
  std::unique_ptr<ProblemPuzzle> derivedFor(int part) const;

 private:
  bool readsBack(std::string_view written) const;

  const Problem& problem_;
  std::unique_ptr<Puzzle> plain_;
  Extras extras_;
  std::uint64_t revision_ = 0;
};

// Null unless it has a problem.
inline const ProblemPuzzle* asProblem(const Puzzle& puzzle) {
  return puzzle.problem() != nullptr ? static_cast<const ProblemPuzzle*>(&puzzle) : nullptr;
}

}  // namespace mazelab

#pragma once

#include "cases/likeness.h"
#include "formats/read_options.h"
#include "mazelab/request.h"

namespace mazelab::cases {

struct TestCase {
  // What a program is given, and the same in the form that the engine opens.
  std::string input;
  std::string puzzle;
  // Its cells, or the items of its list.
  int size = 0;
  // A sound program may take long over it.
  bool isLarge = false;
};

// The puzzles that a program is tested on. Each keeps its problem's guarantees.
class Suite {
 public:
  static constexpr int length = 180;

  struct Smaller {
    TestCase testCase;
    int edit = 0;
  };

  // `reading` names the problem or the kind, and `rules` what else is asked.
  Suite(ReadOptions reading, Request rules, const std::optional<Sample>& sample);

  // False where the sample is in a form that cannot be written.
  bool hasCases() const { return likeness_.restyle != nullptr; }
  std::span<const std::string> assumed() const { return likeness_.assumed; }

  // Cases come in rounds from tiny to full size, so that a slow program meets every size too.
  std::optional<TestCase> caseAt(std::uint32_t seed, int index) const;
  // The sample, if it keeps the guarantees and so can be shrunk.
  std::optional<TestCase> sampleCase() const;
  // The first sound result of editing a case's puzzle, among the edits from `firstEdit` on.
  std::optional<Smaller> smaller(std::string_view puzzle, int firstEdit) const;

 private:
  const Family& family() const { return likeness_.family; }
  bool isSound(const Case& made) const;
  TestCase written(const Case& made) const;
  std::vector<std::string_view> blindSpotsOf(const Case& made) const;
  const Case& mostTelling(std::span<const Case> candidates) const;

  ReadOptions reading_;
  Request rules_;
  Likeness likeness_;
};

}  // namespace mazelab::cases

#include "check/check.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "check/play.h"
#include "check/rulebook.h"
#include "mazelab/load.h"
#include "search/rules.h"

namespace mazelab {
namespace {

// Each kind under each of its rules.
std::vector<Request> requestsFor(std::string_view kind) {
  if (kind == "maze") return {{}, {.moves = Moves::eight}, {.moves = Moves::eightCut}};
  if (kind == "hill") return {{.part = 1}, {.part = 2}};
  if (kind == "ladder") return {{}, {.count = Count::words}};
  return {Request()};
}

const std::vector<std::string> samples = {
    "S..#.\n.#3..\n...#E", "Sabcdefghijklm\naEyxwvutsrqpon", R"(deadends = ["01"], target = "12")",
    R"(beginWord = "hit", endWord = "cog", wordList = ["hot","hog","dog","cog","cot","cat","hat"])"};

TEST(Check, EveryCauseComesWithAPuzzleThatExposesIt) {
  int causes = 0;
  for (const std::string& text : samples) {
    const auto puzzle = loadPuzzle(text).puzzle;
    const auto solver = puzzle->solver();
    for (const Request& request : requestsFor(puzzle->kind().name)) {
      for (int number = -1; number < 32; ++number) {
        const CheckResult result = checkAnswer(*solver, std::to_string(number), request);
        std::vector<Cause> named = result.blindSpots.value_or(result.causes);
        named.insert(named.end(), result.possibleCauses.begin(), result.possibleCauses.end());
        for (const Cause& cause : named) {
          EXPECT_TRUE(cause.test) << cause.id << " for " << number << " on " << text;
          ++causes;
        }
      }
    }
  }
  EXPECT_GT(causes, 40);
}

// A kind with nothing but its moves: from a, go on by one letter or two, to e.
class Hops final : public Puzzle {
  struct Rules {
    static State size() { return 5; }
    static void forEachMove(State from, const auto& visit) {
      for (State next = from + 1; next <= from + 2 && next < size(); ++next)
        visit(next - from, next, stepCost);
    }
  };
  struct HopsSolver final : Solver {
    using Solver::Solver;
    std::unique_ptr<Space> pose(const Request&) override {
      return spaceOf(Rules(), std::array{0U}, std::array{4U});
    }
    Place placeCount() const override { return Rules::size(); }
    std::string nameOf(Place place) const override { return {static_cast<char>('a' + place)}; }
    Place placeAt(const PlaceName& name, std::string_view role) override {
      const Place place = textIn(name, role).at(0) - 'a';
      if (place >= placeCount()) fail("off-map", {"no such letter"});
      return place;
    }
    Place namedStart(const Request&) override { return 0; }
  };

 public:
  const Kind& kind() const override {
    static const Kind hops{.name = "hops"};
    return hops;
  }
  std::string text() const override { return "hops"; }
  void describe(FieldVisitor) const override {}
  std::unique_ptr<Solver> solver() const override { return std::make_unique<HopsSolver>(*this); }
  Rulebook rulebook() const override { return {}; }
};

TEST(Check, AKindNeedsNoMoreThanItsMoves) {
  const Hops puzzle;
  const auto solver = puzzle.solver();
  EXPECT_TRUE(checkAnswer(*solver, "a c e").isRight());
  EXPECT_EQ(checkAnswer(*solver, "a d e").path->fault->reason, "no single move leads there");
  EXPECT_EQ(referee(*solver, {}, {}, true).hint, 2U);
}

RC_GTEST_PROP(Check, AnyTextIsJudgedOrRefused, ()) {
  const std::vector<std::string> pieces = {"0",  "1",    "2",  "12", "-",   ",",   ".",   "e",     " ",
                                           "\n", "(",    "S",  "E",  "v",   ">",   "*",   "#",     ":",
                                           "→",  "\xE2", "//", "00", "hit", "hot", "cog", "part 2"};
  for (const std::string& text : samples) {
    std::string answer;
    for (const auto& piece : *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces))) {
      answer += piece;
    }
    try {
      RC_ASSERT(!checkAnswer(*loadPuzzle(text).puzzle->solver(), answer).explanation.empty());
    } catch (const Error& error) {
      RC_ASSERT(error.code == "bad-answer");
    }
  }
}

}  // namespace
}  // namespace mazelab

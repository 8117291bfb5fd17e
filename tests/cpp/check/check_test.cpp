#include "check/check.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "check/play.h"
#include "kinds/kinds.h"

namespace mazelab {
namespace {

// Each kind under each of its rules.
std::vector<Value> optionsFor(std::string_view kind) {
  if (kind == "maze") return {Value(), Value().set("moves", "8"), Value().set("moves", "8-cut")};
  if (kind == "hill") return {Value().set("part", 1), Value().set("part", 2)};
  if (kind == "ladder") return {Value(), Value().set("count", "words")};
  return {Value()};
}

const std::vector<std::string> samples = {
    "S..#.\n.#3..\n...#E", "Sabcdefghijklm\naEyxwvutsrqpon", R"(deadends = ["01"], target = "12")",
    R"(beginWord = "hit", endWord = "cog", wordList = ["hot","hog","dog","cog","cot","cat","hat"])"};

TEST(Check, EveryCauseComesWithAPuzzleThatExposesIt) {
  int causes = 0;
  for (const std::string& text : samples) {
    const Opened opened = openPuzzle(text);
    for (const Value& options : optionsFor(opened.puzzle->kind())) {
      for (int number = -1; number < 32; ++number) {
        const CheckResult result = checkAnswer(*opened.puzzle, std::to_string(number), options);
        for (const Cause& cause : result.blindSpots.value_or(result.causes)) {
          EXPECT_TRUE(cause.test) << cause.id << " for " << number << " on " << text;
          ++causes;
        }
      }
    }
  }
  EXPECT_GT(causes, 40);
}

// A lock under a name that no rulebook has.
class UnknownKind final : public Puzzle {
 public:
  std::string_view kind() const override { return "unknown"; }
  Value board() const override { return lock_->board(); }
  State size() const override { return lock_->size(); }
  std::string nameOf(State state) const override { return lock_->nameOf(state); }
  State stateAt(const Value& place, std::string_view role) const override {
    return lock_->stateAt(place, role);
  }
  Route route(const Value& options) override { return lock_->route(options); }

 private:
  std::unique_ptr<Puzzle> lock_ = openPuzzle(R"(deadends = ["01"], target = "11")").puzzle;
};

TEST(Check, AKindNeedsNoRulebook) {
  UnknownKind puzzle;
  EXPECT_TRUE(checkAnswer(puzzle, "00 10 11", {}).isRight());
  EXPECT_EQ(checkAnswer(puzzle, "00 11", {}).path->fault->reason, "no single move leads there");
  EXPECT_EQ(checkAnswer(puzzle, "3", {}).causes.at(0).id, "cells-counted");
  EXPECT_EQ(referee(puzzle, Value().set("hint", true)).hint, 10U);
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
      RC_ASSERT(!checkAnswer(*openPuzzle(text).puzzle, answer).explanation.empty());
    } catch (const Error& error) {
      RC_ASSERT(error.code == "bad-answer");
    }
  }
}

}  // namespace
}  // namespace mazelab

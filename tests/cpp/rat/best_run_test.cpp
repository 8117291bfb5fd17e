#include "kinds/rat/best_run.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <map>

#include "rat/mazes.h"

namespace mazelab::rat {
namespace {

// Tries every action in every position through the referee alone, knowing nothing of routes.
Points bruteForce(const RatMaze& maze, const Rules& rules) {
  struct Branch {
    Game game;
    unsigned taken;
  };
  std::map<std::tuple<int, int, bool, bool, unsigned>, Points> bestSum;
  std::vector<Branch> layer = {{Game(maze, rules), 0}};
  Points best = 0;
  while (!layer.empty()) {
    std::vector<Branch> next;
    for (const Branch& branch : layer) {
      for (int action = 0; action < 9 && !branch.game.over(); ++action) {
        auto [game, taken] = branch;
        const bool onCheese = game.observation().here == Cell::cheese;
        game.act(static_cast<Action>(action));
        if (onCheese && game.position() == branch.game.position() &&
            game.observation().here != Cell::cheese) {
          taken |= 1U << maze.cells.stateOf(game.position());
        }
        Points sum = 0;
        for (int item = 0; item < Ledger::itemCount; ++item) sum += game.ledger().points(item);
        const auto [entry, fresh] = bestSum.insert(
            {{game.position().x, game.position().y, game.carrying(), game.exited(), taken}, sum});
        if (!fresh && entry->second >= sum) continue;
        entry->second = sum;
        best = std::max(best, game.score());
        next.push_back({game, taken});
      }
    }
    layer = std::move(next);
  }
  return best;
}

RC_GTEST_PROP(BestRun, AgreesWithBruteForce, (std::uint64_t seed)) {
  Random random(seed);
  const RatMaze maze = scattered(random, 4, 3);
  const Rules rules = oddRules(random);
  const BestRun best = bestRun(maze, rules);
  RC_ASSERT(best.exact());
  RC_ASSERT(best.score == bruteForce(maze, rules));
  RC_ASSERT(replay(maze, rules, best.actions).score() == best.score);
}

RC_GTEST_PROP(BestRun, LiesBetweenTheGoodRunAndTheBound, (std::uint64_t seed)) {
  Random random(seed);
  for (int round = 0; round < 5; ++round) {
    const RatMaze maze = scattered(random, 9, 7);
    const Rules rules = random.chance(0.3) ? Rules() : oddRules(random);
    const Points exact = bestRun(maze, rules).score;
    const BestRun rough = bestRun(maze, rules, 0);
    RC_ASSERT(rough.score <= exact);
    RC_ASSERT(exact <= rough.upperBound);
  }
}

std::string bestLetters(const std::string& row, const Rules& rules) {
  return lettersOf(bestRun(drawn({row}), rules).actions);
}

TEST(BestRun, EatsOrLeavesWhereThatPays) {
  EXPECT_EQ(bestLetters("SCCE", unlimited), "EgEEdWgEdx");
  EXPECT_EQ(bestLetters("SCCE", {.dropPoints = 1004, .limit = noLimit}), "EeEgEdx");
  EXPECT_EQ(bestLetters("SE.C", {.eatPoints = 5, .dropPoints = 10, .limit = noLimit}), "Ex");
  EXPECT_EQ(bestLetters("SC#E", unlimited), "Ee");
}

TEST(BestRun, KeepsWithinTheLimit) {
  EXPECT_EQ(bestLetters("SCCE", {.limit = 8}), "EeEgEdx");
  EXPECT_EQ(bestLetters("SCCE", {.limit = 4}), "Ee");
  EXPECT_EQ(bestLetters("SCCE", {}), "");
}

TEST(BestRun, ComesCloseToItsBoundWithHundredsOfPieces) {
  std::vector<std::string> rows(30, "C..C..C..C..C..C..C..C..C..C..");
  rows.front()[1] = 'S';
  rows.back()[16] = 'E';
  const RatMaze maze = drawn(rows);
  EXPECT_TRUE(bestRun(maze, unlimited).exact());
  const BestRun limited = bestRun(maze, Rules());
  EXPECT_TRUE(replay(maze, Rules(), limited.actions).exited());
  EXPECT_GT(limited.score, 0.95 * limited.upperBound);
}

TEST(BestRun, LabelsARunBeyondSixteenPieces) {
  const RatMaze maze = drawn({"S" + std::string(20, 'C') + std::string(300, '.') + "E"});
  const BestRun best = bestRun(maze, unlimited);
  EXPECT_EQ(best.score, 5000 + 2500 + 19 * 1000 - 321 * 3 - 23);
  EXPECT_GE(best.upperBound, best.score);
  EXPECT_FALSE(bestRun(drawn({std::string(20, 'C') + std::string(300, '.') + "SE"}), unlimited).exact());
}

}  // namespace
}  // namespace mazelab::rat

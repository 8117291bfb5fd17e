#include "kinds/rat/bots.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "kinds/rat/best_run.h"
#include "rat/mazes.h"

namespace mazelab::rat {
namespace {

using testing::StartsWith;

std::string lettersBy(std::string_view bot, const std::vector<std::string>& rows,
                      std::optional<Switches> switches = {}, const Rules& rules = unlimited) {
  return lettersOf(played(drawn(rows), rules, bot, switches).actions());
}

RC_GTEST_PROP(Bots, EndAndNeverBeatTheBestScore, (std::uint64_t seed)) {
  Random random(seed);
  const RatMaze maze = scattered(random, 12, 6);
  const Rules rules = random.chance(0.5) ? Rules() : oddRules(random);
  const Points best = bestRun(maze, rules).score;
  for (const BotKind& kind : botKinds()) {
    RC_ASSERT(played(maze, rules, kind.name).score() <= best);
    RC_ASSERT(played(maze, rules, kind.name, random.next() & kind.offered).score() <= best);
  }
}

RC_GTEST_PROP(Bots, ExitWhereverTheyCan, (std::uint64_t seed)) {
  Random random(seed);
  const RatMaze maze = scattered(random, 12, 6);
  const bool possible = replay(maze, unlimited, bestRun(maze, unlimited).actions).exited();
  for (const BotKind& kind : botKinds()) RC_ASSERT(played(maze, unlimited, kind.name).exited() == possible);
}

TEST(Bots, EachHasItsOwnWayWithCheese) {
  EXPECT_EQ(lettersBy("ransack", {"SCCE.."}), "EgEEdWgEdx");
  EXPECT_EQ(lettersBy("exhaustive", {"SCCE.."}), "EEEEEWWWWgEEdWgEdx");
  EXPECT_EQ(lettersBy("carry-one", {"SCCE.."}), "EgEeEdx");
}

TEST(Bots, EatWhatTheyCanWhereTheExitIsWalledOff) {
  EXPECT_EQ(lettersBy("ransack", {"SCC.#E"}), "EgEEeWe");
  EXPECT_EQ(lettersBy("ransack", {"SCC#E"}), "EgEee");
}

TEST(Ransack, DropsWheneverItCrossesTheExit) {
  EXPECT_EQ(lettersBy("ransack", {"CE.C", "#S##"}), "NWgEdEEgWWdx");
}

TEST(Ransack, HasASwitchForEachRefinement) {
  const Switches all = botNamed("ransack").defaults;
  EXPECT_EQ(lettersBy("ransack", {"SE."}, all), "Ex");
  EXPECT_EQ(lettersBy("ransack", {"SE."}, all ^ stopEarly), "EEWx");
  EXPECT_EQ(lettersBy("ransack", {".SCE"}, all), "EgEdx");
  EXPECT_EQ(lettersBy("ransack", {".SCE"}, all ^ turnToCheese), "WEEgEdx");
  EXPECT_EQ(lettersBy("ransack", {"SCE"}, all ^ deliverInPassing), "EEWgEdx");
  const Rules meagre{.eatPoints = 5, .dropPoints = 15, .limit = noLimit};
  EXPECT_EQ(lettersBy("ransack", {"SECC"}, all, meagre), "EEgEeWWdx");
  EXPECT_EQ(lettersBy("ransack", {"SECC"}, all ^ eatWhenFar, meagre), "EEgEWWdx");
  EXPECT_EQ(lettersBy("ransack", {"SECC"}, all ^ eatWhenFar ^ skipWhenTooFar, meagre), "EEgEWWdEEgWWdx");
}

TEST(Bots, SayWhatTheyPlan) {
  Game game(drawn({"SE.C"}), unlimited);
  const auto bot = botNamed("ransack").make(game.briefing(), botNamed("ransack").defaults);
  for (int action = 0; action < 6; ++action) game.act(*bot->act(game.observation()));
  EXPECT_EQ(lettersOf(bot->intended()), "Wd");
  EXPECT_EQ(bot->plan().target, (Point{1, 0}));
  EXPECT_EQ(bot->plan().reason, Reason::deliver);
}

TEST(Bots, RefuseObservationsThatCannotBeTrue) {
  const Observation corridor{Cell::open, {Cell::wall, Cell::open, Cell::wall, Cell::open}};
  for (const BotKind& kind : botKinds()) {
    const auto bot = kind.make({5, 5, 0, unlimited}, kind.defaults);
    const auto walkForever = [&] {
      while (bot->act(corridor)) continue;
    };
    EXPECT_THAT(errorOf(walkForever), StartsWith("bad-observation"));
  }
  EXPECT_THAT(errorOf([] { botNamed("rambo"); }),
              StartsWith("bad-option: unknown bot \"rambo\": choose from"));
}

}  // namespace
}  // namespace mazelab::rat

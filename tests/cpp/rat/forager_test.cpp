#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "kinds/rat/best_run.h"
#include "kinds/rat/forager/chart.h"
#include "kinds/rat/forager/territories.h"
#include "kinds/rat/rat_run.h"
#include "rat/mazes.h"

namespace mazelab::rat {
namespace {

std::string lettersOn(const std::vector<std::string>& rows, const Rules& rules = unlimited) {
  return lettersOf(played(drawn(rows), rules, "forager").actions());
}

// Plays letters, and keeps a chart of what they show.
struct Charted {
  Charted(const std::vector<std::string>& rows, std::string_view letters)
      : game(drawn(rows), unlimited), known(game.briefing()), chart(known, botNamed("forager").defaults) {
    learn(std::nullopt);
    for (const Action action : readActions(letters)) {
      game.act(action);
      learn(action);
    }
  }
  void learn(std::optional<Action> action) {
    known.learn(action, game.observation());
    chart.learn(action, game.observation());
  }
  Point fromStart(int x, int y) const { return known.start() + Point{x, y}; }

  Game game;
  Knowledge known;
  Chart chart;
};

RC_GTEST_PROP(Forager, ExitsIfItWasEverSureToHaveTime, (std::uint64_t seed)) {
  Random random(seed);
  for (int round = 0; round < 2; ++round) {
    const RatMaze maze = scattered(random, 12, 8);
    Game game(maze, random.chance(0.5) ? Rules() : oddRules(random));
    const BotKind& kind = botNamed("forager");
    const auto bot =
        kind.make(game.briefing(), random.chance(0.5) ? kind.defaults : random.next() & kind.offered);
    Knowledge known(game.briefing());
    Flood flood(known.cells());
    bool hadTime = false;
    std::optional<Action> action;
    while (!game.over()) {
      known.learn(action, game.observation());
      flood.fill(known.cells(), known.position());
      hadTime = hadTime || (known.exit() && flood.distanceTo(*known.exit()) < known.actionsLeft());
      action = bot->act(game.observation());
      if (!action) break;
      game.act(*action);
      RC_ASSERT(game.actions().size() < 10'000U);
    }
    RC_ASSERT(game.exited() || !hadTime);
  }
}

TEST(Forager, HasLessRegretThanRansack) {
  Points forager = 0;
  Points ransack = 0;
  for (int seed = 0; seed < 40; ++seed) {
    generate::Recipe recipe{Extent(21, 17), 0, Random(seed)};
    const RatMaze maze = generate::ratRun(recipe);
    forager += played(maze, unlimited, "forager").score();
    ransack += played(maze, unlimited, "ransack").score();
  }
  EXPECT_GT(forager, ransack);
}

TEST(Forager, FollowsTheRulesPrices) {
  const auto countsUnder = [](const Rules& rules) {
    return played(drawn({"SC..C.E"}), rules, "forager").ledger().counts;
  };
  EXPECT_EQ(countsUnder(unlimited)[Ledger::delivered], 2);
  EXPECT_EQ(countsUnder({.eatPoints = 3000, .limit = noLimit})[Ledger::eaten], 2);
  EXPECT_EQ(lettersOn({"SE........C"}, {.eatPoints = 0, .dropPoints = 1, .limit = noLimit}), "Ex");
}

TEST(Forager, EatsWhereTheExitIsWalledOff) {
  EXPECT_EQ(played(drawn({"SCC.#E"}), unlimited, "forager").ledger().counts[Ledger::eaten], 2);
}

TEST(Forager, KeepsItsLastActionForTheExit) { EXPECT_EQ(lettersOn({"SE.C"}, {.limit = 3}), "Ex"); }

TEST(Chart, RulesOutCellsPastTheMazesWidth) {
  const Charted rat({"S..E", "...."}, "EE");
  EXPECT_EQ(rat.chart.odds().open(rat.fromStart(4, 0)), 0);
  EXPECT_GT(rat.chart.odds().open(rat.fromStart(3, 1)), 0);
}

TEST(Chart, CarriesASmellOnToCellsSeenLater) {
  const Charted nothing({"S.......CE"}, "sEE");
  EXPECT_EQ(nothing.chart[nothing.fromStart(3, 0)].clear, 2);
  EXPECT_FALSE(nothing.chart.isWarm(nothing.fromStart(3, 0)));
  const Charted something({"S....C...E"}, "sEE");
  EXPECT_TRUE(something.chart.isWarm(something.fromStart(3, 0)));
}

TEST(Territories, KeepsApartTheSidesOfAWalkAcrossTheMaze) {
  const Charted rat({"#.###", "#.###", "S...E", "###.#", "###.#"}, "EEEE");
  const std::array frontiers = {rat.fromStart(1, -1), rat.fromStart(3, 1)};
  Territories territories(rat.chart);
  territories.divide(frontiers);
  for (const Point frontier : frontiers) {
    EXPECT_GT(territories.own(frontier), 0);
    EXPECT_FLOAT_EQ(territories.basin(frontier), territories.own(frontier));
  }
  EXPECT_FLOAT_EQ(territories.total(), territories.own(frontiers[0]) + territories.own(frontiers[1]));
}

TEST(Territories, JoinsFrontiersThatMeetInTheUnknown) {
  const Charted rat({"#...#", "#.#.#", "S...E", "#####"}, "EEEE");
  const std::array frontiers = {rat.fromStart(1, -1), rat.fromStart(3, -1)};
  Territories territories(rat.chart);
  territories.divide(frontiers);
  EXPECT_LT(territories.own(frontiers[0]), territories.total());
  EXPECT_FLOAT_EQ(territories.basin(frontiers[0]), territories.total());
}

}  // namespace
}  // namespace mazelab::rat

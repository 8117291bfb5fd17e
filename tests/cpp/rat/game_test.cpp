#include "kinds/rat/game.h"

#include <gmock/gmock.h>

#include "rat/mazes.h"

namespace mazelab::rat {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

Game after(const std::vector<std::string>& rows, std::string_view letters, const Rules& rules = unlimited) {
  return replay(drawn(rows), rules, readActions(letters));
}

TEST(Game, ScoresSixMovesAndAnExit) { EXPECT_EQ(after({"S.....E"}, "EEEEEEx", {}).score(), 4980); }

TEST(Game, ItemisesItsScore) {
  const Game game = after({"SCCE"}, "NEgEgesEdx");
  EXPECT_THAT(game.ledger().counts, ElementsAre(1, 1, 1, 3, 8));
  EXPECT_EQ(game.score(), 5000 + 2500 + 1000 - 9 - 8);
}

TEST(Game, FailsWhatTheRulesForbid) {
  for (const char* letters : {"N", "W", "g", "e", "d", "x", "EgEg", "Egd", "EEEd", "Egee", "Eee"}) {
    EXPECT_FALSE(after({"SCCE"}, letters).observation().success) << letters;
  }
}

TEST(Game, EatsThePieceUnderfootBeforeTheOneCarried) {
  EXPECT_TRUE(after({"SCCE"}, "EgEe").carrying());
  EXPECT_FALSE(after({"SCCE"}, "EgEee").carrying());
  EXPECT_EQ(after({"SCCE"}, "EgEee").ledger().counts[Ledger::eaten], 2);
}

TEST(Game, ShowsFiveCellsWithWallOutside) {
  const Observation seen = after({"SCE", "#.#"}, "Eg").observation();
  EXPECT_EQ(seen.here, Cell::open);
  EXPECT_THAT(seen.around, ElementsAre(Cell::wall, Cell::exit, Cell::open, Cell::start));
}

TEST(Game, SmellsByWalkingDistance) {
  const std::vector<std::string> rows = {"S#C", ".#.", "..E"};
  EXPECT_EQ(after(rows, "s").observation().smelled, std::nullopt);
  EXPECT_EQ(after(rows, "Ss").observation().smelled, 5);
  EXPECT_EQ(after(rows, "SSEENNs").observation().smelled, 0);
  EXPECT_EQ(after(rows, "SSEENNgs").observation().smelled, std::nullopt);
  EXPECT_EQ(after(rows, "SsS").observation().smelled, std::nullopt);
}

TEST(Game, FloorsTheSumAndNotEachStep) {
  EXPECT_EQ(after({"SCE"}, "E").score(), 0);
  EXPECT_EQ(after({"SCE"}, "Ee").score(), 995);
}

TEST(Game, CountsTheStartTowardsTheLimit) {
  EXPECT_TRUE(after({"S.E"}, "EEx", {}).exited());
  EXPECT_THAT(errorOf([] { after({"S.E"}, "sEEx", {}); }), StartsWith("action-limit: action 4"));
  EXPECT_TRUE(after({"SE"}, "", {}).over());
}

TEST(Game, NamesWhatIsWrong) {
  EXPECT_THAT(errorOf([] { after({"SE"}, "ExW"); }), StartsWith("already-exited: action 3"));
  EXPECT_THAT(errorOf([] { readActions("N E\né"); }), StartsWith("unknown-action: unknown action \"é\""));
  EXPECT_THAT(errorOf([] { after({"S."}, ""); }), StartsWith("bad-board: the exit at (0, 0)"));
}

}  // namespace
}  // namespace mazelab::rat

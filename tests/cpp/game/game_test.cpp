#include "mazelab/game.h"

#include <thread>

#include "search/maps.h"

namespace mazelab::game {
namespace {

TEST(GameSearcher, FillsAsMuchOfTheBufferAsItHoldsAndSaysHowLongThePathIs) {
  const Map map(4, 1, std::vector<double>{1, 2, 0.5, 1});
  Searcher searcher(map);
  std::array<Point, 2> buffer;
  const Result result = searcher.find({.from = {3, 0}, .to = {0, 0}}, buffer);
  EXPECT_EQ(result.status, Status::found);
  EXPECT_EQ(result.cost, 3.5);
  EXPECT_EQ(result.length, 4);
  EXPECT_EQ(buffer, (std::array<Point, 2>{{{3, 0}, {2, 0}}}));
  EXPECT_EQ(searcher.find({.from = {3, 0}, .to = {4, 0}}).status, Status::goalOffMap);
  EXPECT_THROW(searcher.find({.size = 0}), Error);
}

// The properties of the answers are tested through JavaScript. Here the sanitizers watch the same code.
TEST(GameMap, AgreesWithItsFieldThroughEditsAndSlices) {
  Random random(10);
  for (int round = 0; round < 36; ++round) {
    const int greatestCost = round % 4 == 0 ? 9 : 1;
    const Maze maze = randomMaze(random, greatestCost);
    Map map(Terrain(maze.cells), allMoves[round % allMoves.size()]);
    const int size = random.between(1, 2);
    Searcher searcher(map);
    Field field(map);
    for (int frame = 0; frame < 4; ++frame) {
      while (!map.prepare(size, 500)) {
      }
      const Point goal = randomFloor(random, maze);
      field.find({&goal, 1}, size);
      Request request{.from = randomFloor(random, maze), .to = goal, .size = size};
      const double best = field.costAt(request.from);
      const double cost = searcher.find(request).cost;
      ASSERT_TRUE(cost == best || std::abs(cost - best) < 1e-9) << round;

      map.set(maze.cells.pointOf(random.below(maze.cells.size())), random.below(2) * greatestCost);
      request.nearest = request.smooth = true;
      searcher.begin(request);
      while (searcher.advance(10).status == Status::running) {
      }
      const std::span<const Point> path = searcher.path();
      for (std::size_t index = 1; index < path.size(); ++index)
        ASSERT_TRUE(map.sees(path[index - 1], path[index]));
    }
  }
}

TEST(GameMap, IsSharedByThreadsThatEachHaveASearcher) {
  std::vector<double> costs(40 * 40, 1);
  for (std::size_t cell = 7; cell < costs.size(); cell += 53) costs[cell] = cell % 2 == 0 ? 0 : 3;
  const auto costsOn = [](const Map& map) {
    Searcher searcher(map);
    std::vector<double> found(30);
    for (int query = 0; query < 30; ++query) {
      found[query] = searcher.find({.from = {query, 1}, .to = {36 - query, 35}, .size = 1 + query % 3}).cost;
    }
    return found;
  };
  const Map shared(40, 40, costs, Moves::eight);
  std::array<std::vector<double>, 4> answers;
  std::vector<std::thread> threads;
  threads.reserve(answers.size());
  for (std::vector<double>& answer : answers) threads.emplace_back([&] { answer = costsOn(shared); });
  for (std::thread& thread : threads) thread.join();
  for (const std::vector<double>& answer : answers)
    EXPECT_EQ(answer, costsOn(Map(40, 40, costs, Moves::eight)));
}

}  // namespace
}  // namespace mazelab::game

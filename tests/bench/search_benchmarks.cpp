// The native build under Google Benchmark. `npm run bench -- native` runs it beside the WebAssembly build, on
// a map that it writes to the file MAZELAB_BENCH_MAP; alone, it scatters some walls.
#include <benchmark/benchmark.h>

#include <fstream>
#include <queue>
#include <unordered_set>

#include "base/random.h"
#include "kinds/maze/maze.h"
#include "mazelab/searcher.h"

namespace mazelab {
namespace {

struct Map {
  Maze maze;
  std::vector<std::array<Point, 2>> queries;
};

Map scatteredMap() {
  Map map{{{ByteGrid(Extent(512, 512))}}, std::vector<std::array<Point, 2>>(2000)};
  ByteGrid& cells = map.maze.cells;
  Random random(1);
  cells.forEachPoint([&](Point point) { cells[point] = random.chance(0.2) ? Maze::wall : Maze::floor; });
  for (auto& query : map.queries) {
    for (Point& end : query) cells[end = cells.pointOf(random.below(cells.size()))] = Maze::floor;
  }
  return map;
}

// Width and height, a digit for each cell, and four numbers for each query.
Map readMap(const char* path) {
  std::ifstream file(path);
  int width = 0;
  int height = 0;
  std::string digits;
  file >> width >> height >> digits;
  for (char& digit : digits) digit -= '0';
  Map map{{{ByteGrid(Extent(width, height), std::vector<std::uint8_t>(digits.begin(), digits.end()))}}};
  for (Point from, to; file >> from.x >> from.y >> to.x >> to.y;) map.queries.push_back({from, to});
  return map;
}

void answerQueries(benchmark::State& state, const Map& map, Searcher& searcher, Request request) {
  std::vector<Place> path;
  const auto find = [&](const std::array<Point, 2>& ends) {
    request.from = ends[0];
    request.to = ends[1];
    return searcher.find(request, path);
  };
  find(map.queries.back());
  auto query = map.queries.begin();
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(find(*query++));
}

void byName(benchmark::State& state, const Map& map, Algorithm algorithm, Moves moves) {
  const MazePuzzle puzzle(map.maze);
  Searcher searcher(puzzle);
  answerQueries(state, map, searcher, {.moves = moves, .algorithm = algorithm});
}

void prepared(benchmark::State& state, const Map& map) {
  const MazePuzzle puzzle(map.maze);
  Searcher searcher(puzzle);
  searcher.prepare({});
  answerQueries(state, map, searcher, {});
}

void preparing(benchmark::State& state, const Map& map) {
  for ([[maybe_unused]] auto iteration : state) {
    const MazePuzzle puzzle(map.maze);
    Searcher(puzzle).prepare({});
  }
}

// The usual answer to Open the Lock.
int turnsOnStrings(const std::vector<std::string>& deadEnds, const std::string& target) {
  std::unordered_set<std::string> seen(deadEnds.begin(), deadEnds.end());
  std::queue<std::pair<std::string, int>> queue;
  if (seen.insert("0000").second) queue.emplace("0000", 0);
  for (; !queue.empty(); queue.pop()) {
    const auto& [code, turns] = queue.front();
    if (code == target) return turns;
    for (std::size_t wheel = 0; wheel < code.size(); ++wheel) {
      for (const int turn : {1, 9}) {
        std::string next = code;
        next[wheel] = static_cast<char>('0' + (code[wheel] - '0' + turn) % 10);
        if (seen.insert(next).second) queue.emplace(next, turns + 1);
      }
    }
  }
  return -1;
}

void lockOnStrings(benchmark::State& state) {
  const std::vector<std::string> deadEnds = {"8887", "8889", "8878", "8898", "8788", "8988", "7888", "9888"};
  for ([[maybe_unused]] auto iteration : state) {
    if (turnsOnStrings(deadEnds, "8888") != -1)
      state.SkipWithError("found a way into a target that is walled in");
  }
}

}  // namespace
}  // namespace mazelab

int main(int argc, char** argv) {
  using namespace mazelab;
  const char* path = std::getenv("MAZELAB_BENCH_MAP");
  const Map map = path != nullptr ? readMap(path) : scatteredMap();
  const auto add = [](const char* name, std::size_t iterations, auto... arguments) {
    benchmark::RegisterBenchmark(name, arguments...)->Iterations(iterations)->Unit(benchmark::kMicrosecond);
  };
  add("bfs", 20, byName, map, Algorithm::bfs, Moves::four);
  add("astar", 20, byName, map, Algorithm::astar, Moves::four);
  add("jps", 20, byName, map, Algorithm::jps, Moves::eight);
  add("prepared", map.queries.size(), prepared, map);
  add("preparing", 1, preparing, map);
  add("lockOnStrings", 20, lockOnStrings);
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}

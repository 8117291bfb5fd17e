// The native build under Google Benchmark. `npm run bench -- native` runs it beside the WebAssembly build, on
// a map that it writes to the file MAZELAB_BENCH_MAP; alone, it scatters some walls.
#include <benchmark/benchmark.h>

#include <fstream>
#include <queue>
#include <unordered_set>

#include "base/random.h"
#include "kinds/maze/maze.h"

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
  Map map{{{ByteGrid(Extent(width, height), Value::Bytes(digits.begin(), digits.end()))}}};
  for (Point from, to; file >> from.x >> from.y >> to.x >> to.y;) map.queries.push_back({from, to});
  return map;
}

void byName(benchmark::State& state, const Map& map, const char* algorithm, const char* moves) {
  const auto puzzle = std::make_unique<MazePuzzle>(map.maze);
  Value options = Value().set("algorithm", algorithm).set("moves", moves);
  const auto solve = [&](const auto& ends) {
    return puzzle->solve(options.set("from", toValue(ends[0])).set("to", toValue(ends[1])), nullptr)
        .outcome.cost;
  };
  solve(map.queries.back());
  auto query = map.queries.begin();
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(solve(*query++));
}

void prepared(benchmark::State& state, const Map& map) {
  const auto puzzle = std::make_unique<MazePuzzle>(map.maze);
  puzzle->prepare(Value());
  auto query = map.queries.begin();
  for ([[maybe_unused]] auto iteration : state) {
    const auto [from, to] = *query++;
    benchmark::DoNotOptimize(std::vector(puzzle->preparedWay(from, to, Moves::four, true)->path));
  }
}

void preparing(benchmark::State& state, const Map& map) {
  for ([[maybe_unused]] auto iteration : state) MazePuzzle(map.maze).prepare(Value());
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
  add("bfs", 20, byName, map, "bfs", "4");
  add("astar", 20, byName, map, "astar", "4");
  add("jps", 20, byName, map, "jps", "8");
  add("prepared", map.queries.size(), prepared, map);
  add("preparing", 1, preparing, map);
  add("lockOnStrings", 20, lockOnStrings);
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}

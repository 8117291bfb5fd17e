// The native build under Google Benchmark. `npm run bench -- native` runs it beside the WebAssembly build, on
// the maps and queries that it writes to the folder MAZELAB_BENCH_MAPS; alone, it generates a map.
#include <benchmark/benchmark.h>

#include <filesystem>
#include <fstream>
#include <queue>
#include <sstream>
#include <unordered_set>

#include "base/random.h"
#include "formats/kinds.h"
#include "generate/generators.h"
#include "puzzles/maze.h"

namespace mazelab {
namespace {

struct Map {
  std::string name;
  std::string text;
  std::vector<std::array<Point, 2>> queries;
};

Map generatedMap() {
  const auto puzzle =
      buildPuzzle(generateBoard(Value().set("generator", "caves").set("width", 512).set("height", 512)));
  const ByteGrid& cells = static_cast<MazePuzzle&>(*puzzle).grid().cells;
  Map map{"caves", writePuzzle(*puzzle), std::vector<std::array<Point, 2>>(2000)};
  Random random(1);
  for (auto& query : map.queries) {
    for (Point& end : query) {
      do end = cells.pointOf(random.below(cells.size()));
      while (cells[end] == Maze::wall);
    }
  }
  return map;
}

std::vector<Map> readMaps(const std::filesystem::path& folder) {
  std::vector<Map> maps;
  for (std::filesystem::path file : std::filesystem::directory_iterator(folder)) {
    if (file.extension() != ".map") continue;
    Map& map =
        maps.emplace_back(Map{file.stem(), (std::stringstream() << std::ifstream(file).rdbuf()).str()});
    std::ifstream queries(file.replace_extension(".queries"));
    for (Point from, to; queries >> from.x >> from.y >> to.x >> to.y;) map.queries.push_back({from, to});
  }
  return maps;
}

void byName(benchmark::State& state, const Map& map, const char* algorithm, const char* moves) {
  const auto puzzle = openPuzzle(map.text, Value()).puzzle;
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
  const auto puzzle = openPuzzle(map.text, Value()).puzzle;
  puzzle->prepare(Value());
  auto query = map.queries.begin();
  for ([[maybe_unused]] auto iteration : state) {
    const auto [from, to] = *query++;
    benchmark::DoNotOptimize(std::vector(puzzle->preparedWay(from, to, Moves::four, true)->path));
  }
}

void preparing(benchmark::State& state, const Map& map) {
  for ([[maybe_unused]] auto iteration : state) openPuzzle(map.text, Value()).puzzle->prepare(Value());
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
  const char* folder = std::getenv("MAZELAB_BENCH_MAPS");
  const std::vector<Map> maps = folder != nullptr ? readMaps(folder) : std::vector{generatedMap()};
  const auto add = [](const std::string& name, std::size_t iterations, auto... arguments) {
    benchmark::RegisterBenchmark(name.c_str(), arguments...)
        ->Iterations(iterations)
        ->Unit(benchmark::kMicrosecond);
  };
  for (const Map& map : maps) {
    add("bfs/" + map.name, 20, byName, map, "bfs", "4");
    add("astar/" + map.name, 20, byName, map, "astar", "4");
    add("jps/" + map.name, 20, byName, map, "jps", "8");
    add("prepared/" + map.name, map.queries.size(), prepared, map);
    add("preparing/" + map.name, 1, preparing, map);
  }
  add("lock/strings", 20, lockOnStrings);
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}

// Eight threads search each puzzle at once, under ThreadSanitizer, and must find what one thread alone does.
#include <cstdio>
#include <future>

#include "mazelab/load.h"
#include "mazelab/searcher.h"

using namespace mazelab;

namespace {

std::vector<double> costsOn(const Puzzle& puzzle) {
  Searcher searcher(puzzle);
  std::vector<double> costs;
  std::vector<Place> path;
  for (const Algorithm algorithm : {Algorithm::bfs, Algorithm::astar, Algorithm::dfs}) {
    searcher.find({.algorithm = algorithm}, path);
    costs.push_back(searcher.result().cost);
    for (searcher.begin({.algorithm = algorithm}); searcher.advance(10) == Status::running;)
      std::this_thread::yield();
    costs.push_back(searcher.result().cost);
  }
  searcher.prepare({});
  const MarkedGrid* grid = puzzle.grid();
  costs.push_back(searcher.solve(grid != nullptr ? Request{.from = grid->start} : Request()).cost);
  return costs;
}

}  // namespace

int main() {
  std::vector<std::unique_ptr<Puzzle>> puzzles;
  for (const char* generator : {"caves", "terrain", "hill"})
    puzzles.push_back(allKinds.generate({generator, 60, 40}));
  for (const char* text : {"@.a.#\n###.#\nb.A.B", R"(deadends = ["01"], target = "12")",
                           R"(beginWord = "hit", endWord = "cog", wordList = ["hot","hog","cog"])"})
    puzzles.push_back(loadPuzzle(text).puzzle);

  int failed = 0;
  for (const auto& puzzle : puzzles) {
    std::array<std::future<std::vector<double>>, 8> threads;
    for (auto& thread : threads) thread = std::async(std::launch::async, costsOn, std::cref(*puzzle));
    const std::vector<double> alone = costsOn(*puzzle);
    const bool agree = std::ranges::all_of(threads, [&](auto& thread) { return thread.get() == alone; });
    failed += agree && alone[0] != Result::noWay ? 0 : 1;
  }
  std::printf("threads: %d passed, %d failed\n", static_cast<int>(puzzles.size()) - failed, failed);
  return failed;
}

#include "kinds/kinds.h"

#include "kinds/graph/graph_puzzle.h"
#include "kinds/graph/reading/dot.h"
#include "kinds/hill/hill.h"
#include "kinds/ladder/ladder.h"
#include "kinds/lock/lock.h"
#include "kinds/maze/maze.h"
#include "kinds/rat/rat_puzzle.h"
#include "kinds/tiles/tiles.h"

namespace mazelab {
namespace {

constexpr const Kind* kinds[] = {&mazeKind,   &hillKind,  &ratKind,  &lockKind,
                                 &ladderKind, &graphKind, &tilesKind};

}  // namespace

constinit const Catalogue allKinds(kinds);

LoadedPuzzle loadPlainPuzzle(Source& source) {
  return source.explainingErrors([&]() -> LoadedPuzzle {
    std::unique_ptr<Puzzle> puzzle = allKinds.readPlainText(source);
    if (puzzle == nullptr) puzzle = allKinds.fromMaze(readMapFile(source), source.options);
    return {std::move(puzzle), std::move(source.reading)};
  });
}

LoadedPuzzle loadPlainDecoded(const Decoded& decoded, ReadOptions options) {
  if (std::holds_alternative<ContestMaze>(decoded)) {
    if (options.kind.value_or("rat") != "rat")
      fail("not-applicable", {"this file holds a rat puzzle, not a ", allKinds.named(*options.kind).name});
    options.kind = "rat";
  }
  ReadContext context{options};
  return context.explainingErrors([&]() -> LoadedPuzzle {
    Maze maze = readDecoded(decoded, context);
    return {allKinds.fromMaze(std::move(maze), options), std::move(context.reading)};
  });
}

LoadedPuzzle loadDot(const DotGraph& dot, const ReadOptions& options) {
  if (options.kind.value_or("graph") != "graph")
    fail("not-applicable", {"this file holds a graph, not a ", allKinds.named(*options.kind).name});
  ReadContext context{options};
  return context.explainingErrors([&]() -> LoadedPuzzle {
    return {std::make_unique<GraphPuzzle>(readDot(dot, context)), std::move(context.reading)};
  });
}

}  // namespace mazelab

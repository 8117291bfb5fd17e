#include "formats/kinds.h"

#include "formats/hill_text.h"
#include "formats/ladder_text.h"
#include "formats/lock_text.h"
#include "formats/maze_text.h"
#include "formats/rat_text.h"
#include "puzzles/hill.h"
#include "puzzles/ladder.h"
#include "puzzles/lock.h"
#include "puzzles/maze.h"
#include "rat/rat_puzzle.h"

namespace mazelab {
namespace {

struct Kind {
  std::string_view name;
  // From 0 to 100: how sure this kind is that the source is its own.
  int (*sniff)(const Source&);
  Opened (*read)(const Source&);
  std::string (*write)(const Puzzle&);
  std::unique_ptr<Puzzle> (*build)(const Value& board);
};

constexpr std::array kinds = {
    Kind{"maze", sniffMaze, readMaze, writeMaze, MazePuzzle::fromBoard},
    Kind{"hill", sniffHill, readHill, writeHill, HillPuzzle::fromBoard},
    Kind{"rat", sniffRat, readRat, writeRat, RatPuzzle::fromBoard},
    Kind{"lock", sniffLock, readLock, writeLock, LockPuzzle::fromBoard},
    Kind{"ladder", sniffLadder, readLadder, writeLadder, LadderPuzzle::fromBoard},
};

const Kind* kindNamedIn(const Value& record) {
  std::array<std::string_view, kinds.size()> names;
  std::ranges::transform(kinds, names.begin(), &Kind::name);
  const auto index = record.indexIn("kind", names);
  return index ? &kinds[*index] : nullptr;
}

const Kind& likeliestKind(const Source& source) {
  std::array<int, kinds.size()> confidence{};
  std::ranges::transform(kinds, confidence.begin(), [&](const Kind& kind) { return kind.sniff(source); });
  return kinds[std::ranges::max_element(confidence) - confidence.begin()];
}

}  // namespace

Opened openPuzzle(std::string_view text, const Value& options) {
  const Kind* given = kindNamedIn(options);
  const Source source(text, options);
  return (given != nullptr ? *given : likeliestKind(source)).read(source);
}

std::unique_ptr<Puzzle> buildPuzzle(const Value& board) {
  const Kind* kind = kindNamedIn(board);
  if (kind == nullptr) fail("bad-board", {"expected a puzzle's text, or a board that names its kind"});
  return kind->build(board);
}

std::string writePuzzle(const Puzzle& puzzle) {
  return std::ranges::find(kinds, puzzle.kind(), &Kind::name)->write(puzzle);
}

}  // namespace mazelab

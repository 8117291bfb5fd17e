#include "kinds/kinds.h"

#include "formats/text/titles.h"
#include "kinds/hill/hill.h"
#include "kinds/hill/hill_text.h"
#include "kinds/ladder/ladder.h"
#include "kinds/ladder/ladder_text.h"
#include "kinds/lock/lock.h"
#include "kinds/lock/lock_text.h"
#include "kinds/maze/maze.h"
#include "kinds/maze/maze_text.h"
#include "kinds/rat/rat_puzzle.h"
#include "kinds/rat/rat_text.h"

namespace mazelab {
namespace {

struct Kind {
  std::string_view name;
  bool (*recognises)(Source&);
  std::unique_ptr<Puzzle> (*read)(Source&);
  std::string (*write)(const Puzzle&);
  std::unique_ptr<Puzzle> (*build)(const Value& board);
};

// The first that recognises a source reads it, and the rest are mazes. A hill is last, as it is known only
// once the source has been taken for a grid.
constexpr std::array kinds = {
    Kind{"maze", [](Source& source) { return isMapFile(source); }, readMaze, writeMaze,
         MazePuzzle::fromBoard},
    Kind{"rat", [](Source&) { return false; }, readMaze, writeRat, RatPuzzle::fromBoard},
    Kind{"ladder", isLadder, readLadder, writeLadder, LadderPuzzle::fromBoard},
    Kind{"lock", isLock, readLock, writeLock, LockPuzzle::fromBoard},
    Kind{"hill", isHill, readHill, writeHill, HillPuzzle::fromBoard},
};

const Kind* kindNamedIn(const Value& record) {
  std::array<std::string_view, kinds.size()> names;
  std::ranges::transform(kinds, names.begin(), &Kind::name);
  const auto index = record.indexIn("kind", names);
  return index ? &kinds[*index] : nullptr;
}

const Kind* kindNamedIn(const ReadOptions& options) { return kindNamedIn(Value().set("kind", options.kind)); }

const Kind* firstToRecognise(std::span<const Kind> candidates, Source& source) {
  for (const Kind& kind : candidates) {
    if (kind.recognises(source)) return &kind;
  }
  return nullptr;
}

}  // namespace

std::unique_ptr<Puzzle> readPlainText(Source& source) {
  const Kind* kind = kindNamedIn(source.options);
  // Headers and code look like titles, so their forms are tried on the whole text first.
  const Kind* found = firstToRecognise(std::span(kinds).first(kinds.size() - 1), source);
  const std::size_t linesWithTitles = source.lines.size();
  if (found == nullptr) leaveOutTitles(source);
  const auto untried = std::span(kinds).last(source.lines.size() < linesWithTitles ? kinds.size() : 1);
  if (kind == nullptr) kind = found != nullptr ? found : firstToRecognise(untried, source);
  if (kind == nullptr) kind = kinds.data();
  return kind->read == readMaze && isMapFile(source) ? nullptr : kind->read(source);
}

Opened openPuzzle(std::string_view text, const ReadOptions& options) {
  Source source(text, options);
  return source.explainingErrors([&]() -> Opened {
    std::unique_ptr<Puzzle> puzzle = readPlainText(source);
    if (puzzle == nullptr) puzzle = mazeOrRatOf(readMapFile(source), options);
    return {std::move(puzzle), std::move(source.reading)};
  });
}

Opened openDecoded(const Decoded& decoded, const ReadOptions& options) {
  const bool isRat = std::holds_alternative<ContestMaze>(decoded);
  const std::string_view held = isRat ? "rat" : "maze";
  // A rat's maze may come in any maze's form; no other kind is read from an image or a map.
  if (const Kind* kind = kindNamedIn(options); kind != nullptr && kind->name != held && kind->name != "rat") {
    fail("not-applicable", {"this file holds a ", held, " puzzle, not a ", kind->name});
  }
  ReadContext context{options};
  return context.explainingErrors([&]() -> Opened {
    Maze maze = readDecoded(decoded, context);
    return {(isRat ? ratPuzzleOf : mazeOrRatOf)(std::move(maze), options), std::move(context.reading)};
  });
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

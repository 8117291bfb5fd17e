// The core module, with which the page and the element start: mazes and hills, from boards and plain
// drawings.
#include "bindings/expose.h"
#include "edge/boards.h"
#include "edge/options.h"
#include "kinds/hill/hill.h"
#include "kinds/maze/maze.h"

namespace mazelab {

const Catalogue& moduleKinds() {
  static constexpr const Kind* kinds[] = {&mazeKind, &hillKind};
  static constexpr Catalogue catalogue(kinds);
  return catalogue;
}

std::unique_ptr<Puzzle> buildInModule(const Value& board) { return buildPuzzle(board, moduleKinds()); }

std::unique_ptr<Puzzle> readInModule(std::string_view text, const Value& options, Reading& reading) {
  const ReadOptions typed = toReadOptions(options);
  Source source(text, typed);
  auto puzzle = source.explainingErrors([&] { return moduleKinds().readPlainText(source); });
  if (puzzle == nullptr) fail("not-applicable", {"the core module reads no map files"});
  reading = std::move(source.reading);
  return puzzle;
}

}  // namespace mazelab

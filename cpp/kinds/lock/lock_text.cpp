#include "kinds/lock/lock_text.h"

#include "formats/code/arguments.h"
#include "kinds/lock/lock.h"

namespace mazelab {
namespace {

int symbolsIn(const TextAt* count) {
  if (count == nullptr) return LockPuzzle::mostSymbols;
  for (int symbols = 2; symbols <= LockPuzzle::mostSymbols; ++symbols) {
    if (count->text == concat({symbols})) return symbols;
  }
  fail("bad-symbol", {"a wheel has from 2 to 10 symbols, not ", inQuotes(count->text)}, count->place);
}

}  // namespace

bool isLock(Source& source) {
  if (Arguments::mentions(source, " deadends openlock ")) return true;
  const std::string shape = Arguments::shapeOf(source);
  if (shape == "[\"" || shape == "[a" || shape == "\"[") return true;
  // A grid in code may have a target too, but has nested lists or several lines.
  return source.lines.size() == 1 && source.text.find('[') == source.text.npos &&
         Arguments::mentions(source, " target ");
}

std::unique_ptr<Puzzle> readLock(Source& source) {
  Arguments arguments(source);
  const std::vector<TextAt>* deadEnds = arguments.takeList(" deadends * ");
  const TextAt* target = arguments.takeText(" target * ");
  const TextAt* start = arguments.takeText(" start ");
  const int symbols = symbolsIn(arguments.takeText(" symbols "));
  if (target == nullptr) {
    const Line& last = source.lines.back();
    fail("no-goal", {"there is no target: add one, as in target = \"0202\""}, last.placeAt(last.text.size()));
  }
  arguments.finish(source.reading, "a list of dead ends and a target");
  return std::make_unique<LockPuzzle>(start != nullptr ? std::optional(*start) : std::nullopt, *target,
                                      deadEnds != nullptr ? std::span(*deadEnds) : std::span<const TextAt>(),
                                      symbols);
}

std::string writeLock(const Puzzle& puzzle) {
  const Value board = puzzle.board();
  std::string text = concat({writeArgument("deadends", toTextsAt(board["deadends"], "dead end")), ", ",
                             writeArgument("target", *board.text("target"))});
  if (*board["start"].as<std::string>() != puzzle.nameOf(0)) {
    text += concat({", ", writeArgument("start", *board.text("start"))});
  }
  const double symbols = *board["symbols"].as<double>();
  if (symbols != LockPuzzle::mostSymbols) text += concat({", symbols = ", symbols});
  return concat({text, "\n"});
}

}  // namespace mazelab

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

Confidence sniffLock(Source& source) {
  if (Arguments::mentions(source, " deadends openlock ")) return Confidence::keyword;
  const std::string shape = Arguments::shapeOf(source);
  if (shape == "[\"" || shape == "[a" || shape == "\"[") return Confidence::shape;
  // A grid in code may have a target too, but has nested lists or several lines.
  const bool isOnlyTarget = source.lines.size() == 1 && source.text.find('[') == source.text.npos &&
                            Arguments::mentions(source, " target ");
  return isOnlyTarget ? Confidence::fallback : Confidence::none;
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

constexpr Form forms[] = {{Form::Sort::code, sniffLock, readLock}};

}  // namespace

constinit const Kind lockKind{.name = "lock", .build = LockPuzzle::build, .forms = forms};

}  // namespace mazelab

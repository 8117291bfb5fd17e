#include "formats/text/wall_evidence.h"

#include "formats/floor_regions.h"
#include "formats/text/ends.h"

namespace mazelab {
namespace {

std::optional<Point> endOn(const ByteGrid& symbols, std::optional<Point> given, Symbol mark) {
  if (given && symbols.contains(*given)) return given;
  if (mark == 0) return std::nullopt;
  const auto found = std::ranges::find(symbols.cells(), mark);
  if (found == symbols.cells().end()) return std::nullopt;
  return symbols.pointOf(found - symbols.cells().begin());
}

}  // namespace

WallEvidence::WallEvidence(Source& source, const ByteGrid& symbols, const NamedEnds& named,
                           const Legend& legend)
    : rows_(source.rows()),
      symbols_(symbols),
      start_(endOn(symbols, source.options.from ? source.options.from : named.start,
                   legend.symbolFor(Legend::start))),
      goal_(endOn(symbols, source.options.to ? source.options.to : named.goal,
                  legend.symbolFor(Legend::goal))) {}

bool WallEvidence::haveEndsOn(Symbol symbol) const {
  return start_ && symbols_[*start_] == symbol && (!goal_ || symbols_[*goal_] == symbol);
}

bool WallEvidence::isFramedBy(Symbol wall) const { return isFramed(floorBeside(wall)); }

bool WallEvidence::isZeroTheWall(Symbol one) const {
  const bool hasEnds = start_ && goal_;
  if (hasEnds && symbols_[*start_] == symbols_[*goal_]) return symbols_[*start_] == one;
  if (rows_.count(one) == 0 || isFramedBy(one)) return false;
  // A field with a few obstacles has zeros all round it too, but also mostly within.
  const std::size_t inside =
      static_cast<std::size_t>(std::max(symbols_.width() - 2, 0)) * std::max(symbols_.height() - 2, 0);
  if (symbols_[State{0}] == '0' && isFramedBy('0') && 5 * rows_.count(one) >= 2 * inside && inside > 1)
    return true;
  if (hasEnds) return joinsEndsBeside('0') && !joinsEndsBeside(one);
  // A maze's floor hangs together, and its walls need not.
  return shareOfLargestRegion(floorBeside('0')) > 0.9 && shareOfLargestRegion(floorBeside(one)) < 0.5;
}

ByteGrid WallEvidence::floorBeside(Symbol wall) const {
  ByteGrid cells(symbols_);
  std::uint8_t* const cell = &cells[State{0}];
  for (State state = 0, size = cells.size(); state < size; ++state) cell[state] = cell[state] != wall ? 1 : 0;
  return cells;
}

bool WallEvidence::joinsEndsBeside(Symbol wall) const {
  return joinsEnds({{floorBeside(wall), start_, {*goal_}}});
}

}  // namespace mazelab

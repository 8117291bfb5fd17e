#include "formats/text/number_legend.h"

#include "formats/text/ends.h"

namespace mazelab {
namespace {

ByteGrid floorOf(const ByteGrid& symbols, Symbol wall) {
  ByteGrid cells(symbols);
  std::uint8_t* const cell = &cells[State{0}];
  for (State state = 0, size = cells.size(); state < size; ++state) cell[state] = cell[state] != wall ? 1 : 0;
  return cells;
}

// Turns what can be reached from this cell into wall, and counts it.
std::size_t fillFrom(ByteGrid& cells, State first) {
  std::uint8_t* const cell = &cells[State{0}];
  const State width = cells.width();
  const State size = cells.size();
  std::size_t filled = 0;
  for (std::vector<State> seeds{first}; !seeds.empty();) {
    State at = seeds.back();
    seeds.pop_back();
    if (cell[at] == 0) continue;
    const State rowStart = at - at % width;
    while (at > rowStart && cell[at - 1] != 0) --at;
    for (const State left = at; at < rowStart + width && cell[at] != 0; ++at, ++filled) {
      cell[at] = 0;
      for (const State beside : {at - width, at + width}) {
        if (beside < size && cell[beside] != 0 && (at == left || cell[beside - 1] == 0))
          seeds.push_back(beside);
      }
    }
  }
  return filled;
}

class WallGuess {
 public:
  WallGuess(Source& source, const ByteGrid& symbols, const NamedEnds& named, const Legend& legend)
      : rows_(source.rows()), symbols_(symbols) {
    const auto endAt = [&](std::optional<Point> point, Legend::Meaning mark) -> State {
      if (point && symbols.contains(*point)) return symbols.stateOf(*point);
      const Symbol symbol = legend.symbolFor(mark);
      return symbol == 0 ? noState : firstOf(symbol);
    };
    start_ = endAt(source.options.from ? source.options.from : named.start, Legend::start);
    goal_ = endAt(source.options.to ? source.options.to : named.goal, Legend::goal);
  }

  // `one` is the symbol that stands against 0.
  bool isZero(Symbol one) const {
    const bool hasEnds = start_ < symbols_.size() && goal_ < symbols_.size();
    if (hasEnds && symbols_[start_] == symbols_[goal_]) return symbols_[start_] == one;
    if (rows_.count(one) == 0 || isFramedBy(one)) return false;
    // A field with a few obstacles has zeros all round it too, but also mostly within.
    const std::size_t inside =
        static_cast<std::size_t>(std::max(symbols_.width() - 2, 0)) * std::max(symbols_.height() - 2, 0);
    if (symbols_[State{0}] == '0' && isFramedBy('0') && 5 * rows_.count(one) >= 2 * inside && inside > 1)
      return true;
    return hasEnds ? joinsEnds('0') && !joinsEnds(one)
                   : shareJoined('0', one) > 0.9 && shareJoined(one, '0') < 0.5;
  }

 private:
  bool isFramedBy(Symbol wall) const { return isFramed(floorOf(symbols_, wall)); }
  State firstOf(Symbol symbol) const {
    return std::ranges::find(symbols_.cells(), symbol) - symbols_.cells().begin();
  }

  bool joinsEnds(Symbol wall) const {
    ByteGrid cells = floorOf(symbols_, wall);
    return cells[goal_] != 0 && fillFrom(cells, start_) > 0 && cells[goal_] == 0;
  }

  // A maze's floor hangs together, and its walls need not.
  double shareJoined(Symbol wall, Symbol floor) const {
    ByteGrid cells = floorOf(symbols_, wall);
    std::size_t largest = 0;
    for (State state = 0; state < cells.size(); ++state) {
      if (cells[state] != 0) largest = std::max(largest, fillFrom(cells, state));
    }
    return static_cast<double>(largest) / static_cast<double>(rows_.count(floor));
  }

  const SymbolRows& rows_;
  const ByteGrid& symbols_;
  State start_;
  State goal_;
};

// The numbers other than 0 and 1 that have no meaning yet.
struct Others {
  Others(const SymbolRows& rows, const Legend& legend) {
    for (const Symbol& symbol : legend.symbols()) {
      const int number = wholeNumber(rows.nameOf(symbol)).value_or(0);
      if (legend[symbol] != Legend::unknown || number == 0 || number == 1) continue;
      if (number < 0) negative = symbol;
      if (number < 0) continue;
      symbols.push_back(symbol);
      cells += rows.count(symbol);
      greatest = std::max(greatest, number);
    }
  }

  std::vector<Symbol> symbols;
  std::size_t cells = 0;
  int greatest = 0;
  Symbol negative = 0;
};

}  // namespace

void claimNumbers(Source& source, const ByteGrid& symbols, const NamedEnds& named, Legend& legend) {
  const SymbolRows& rows = source.rows();
  Reading& reading = source.reading;
  Others others(rows, legend);
  const auto asked = source.options.numbers;
  const bool hasZero = rows.count('0') > 0;
  const bool hasMarks = legend.symbolFor(Legend::start) != 0 || legend.symbolFor(Legend::goal) != 0;
  const bool mayBeEnds =
      !hasMarks && others.cells == others.symbols.size() && others.cells <= 2 && others.greatest <= 9;
  // As in a bitmap of 0 and 255.
  Symbol one = '1';
  if (hasZero && rows.count('1') == 0 && others.symbols.size() == 1 && !mayBeEnds && !asked) {
    one = others.symbols[0];
    others.symbols.clear();
  }

  const bool isWallGiven = legend.symbolFor(Maze::wall) != 0;
  const bool isTiles = others.greatest > Maze::greatestCost && (hasZero || others.negative != 0);
  const Numbers numbers = asked                    ? *asked
                          : others.symbols.empty() ? Numbers::floor
                          : mayBeEnds && hasZero   ? Numbers::ends
                          : isTiles                ? (isWallGiven ? Numbers::floor : Numbers::walls)
                          : hasZero && isFramed(floorOf(symbols, '1')) ? Numbers::floor
                                                                       : Numbers::costs;
  for (const Symbol& symbol : others.symbols) {
    const int number = *wholeNumber(rows.nameOf(symbol));
    const bool isStart = &symbol == others.symbols.data() && (others.cells > 1 || number == 2);
    const Legend::Meaning meanings[] = {
        number <= Maze::greatestCost ? static_cast<Legend::Meaning>(number) : Legend::unknown,
        isStart ? Legend::start : Legend::goal, Maze::floor, Maze::wall};
    legend[symbol] = meanings[static_cast<int>(numbers)];
  }

  if (numbers == Numbers::walls && !isWallGiven) {
    legend.claim(others.negative != 0 ? "0,1" : "1", Maze::wall);
  } else if (!isWallGiven && others.negative != 0) {
    legend[others.negative] = Maze::wall;
  } else if (!isWallGiven && hasZero) {
    const bool isZero = (numbers == Numbers::costs && !others.symbols.empty()) ||
                        WallGuess(source, symbols, named, legend).isZero(one);
    legend[isZero ? '0' : one] = Maze::wall;
  }
  for (const Symbol symbol : {Symbol{'0'}, one, others.negative}) {
    if (symbol == 0 || rows.count(symbol) == 0 || legend[symbol] != Legend::unknown) continue;
    legend[symbol] = Maze::floor;
    if (numbers != Numbers::walls)
      reading.offer({"Read ", rows.nameOf(symbol), " as wall"}).wall = rows.nameOf(symbol);
  }

  if (!hasZero && rows.count('1') > 0 && legend['1'] == Maze::floor) reading.assume({"1 is floor"});
  if (!others.symbols.empty() && (hasZero || others.negative != 0 || asked)) {
    if (numbers == Numbers::costs) reading.assume({"numbers above 1 are costs"});
    for (const Numbers other : {Numbers::costs, Numbers::floor, Numbers::walls}) {
      const std::string_view name = numbersNames[static_cast<int>(other)];
      if (other == numbers || (other == Numbers::costs ? isTiles : numbers == Numbers::ends)) continue;
      reading.offer({"Read numbers above 1 as ", name}).numbers = other;
    }
  }
  if (hasZero) {
    reading.offer({"Swap rows and columns"}).transpose = !source.options.transpose.value_or(false);
  }
}

}  // namespace mazelab

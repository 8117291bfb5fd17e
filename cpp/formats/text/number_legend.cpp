#include "formats/text/number_legend.h"

#include "formats/text/wall_evidence.h"

namespace mazelab {
namespace {

// The numbers other than 0 and 1 that have no meaning yet.
struct Others {
  Others(const SymbolRows& rows, const Legend& legend) {
    for (const Symbol& symbol : legend.symbols()) {
      const int number = wholeNumber(rows.nameOf(symbol)).value_or(0);
      if (legend[symbol] != Legend::unknown || number == 0 || number == 1) continue;
      (number < 0 ? negatives : symbols).push_back(symbol);
      if (number == -1 && !isInfinity(rows.nameOf(symbol))) minusOne = symbol;
      if (number < 0) continue;
      cells += rows.count(symbol);
      greatest = std::max(greatest, number);
    }
  }

  // Those above 1.
  std::vector<Symbol> symbols;
  std::size_t cells = 0;
  int greatest = 0;
  // Infinity is among these.
  std::vector<Symbol> negatives;
  Symbol minusOne = 0;
};

class NumberReader {
 public:
  NumberReader(Source& source, const ByteGrid& symbols, const NamedEnds& named, Legend& legend)
      : source_(source),
        rows_(source.rows()),
        symbols_(symbols),
        named_(named),
        legend_(legend),
        others_(rows_, legend) {}

  void claim() {
    const bool isWallGiven = legend_.symbolFor(Maze::wall) != 0;
    const Symbol emptyTile = findEmptyTile();
    // As in a bitmap of 0 and 255.
    if (hasZero() && rows_.count('1') == 0 && others_.symbols.size() == 1 && !mayBeEnds() &&
        !source_.options.numbers && emptyTile == '0') {
      one_ = others_.symbols[0];
      others_.symbols.clear();
    }
    const Numbers numbers = source_.options.numbers ? *source_.options.numbers : guessNumbers(isWallGiven);
    claimOthers(numbers);
    if (!isWallGiven) claimWalls(numbers, emptyTile);
    claimFloor(numbers);
    explain(numbers);
  }

 private:
  // Made anew for each question, as marks are claimed in between.
  WallEvidence evidence() const { return {source_, symbols_, named_, legend_}; }
  bool hasZero() const { return rows_.count('0') > 0; }
  bool areTiles() const {
    return others_.greatest > Maze::greatestCost && (hasZero() || others_.minusOne != 0);
  }
  bool mayBeEnds() const {
    const bool hasMarks = legend_.symbolFor(Legend::start) != 0 || legend_.symbolFor(Legend::goal) != 0;
    return !hasMarks && !named_.start && others_.cells == others_.symbols.size() && others_.cells <= 2 &&
           others_.greatest <= 9;
  }

  // Tile maps leave a cell empty with 0 or with -1. In a robot's occupancy grid, which goes up to 100, 0 is
  // free and -1 unknown.
  Symbol findEmptyTile() const {
    if (!areTiles() || others_.minusOne == 0 || evidence().haveEndsOn('0')) return '0';
    const bool isCommoner = rows_.count(others_.minusOne) > rows_.count('0');
    const bool isOccupancy = others_.greatest == 100 && hasZero();
    return evidence().haveEndsOn(others_.minusOne) || (isCommoner && !isOccupancy) ? others_.minusOne : '0';
  }

  Numbers guessNumbers(bool isWallGiven) const {
    if (others_.symbols.empty()) return Numbers::floor;
    if (mayBeEnds() && hasZero()) return Numbers::ends;
    if (areTiles()) return isWallGiven ? Numbers::floor : Numbers::walls;
    if (!hasZero()) return Numbers::costs;
    if (evidence().isFramedBy('1')) return Numbers::floor;
    // Beside costs 0 would be the wall, so it is no such grid if the ends stand on 0.
    const bool hasOtherWall = isWallGiven || !others_.negatives.empty();
    return !hasOtherWall && evidence().haveEndsOn('0') ? Numbers::walls : Numbers::costs;
  }

  void claimOthers(Numbers numbers) {
    for (const Symbol& symbol : others_.symbols) {
      const int number = *wholeNumber(rows_.nameOf(symbol));
      const bool isStart = &symbol == others_.symbols.data() && (others_.cells > 1 || number == 2);
      const Legend::Meaning meanings[] = {
          number <= Maze::greatestCost ? static_cast<Legend::Meaning>(number) : Legend::unknown,
          isStart ? Legend::start : Legend::goal, Maze::floor, Maze::wall};
      legend_[symbol] = meanings[static_cast<int>(numbers)];
    }
  }

  void claimWalls(Numbers numbers, Symbol emptyTile) {
    const bool hasCosts = numbers == Numbers::costs && !others_.symbols.empty();
    if (numbers == Numbers::walls) {
      legend_.claim(emptyTile == '0' ? "1" : "0,1", Maze::wall);
    } else if (hasZero() && (!hasCosts || others_.negatives.empty())) {
      legend_[hasCosts || evidence().isZeroTheWall(one_) ? '0' : one_] = Maze::wall;
    }
    for (const Symbol negative : others_.negatives) {
      if (numbers != Numbers::walls || negative != emptyTile) legend_[negative] = Maze::wall;
    }
  }

  void claimFloor(Numbers numbers) {
    if (rows_.hasFields) legend_.claim(" ", Maze::floor);
    std::vector<Symbol> rest = {'0', one_};
    for (const Symbol negative : others_.negatives) rest.push_back(negative);
    for (const Symbol& symbol : rest) {
      if (rows_.count(symbol) == 0 || legend_[symbol] != Legend::unknown) continue;
      const std::string_view name = rows_.nameOf(symbol);
      legend_[symbol] = isInfinity(name) ? Maze::wall : Maze::floor;
      if (numbers != Numbers::walls && !isInfinity(name))
        source_.reading.offer({"Read ", name, " as wall"}).wall = name;
    }
    if (others_.minusOne != 0 && legend_[others_.minusOne] == Maze::wall && rows_.count(one_) > 0 &&
        legend_[one_] == Maze::wall)
      source_.reading.offer({"Read only -1 as wall"}).wall = rows_.nameOf(others_.minusOne);
  }

  void explain(Numbers numbers) {
    Reading& reading = source_.reading;
    if (!hasZero() && rows_.count('1') > 0 && legend_['1'] == Maze::floor) reading.assume({"1 is floor"});
    if (!others_.symbols.empty() && (hasZero() || !others_.negatives.empty() || source_.options.numbers)) {
      if (numbers == Numbers::costs) reading.assume({"numbers above 1 are costs"});
      for (const Numbers other : {Numbers::costs, Numbers::floor, Numbers::walls}) {
        if (other == numbers || (other != Numbers::costs && numbers == Numbers::ends)) continue;
        reading.offer({"Read numbers above 1 as ", namesOf(Numbers{})[static_cast<int>(other)]}).numbers =
            other;
      }
    }
    if (hasZero())
      reading.offer({"Swap rows and columns"}).transpose = !source_.options.transpose.value_or(false);
  }

  Source& source_;
  const SymbolRows& rows_;
  const ByteGrid& symbols_;
  const NamedEnds& named_;
  Legend& legend_;
  Others others_;
  // The symbol that stands against 0.
  Symbol one_ = '1';
};

}  // namespace

void claimNumbers(Source& source, const ByteGrid& symbols, const NamedEnds& named, Legend& legend) {
  NumberReader(source, symbols, named, legend).claim();
}

}  // namespace mazelab

#include "formats/text/maze_legend.h"

#include "formats/text/ends.h"
#include "formats/text/number_legend.h"

namespace mazelab {
namespace {

// A maze has one alphabet. A symbol from a second is more likely a slip, or a mark that we do not know.
constexpr std::string_view blocks = "█,▓,▒,■,⬛,🧱";
constexpr std::string_view wallSets[] = {"#", blocks, "X", "W", "*", "@", "%", "+"};
constexpr std::string_view floorSets[] = {".", "0", "O", "_", "-", "·,□,░,⬜"};

bool claimCommonest(Legend& legend, std::span<const std::string_view> sets, Legend::Meaning meaning) {
  std::string_view commonest;
  for (const std::string_view set : sets) {
    if (legend.countFree(set) > legend.countFree(commonest)) commonest = set;
  }
  return legend.claim(commonest, meaning);
}

void claimGivenMarks(std::string_view given, Legend& legend) {
  std::string_view rest = given;
  if (legend.claim(takeUntil(rest, ","), Legend::start) && legend.claim(rest, Legend::goal)) return;
  fail("bad-option",
       {"ends must name a start and a goal that are in the grid, as in \"A,B\", not ", inQuotes(given)});
}

// Alphabets in which a symbol for walls or floor is a mark.
struct Dialect {
  std::string_view wall;
  std::string_view start;
  std::string_view goal;
  std::string_view floor;
};
constexpr Dialect dialects[] = {{"%", "P", ".", "G,O"},  // Berkeley's Pacman, with ghosts and capsules
                                {"X", "*", "#", ""}};    // LeetCode 1730

bool claimDialect(Legend& legend) {
  for (const auto& [wall, start, goal, floor] : dialects) {
    if (legend.countFree("S,E") > 0 || legend.countFree(start) != 1 || legend.countFree(wall) == 0) continue;
    if (!legend.claim(goal, Legend::goal)) continue;
    legend.claim(start, Legend::start);
    legend.claim(floor, Maze::floor);
    return true;
  }
  return false;
}

void claimMarks(const Source& source, Legend& legend) {
  if (namesMarks(source.options)) return claimGivenMarks(*source.options.ends, legend);
  if (claimDialect(legend)) return;
  // B is the start in the contest's sheets, where E is the exit, and the goal where A is the start.
  const bool hasStart = legend.claim("S", Legend::start) || legend.claim("A", Legend::start) ||
                        (legend.countFree("W,E") > 0 && legend.claim("B", Legend::start));
  if (!hasStart && legend.countFree("P") == 1) legend.claim("P", Legend::start);
  if (legend.claim("E", Legend::goal) || legend.claim("G", Legend::goal)) return;
  for (const std::string_view name : {"F", "B", "T", "D"}) {
    if (legend.countFree(name) == 1 && legend.claim(name, Legend::goal)) return;
  }
}

bool claimWalls(Legend& legend) {
  if (legend.claim("#", Maze::wall)) return true;
  if (legend.countFree("|") > 0) return legend.claim("+,-,|", Maze::wall);
  return claimCommonest(legend, wallSets, Maze::wall) ||
         (legend.countFree(".") > 0 && legend.claim("O", Maze::wall));
}

// Digits beside a symbol for walls or floor are costs, but for the 1 and 2 that mark the ends of some mazes.
void claimDigits(Source& source, Legend& legend, bool hasWalls) {
  const SymbolRows& rows = source.rows();
  const bool hasMarks = legend.symbolFor(Legend::start) != 0 || legend.symbolFor(Legend::goal) != 0;
  const bool isFree = !source.options.numbers && rows.countAnyOf("3456789") == 0;
  if (isFree && !hasMarks && rows.count('1') == 1 && rows.count('2') == 1) {
    legend.claim("1", Legend::start);
    legend.claim("2", Legend::goal);
    source.reading.offer({"Read 1 and 2 as costs"}).numbers = Numbers::costs;
  } else if (isFree && !hasWalls && rows.count('2') == 0 && legend.claim("1", Maze::wall)) {
    source.reading.offer({"Read 1 as a cost"}).numbers = Numbers::costs;
  }
  for (Symbol digit = '1'; digit <= '9'; ++digit) {
    if (legend[digit] == Legend::unknown) legend[digit] = digit - '0';
  }
}

void claimDrawing(Source& source, Legend& legend, bool hasWalls, bool isWallGiven) {
  const SymbolRows& rows = source.rows();
  const Symbol wall = legend.symbolFor(Maze::wall);
  claimCommonest(legend, floorSets, Maze::floor);
  if (isWallGiven) claimCommonest(legend, wallSets, Maze::floor);
  const Symbol floor = legend.symbolFor(Maze::floor);
  if (rows.hasBlankCells && legend[' '] == Legend::unknown) legend[' '] = Maze::floor;
  // A path drawn in.
  if (wall == '#' || wall > 127) legend.claim("*", Maze::floor);
  claimDigits(source, legend, hasWalls);
  if (hasWalls && floor != 0 && !isAnyOf(wall, "#Ww")) {
    source.reading.offer({"Read ", rows.nameOf(floor), " as wall"}).wall = rows.nameOf(floor);
  }
  // CS50's rule: between A and B, all but a space is wall.
  if (rows.hasBlankCells && floor == 0 && legend['A'] == Legend::start && legend['B'] == Legend::goal) {
    for (const Symbol symbol : legend.symbols()) {
      if (legend[symbol] == Legend::unknown && symbol != '\t') legend[symbol] = Maze::wall;
    }
  }
}

// Names each symbol that does not mean what it does in Mazelab's own text.
void state(Source& source, const Legend& legend) {
  struct Role {
    Legend::Meaning meaning;
    std::string_view own;
    std::string_view name;
  };
  constexpr Role roles[] = {{Maze::wall, "#", "wall"},
                            {Maze::floor, ".1", "floor"},
                            {Legend::start, "S", "start"},
                            {Legend::goal, "E", "goal"},
                            {Legend::cheese, "C", "cheese"}};
  std::string sentence;
  for (const auto& [meaning, own, name] : roles) {
    int count = 0;
    for (const Symbol symbol : legend.symbols()) {
      if (legend[symbol] != meaning || isAnyOf(symbol, own) || ++count > 4) continue;
      sentence += concat({count > 1          ? " and "
                          : sentence.empty() ? "read "
                                             : ", ",
                          count == 4 ? "others" : source.rows().describe(symbol)});
    }
    if (count > 0) sentence += concat({" as ", name});
  }
  if (!sentence.empty()) source.reading.assume({sentence});
}

}  // namespace

Legend mazeLegendOf(Source& source, const ByteGrid& symbols, const NamedEnds& named) {
  const SymbolRows& rows = source.rows();
  Legend legend(rows);
  const std::string given = source.options.wall.value_or("");
  if (!given.empty() && !legend.claim(given, Maze::wall)) {
    fail("bad-option", {"wall names ", inQuotes(given), ", which is not in the grid"});
  }
  claimMarks(source, legend);
  if (legend.countFree("C") > 0)
    legend.claim("C", source.options.kind == "maze" ? Maze::floor : Legend::cheese);

  bool hasNumbers = false;
  bool hasOthers = rows.hasBlankCells;
  for (const Symbol& symbol : legend.symbols()) {
    const std::string_view name = rows.nameOf(symbol);
    hasNumbers = hasNumbers || wholeNumber(name);
    hasOthers = hasOthers || isListed(name, "#,.,X,W,*,█");
  }
  // One stray character among zeros and ones is a slip, but a symbol for walls makes 0 a floor.
  if (hasNumbers &&
      (!hasOthers || (rows.count('0') > 0 && rows.count('1') > 0 && rows.countAnyOf("#XxWw*") == 0))) {
    claimNumbers(source, symbols, named, legend);
  } else {
    claimDrawing(source, legend, !given.empty() || claimWalls(legend), !given.empty());
  }
  state(source, legend);

  const Symbol start = legend.symbolFor(Legend::start);
  const Symbol goal = legend.symbolFor(Legend::goal);
  if (start != 0 && goal != 0 && !isAnyOf(start, "Ss") && rows.count(goal) == 1) {
    source.reading.offer({"Swap start and goal"}).ends = concat({rows.nameOf(goal), ",", rows.nameOf(start)});
  }
  if (rows.hasFields && rows.hasBlankCells && legend.symbolFor(Maze::wall) == 0) {
    source.reading.assume({"there are no walls: one that is only a fill colour is lost on export"});
  }
  return legend;
}

}  // namespace mazelab

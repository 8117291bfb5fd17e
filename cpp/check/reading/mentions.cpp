#include "check/reading/mentions.h"

#include <algorithm>

#include "formats/text/text.h"

namespace mazelab {
namespace {

using Weight = Mention::Weight;

struct Cues {
  Weight weight;
  std::string_view words;
};

constexpr std::array cues = {
    Cues{Weight::answer, "answer,ans,result,cost,risk,score,output,solution"},
    Cues{Weight::length, "steps,moves,turns,changes,words,length,len,distance,dist,shortest,fewest,minutes"},
    Cues{Weight::coordinate, "x,y,r,c,row,col,column"},
    Cues{Weight::aside,
         "visited,explored,expanded,seen,nodes,states,cells,iterations,operations,runs,samples,queue,time,"
         "elapsed,took,duration,runtime,memory,width,height,size,rows,cols,columns,example,sample,seed,more,"
         "warnings,code,pid"},
};
// A number after one of these names something, and a number before one of the units measures the machine.
constexpr std::string_view namingWords = "day,year,aoc,case,test,example,sample,problem,leetcode,level";
constexpr std::string_view units =
    "s,ms,us,µs,μs,ns,sec,secs,seconds,millis,milliseconds,microseconds,kb,mb,kib,mib";
constexpr std::string_view nothings = "none,null,nil,undefined,nothing,empty,inf,infinity,∞";
constexpr std::string_view denials = "unreachable,impossible,unsolvable";
// The t is what is left of "can't".
constexpr std::string_view negations = "no,not,cannot,t,unable,failed";
constexpr std::string_view negated =
    "path,way,route,solution,ladder,sequence,found,find,reach,reached,reachable,possible,exist,open";

Weight weightOf(std::string_view word) {
  for (const Cues& row : cues) {
    if (isListed(word, row.words)) return row.weight;
  }
  return Weight::plain;
}

// The part that a token names: the 2 or "two" of "Part 2", or a label such as `p2`, `2:` or `partTwo`.
int partNamedBy(const Printed& token, std::string_view wordBefore) {
  const std::string_view names =
      isListed(wordBefore, "part,star,task") ? "1,2,one,two,a,b,i,ii"
      : token.isLabel ? "1,2,first,second,ans1,ans2,answer1,answer2,result1,result2,silver,gold"
                      : "";
  const int index =
      std::max(indexAmong(token.text, names), indexAmong(token.text, "part1,part2,partone,parttwo,p1,p2"));
  return index < 0 ? 0 : index % 2 + 1;
}

// A row of a board: walls and floor, and no word.
bool isDrawing(const Printed& line) {
  const auto isLongWord = [](const Printed* token) { return token->isWord() && token->text.size() > 1; };
  const auto has = [&](std::string_view cells) { return contains(line.text, cells); };
  return std::ranges::any_of(std::array{"#", "..", ". .", ".*", "*."}, has) && !hasAnyOf(line.text, ":=") &&
         std::ranges::none_of(tokensIn(line), isLongWord);
}

// Reads a printout from start to end, and remembers what its words have said of the number to come.
class Scanner {
 public:
  Scanner(std::span<const std::string_view> except, double greatest) : except_(except), greatest_(greatest) {}

  void scanLines(const Printed& printout) {
    for (const Printed& line : printout.items) {
      line_ = {.part = section_, .text = line.text, .isDrawing = isDrawing(line)};
      if (line.items.size() == 1 && isListed(line.items[0].text, "no")) add({}, line.text, Weight::answer);
      scan(line);
    }
  }

  std::vector<Mention> mentions;
  // A bit for each part that was named in words.
  int partsNamed = 0;

 private:
  struct Context {
    int part = 0;
    std::string_view text;
    bool isDrawing = false;
    bool hasNumber = false;
    Weight weight = Weight::plain;
    std::string_view cue;
    std::string_view wordBefore;
    // For how many more words a "no" or "not" holds.
    int negation = 0;
  };

  void scan(const Printed& group) {
    if (group.text == "[]") add({}, group.text, std::max(line_.weight, Weight::length));
    for (std::span<const Printed> rest = group.items; !rest.empty(); rest = rest.subspan(1)) {
      const Printed& item = rest[0];
      if (!item.isToken()) {
        scanBrackets(item);
      } else if (!notePart(item)) {
        if (item.isNumber()) scanNumber(rest, group.type == Printed::Type::line);
        if (item.isWord()) scanWord(item);
      }
      line_.wordBefore = item.isWord() && !item.isLabel ? item.text : "";
      if (item.isWord() && isListed(item.text, "start,goal,end,from,to,at")) nameOfPlace_ = item.text;
    }
  }

  void scanBrackets(const Printed& brackets) {
    const bool isBare =
        !brackets.items.empty() && std::ranges::all_of(brackets.items, [](const Printed& item) {
          return item.isNumber() && !item.isLabel && !isListed(item.unit, units);
        });
    // In `dist[2][3] = 5` the brackets hold no distance.
    const bool isIndex = !line_.cue.empty() && brackets.text.starts_with('[') &&
                         !hasAnyOf(between(line_.cue, brackets.text), " :=");
    if (!isBare || (brackets.items.size() == 1 && !line_.cue.empty() && !isIndex)) return scan(brackets);
    const bool isNamed = !nameOfPlace_.empty() && between(nameOfPlace_, brackets.text).size() <= 3;
    for (const Printed& number : brackets.items) {
      keep(number.text, isNamed || line_.weight == Weight::aside ? Weight::aside : Weight::coordinate,
           asCount(number.figure));
    }
  }

  bool notePart(const Printed& token) {
    const int part = isListed(line_.wordBefore, namingWords) ? 0 : partNamedBy(token, line_.wordBefore);
    if (part == 0) return false;
    line_.part = part;
    line_.cue = token.text;
    line_.weight = Weight::answer;
    // A heading such as "Part 2" holds for the lines under it, but a line's number does not.
    if (token.isWord() || isListed(line_.wordBefore, "part")) {
      section_ = part;
      partsNamed |= part;
      if (trimmed(between(token.text, line_.text.substr(line_.text.size())), " .)]").empty())
        giveLineTo(part);
    }
    return true;
  }

  // As in "31 steps for part 1".
  void giveLineTo(int part) {
    for (auto mention = mentions.rbegin(); mention != mentions.rend() && overlap(mention->text, line_.text);
         ++mention)
      mention->part = part;
  }

  void scanWord(const Printed& word) {
    const bool isNegated = line_.negation-- > 0 && isListed(word.text, negated);
    if (isNegated || isListed(word.text, denials)) return add({}, word.text, Weight::answer);
    if (isListed(word.text, negations)) line_.negation = 2;
    // After a number, a bare nil is the error that did not happen.
    if (isListed(word.text, nothings) && !(line_.hasNumber && line_.cue.empty()))
      add({}, word.text, line_.weight);
    if (const Weight weight = weightOf(word.text); weight != Weight::plain) {
      line_.weight = weight;
      line_.cue = word.text;
    }
  }

  // The number is the first of `rest`, which is left at the last token that belongs to it.
  void scanNumber(std::span<const Printed>& rest, bool mayGroupThousands) {
    const Printed& number = rest[0];
    const bool isName = isListed(line_.wordBefore, namingWords);
    if (isName || number.isLabel) return;
    const bool beginsPair =
        rest.size() > 1 && rest[1].isNumber() && trimmed(between(number.text, rest[1].text)) == ",";
    if (beginsPair && isListed(line_.wordBefore, "from,to,at")) {
      rest = rest.subspan(1);
      return;
    }
    Figure figure = number.figure;
    for (; mayGroupThousands && rest.size() > 1 && continuesThousands(rest[0], rest[1]);
         rest = rest.subspan(1)) {
      if (figure.value * 1000 > greatest_) break;
      figure = {figure.value * 1000 + rest[1].figure.value, rest[1].figure.tolerance};
    }
    std::string_view unit = rest[0].unit;
    const bool wordFollows =
        rest.size() > 1 && rest[1].isWord() && !rest[1].isLabel && gapBetween(rest[0], rest[1]) == Gap::space;
    if (unit.empty() && wordFollows) unit = rest[1].text;
    if (isListed(unit, units)) return forgetCue();
    // In "cost 5 visited 12" the word belongs to the second number.
    const bool isShared = rest.size() > 2 && rest[2].isNumber() && !line_.cue.empty();
    if (!isShared && weightOf(unit) != Weight::plain && weightOf(unit) != Weight::coordinate) {
      line_.weight = weightOf(unit);
      line_.cue = unit;
    }
    const bool isCode = number.text.size() > 1 && number.text[0] == '0' && isDigit(number.text[1]);
    const bool hasOddUnit = line_.cue.empty() && !rest[0].unit.empty() && !isListed(unit, "f,d,l,u,ul,n");
    add(asCount(figure), number.text, isCode || hasOddUnit || line_.isDrawing ? Weight::none : line_.weight);
    line_.hasNumber = true;
  }

  static bool continuesThousands(const Printed& number, const Printed& next) {
    return next.isNumber() && between(number.text, next.text) == "," && number.figure.isWhole() &&
           next.text.substr(0, next.text.find_first_not_of("0123456789")).size() == 3;
  }

  // Programs print -1, or the huge number that they began with, where they find no path.
  static Figure asCount(Figure figure) {
    return figure.value == -1 || figure.value >= 1e9 ? Figure{} : figure;
  }

  void add(Figure figure, std::string_view text, Weight weight) {
    keep(text, weight, figure);
    forgetCue();
  }

  void keep(std::string_view text, Weight weight, Figure figure) {
    const auto holds = [&](std::string_view span) {
      return span.data() <= text.data() && text.data() < span.data() + span.size();
    };
    if (std::ranges::none_of(except_, holds))
      mentions.push_back({figure, weight, line_.part, text, line_.cue});
  }

  void forgetCue() {
    line_.weight = Weight::plain;
    line_.cue = {};
    line_.negation = 0;
  }

  std::span<const std::string_view> except_;
  double greatest_;
  Context line_;
  int section_ = 0;
  std::string_view nameOfPlace_;
};

}  // namespace

std::vector<Mention> mentionsIn(const Printed& printout, std::span<const std::string_view> except,
                                double greatest) {
  Scanner scanner(except, greatest);
  scanner.scanLines(printout);
  return std::move(scanner.mentions);
}

int onlyPartNamedIn(const Printed& printout) {
  Scanner scanner({&printout.text, 1}, 0);
  scanner.scanLines(printout);
  return scanner.partsNamed % 3;
}

}  // namespace mazelab

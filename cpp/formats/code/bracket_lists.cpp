#include "formats/code/bracket_lists.h"

#include <utility>

#include "formats/code/code_tokens.h"

namespace mazelab {
namespace {

constexpr std::size_t deepestNesting = 64;

// Lists that hold only values and stand side by side.
struct Run {
  Lines lists;
  std::size_t values = 0;
  std::size_t longStrings = 0;

  bool holdsLines() const { return longStrings > 0 && (lists.size() == 1 || lists.size() == values); }
  bool hasSeveralRows() const { return (holdsLines() ? values : lists.size()) > 1; }
  std::size_t weight() const {
    return (hasSeveralRows() ? mostBytes : 0) + (holdsLines() ? lists[0].size() * lists.size() : values);
  }
};

struct Bracket {
  const char* opening = nullptr;
  // Where the values since the last semicolon begin.
  const char* rowStart = nullptr;
  const char* strayNumber = nullptr;
  std::size_t values = 0;
  std::size_t longStrings = 0;
  int matrices = 0;
  bool hasBrackets = false;
  bool hasNames = false;
  bool isSubscript = false;
};

class MatrixFinder {
 public:
  explicit MatrixFinder(SourceText& source) : source_(source) {}

  Run find() {
    std::string_view rest = source_.text;
    for (CodeToken token; (token = takeToken(rest, source_)).form != CodeToken::end;) {
      if (token.form == CodeToken::opener) open(token.text.data());
      if (token.form == CodeToken::closer && depth_ > 0) close(token.text.data());
      if (token.form == CodeToken::semicolon || token.form == CodeToken::naming) part(token);
      if (token.form >= CodeToken::bare) countValue(token);
    }
    if (depth_ > 0)
      fail("syntax", {"this bracket is never closed"}, source_.placeOf(brackets_[depth_].opening));
    endRun();
    if (best_.lists.empty() || (!best_.hasSeveralRows() && runs_ > 1)) {
      fail("syntax", {"found no list of rows here, such as [[0, 1], [0, 0]]"}, source_.lines[0].start);
    }
    if (matrices_ > 1)
      source_.reading.assume({"read the largest list of rows, on line ", placeOfBest().line});
    return std::move(best_);
  }

 private:
  TextPlace placeOfBest() const { return source_.placeOf(best_.lists[0].data()); }

  void open(const char* at) {
    if (depth_ == deepestNesting)
      fail("too-deep", {"brackets are nested more than 64 deep"}, source_.placeOf(at));
    const char before = at == source_.text.data() ? ' ' : at[-1];
    const bool isSubscript =
        *at == '[' && (isLetter(before) || isDigit(before) || (before == ']' && wasSubscript_));
    brackets_[depth_].hasBrackets = true;
    brackets_[++depth_] = {.opening = at, .rowStart = at + 1, .isSubscript = isSubscript};
  }

  void close(const char* at) {
    Bracket& bracket = brackets_[depth_--];
    wasSubscript_ = bracket.isSubscript;
    if (bracket.isSubscript) return;
    if (!bracket.hasBrackets && !bracket.hasNames) {
      const bool hasOwnRows = bracket.rowStart != bracket.opening + 1;
      addRow(bracket, at);
      if (!hasOwnRows) return;
    }
    endRun();
    if (bracket.hasNames) return;
    ++brackets_[depth_].matrices;
    if (*bracket.opening == '(') return;
    if (bracket.strayNumber != nullptr && bracket.hasBrackets) {
      fail("syntax", {"this value stands outside any row"}, source_.placeOf(bracket.strayNumber));
    }
    if (bracket.matrices > 1) {
      fail("too-deep", {"a grid is a list of rows, and this has a third dimension"},
           source_.placeOf(bracket.opening));
    }
  }

  // MATLAB parts rows with semicolons; in other code they part statements.
  void part(CodeToken sign) {
    Bracket& bracket = brackets_[depth_];
    if (sign.form == CodeToken::semicolon && depth_ > 0 && *bracket.opening == '[')
      return addRow(bracket, sign.text.data());
    bracket.hasNames = true;
    endRun();
  }

  void countValue(CodeToken value) {
    Bracket& bracket = brackets_[depth_];
    if (run_.values + ++bracket.values > maxStates) {
      fail("too-large", {"this grid is over the limit of 16,777,216 cells"},
           source_.placeOf(value.text.data()));
    }
    if (value.form == CodeToken::quoted && value.text.size() > 1) ++bracket.longStrings;
    if (isDigit(value.text.empty() ? ' ' : value.text[0]) && bracket.strayNumber == nullptr)
      bracket.strayNumber = value.text.data();
  }

  void addRow(Bracket& bracket, const char* end) {
    if (bracket.values > 0) append(run_.lists, {bracket.rowStart, end});
    run_.values += std::exchange(bracket.values, 0);
    run_.longStrings += std::exchange(bracket.longStrings, 0);
    bracket.rowStart = end + 1;
  }

  void endRun() {
    if (run_.lists.empty()) return;
    ++runs_;
    if (run_.hasSeveralRows()) ++matrices_;
    if (best_.lists.empty() || run_.weight() > best_.weight()) std::swap(run_, best_);
    run_ = {};
  }

  SourceText& source_;
  // The first stands for the text as a whole.
  std::array<Bracket, deepestNesting + 1> brackets_;
  std::size_t depth_ = 0;
  bool wasSubscript_ = false;
  Run run_;
  Run best_;
  int runs_ = 0;
  int matrices_ = 0;
};

}  // namespace

bool hasBracketLists(const SourceText& source) {
  for (const Line& line : source.firstLines()) {
    const std::string_view text = trimmed(line.text);
    // A stray bracket in a drawing is a mistake in that drawing.
    const bool opensList =
        text.starts_with('(') ? text.size() == 1 || hasAnyOf(text, ",") : hasAnyOf(text.substr(0, 1), "[{");
    if (opensList || (hasAnyOf(text, "[{") && hasAnyOf(text, "=(:")) || contains(text, "= (")) return true;
  }
  return false;
}

void addEscapedLines(std::string_view contents, Lines& lines) {
  do {
    const std::size_t end = std::min(contents.find("\\n"), contents.size());
    append(lines, contents.substr(0, end));
    contents.remove_prefix(std::min(end + 2, contents.size()));
  } while (!contents.empty());
}

Lines splitBracketLists(SourceText& source, SymbolRows& rows) {
  const Run matrix = MatrixFinder(source).find();
  rows.hasFields = !matrix.holdsLines();
  const std::string_view last = matrix.lists.back();
  rows.afterList = source.text.substr(last.data() + last.size() - source.text.data());
  Lines lines;
  for (std::string_view list : matrix.lists) {
    for (CodeToken token; (token = takeToken(list, source)).form != CodeToken::end;) {
      if (rows.hasFields) {
        rows.addCell(token.text);
      } else {
        addEscapedLines(token.text, lines);
      }
    }
    if (rows.hasFields) rows.endRow();
  }
  return lines;
}

}  // namespace mazelab

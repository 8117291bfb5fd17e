#include "formats/code/code_tokens.h"

namespace mazelab {
namespace {

bool isGap(char byte) { return byte == ',' || (byte >= 0 && byte <= ' '); }

bool endsWord(char byte) { return !isDigit(byte) && (isGap(byte) || isAnyOf(byte, "[]{}()=:;\"'")); }

// Java prints a list of walls as [#, #].
bool startsLineComment(std::string_view rest) {
  return rest.starts_with("//") || (rest[0] == '#' && rest.size() > 1 && !isAnyOf(rest[1], ",]})"));
}

void skipGaps(std::string_view& rest) {
  while (!rest.empty() && !isDigit(rest[0])) {
    if (isGap(rest[0])) {
      rest.remove_prefix(1);
    } else if (startsLineComment(rest)) {
      takeUntil(rest, "\r\n");
    } else if (rest.starts_with("/*")) {
      rest.remove_prefix(std::min(rest.find("*/"), rest.size() - 2) + 2);
    } else {
      return;
    }
  }
}

CodeToken takeSimpleToken(std::string_view& rest) {
  skipGaps(rest);
  if (rest.empty()) return {CodeToken::end, rest};
  const char* const start = rest.data();
  const char first = *start;
  std::size_t size = 1;
  CodeToken::Form form = CodeToken::bare;
  if (first == '"' || first == '\'') {
    while (size < rest.size() && start[size] != first && start[size] != '\n')
      size += start[size] == '\\' ? 2 : 1;
    const bool isClosed = size < rest.size() && start[size] == first;
    size = std::min(size, rest.size());
    rest.remove_prefix(size + (isClosed ? 1 : 0));
    return isClosed ? CodeToken{CodeToken::quoted, {start + 1, size - 1}}
                    : CodeToken{CodeToken::bare, {start, size}};
  }
  if (endsWord(first)) {
    form = isAnyOf(first, "[{(")   ? CodeToken::opener
           : isAnyOf(first, "]})") ? CodeToken::closer
           : first == ';'          ? CodeToken::semicolon
                                   : CodeToken::naming;
  } else {
    while (size < rest.size() && !endsWord(start[size])) ++size;
  }
  rest.remove_prefix(size);
  return {form, {start, size}};
}

}  // namespace

CodeToken takeToken(std::string_view& rest, const SourceText& source) {
  // Nearly all of a matrix is this.
  const char* const at = rest.data();
  if (rest.size() > 2 && isDigit(at[0]) && (at[1] == ',' || at[1] == ' ')) {
    rest.remove_prefix(at[2] == ' ' ? 3 : 2);
    return {CodeToken::bare, {at, 1}};
  }
  const CodeToken token = takeSimpleToken(rest);
  if (token.form != CodeToken::bare || isDigit(token.text[0])) return token;
  if (token.text == "...") {
    fail("elided", {"this print leaves out its middle as ...: print array.tolist() instead"},
         source.placeOf(token.text.data()));
  }
  if (!rest.starts_with('(')) return token;
  std::string_view after = rest.substr(1);
  if (after.empty() || isGap(after[0]) || isAnyOf(after[0], "#/")) return token;
  const CodeToken wrapped = takeSimpleToken(after);
  if (wrapped.form < CodeToken::bare || !after.starts_with(')')) return token;
  rest = after.substr(1);
  return wrapped;
}

}  // namespace mazelab

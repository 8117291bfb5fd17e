#include "check/reading/printout.h"

#include <algorithm>

#include "formats/text/text.h"

namespace mazelab {
namespace {

using Type = Printed::Type;

constexpr int deepestBrackets = 64;
constexpr std::string_view minusSign = "−";

// Beyond ASCII all is a letter but signs, arrows and emoji, which are told by their first byte.
bool startsWord(std::string_view text) {
  if (text.empty()) return false;
  if ((text[0] & 0x80) == 0) return isLetter(text[0]) || isDigit(text[0]);
  return !isAnyOf(text[0], "\xC2\xE2\xEF\xF0") || text.starts_with("µ");
}

// A line such as "# step counts" or "// path", but no row of a maze.
bool isComment(std::string_view line) {
  return line.starts_with("//") ||
         (line.size() > 3 && line.starts_with("# ") && isLetter(line[2]) && isLetter(line[3]));
}

// Whether the digits of this text belong to a date, a time of day, a version or the name of a file.
bool isStamp(std::string_view text) {
  if (std::ranges::none_of(text, isDigit)) return false;
  const auto slashes = std::ranges::count(text, '/') + std::ranges::count(text, '\\');
  if (slashes > (std::ranges::any_of(text, isLetter) ? 0 : 1)) return true;
  if (text.size() >= 10 && text[4] == '-' && text[7] == '-') return true;
  for (const std::string_view mark : {":", "."}) {
    std::string_view rest = trimmed(text, "v.");
    const auto isCount = [&] { return wholeNumber(takeUntil(rest, mark)).has_value(); };
    // NOLINTNEXTLINE(misc-redundant-expression): each call takes one count.
    if (isCount() && isCount() && !rest.empty() && isDigit(rest[0])) return true;
  }
  return false;
}

class Parser {
 public:
  Parser(std::string_view text, const NameFinder& lengthOfName)
      : text_(text), rest_(text), lengthOfName_(lengthOfName) {}

  Printed printout() {
    Printed whole{.type = Type::printout, .text = text_};
    while (!rest_.empty()) {
      Printed line{.type = Type::line};
      const char* first = rest_.data();
      if (isComment(rest_)) {
        takeUntil(rest_, "\r\n");
      } else {
        fill(line, "\r\n", 0);
      }
      line.text = trimmed(since(first), "\r\n");
      if (!line.items.empty()) whole.items.push_back(std::move(line));
    }
    return whole;
  }

 private:
  std::string_view since(const char* first) const { return {first, rest_.data()}; }
  char previous() const { return rest_.size() == text_.size() ? '\n' : rest_.data()[-1]; }
  bool take(std::string_view prefix) {
    if (!rest_.starts_with(prefix)) return false;
    rest_.remove_prefix(prefix.size());
    return true;
  }
  std::string_view takeLetters() {
    const char* first = rest_.data();
    while (startsWord(rest_)) takeCharacter(rest_);
    return since(first);
  }

  // Adds pieces to `group` up to one of the `ends`, and says whether that came.
  bool fill(Printed& group, std::string_view ends, int depth) {
    if (depth > deepestBrackets)
      fail("bad-answer", {"this answer has brackets over ", deepestBrackets, " deep"});
    while (!rest_.empty()) {
      if (isAnyOf(rest_[0], ends)) {
        rest_.remove_prefix(1);
        return true;
      }
      if (addName(group) || skipStamp() || take("->") || take("=>") || take("<-") || addToken(group))
        continue;
      const char* first = rest_.data();
      const bool isAngle = takeCharacter(rest_) == "<";
      if (!isAngle && !isAnyOf(*first, "([{")) continue;
      Printed brackets{.type = Type::brackets};
      brackets.isOpen = !fill(brackets, isAngle ? ">\r\n" : ")]}", depth + 1);
      brackets.text = since(first);
      group.items.push_back(std::move(brackets));
    }
    return false;
  }

  bool addName(Printed& group) {
    const std::size_t length = lengthOfName_ && previous() != '.' ? lengthOfName_(rest_) : 0;
    if (length == 0) return false;
    group.items.push_back({.text = rest_.substr(0, length)});
    rest_.remove_prefix(length);
    return true;
  }

  bool skipStamp() {
    constexpr std::string_view borders = " \t\r\n,;()[]{}<>'\"`";
    if (!isAnyOf(previous(), borders)) return false;
    const std::string_view chunk = rest_.substr(0, rest_.find_first_of(borders));
    return isStamp(chunk) && take(chunk);
  }

  bool addToken(Printed& group) {
    const char* first = rest_.data();
    Printed token;
    if (takeArrows()) {
      token.type = Type::arrows;
    } else if (!takeSignedNumber(token) && takeLetters().empty() && !take("∞")) {
      return false;
    }
    token.text = since(first);
    token.isLabel = endsLabel(token, group.type == Type::line && group.items.empty());
    if (token.isNumber() && isListed(token.unit, "i,j")) token = complexNumber(std::move(token), group.items);
    group.items.push_back(std::move(token));
    return true;
  }

  // An angle before a name or a number is a bracket, and a v before a letter begins a word.
  bool takeArrows() {
    std::string_view after = rest_;
    for (std::string_view next = after; !next.empty() && directionOfArrow(takeCharacter(next)) >= 0;)
      after = next;
    if (after.size() == rest_.size() || (startsWord(after) && isAnyOf(after.data()[-1], "<vV"))) return false;
    rest_ = after;
    return true;
  }

  bool takeSignedNumber(Printed& token) {
    const std::string_view before = rest_;
    // A dash that touches what stands before it only parts two things.
    const bool maySign = !isLetter(previous()) && !isDigit(previous()) && previous() != '-';
    const bool isNegative = maySign && (take("-") || take(minusSign));
    if (!rest_.empty() && isDigit(rest_[0]) && previous() != '@') {
      token.figure = takeNumber(rest_);
      token.unit = takeLetters();
      if (isNegative) token.figure.value = -token.figure.value;
      // Digits and letters in turn make a name, such as the address 0x7f3a. Java puts an @ before one.
      if (std::ranges::none_of(token.unit, isDigit)) token.type = Type::number;
    }
    if (!token.isNumber()) rest_ = before;
    return token.isNumber();
  }

  bool endsLabel(const Printed& token, bool beginsLine) const {
    const std::string_view after = rest_.substr(std::min(rest_.find_first_not_of(" \t'\""), rest_.size()));
    if (after.starts_with("::") || after.starts_with("=>")) return false;
    if (token.isWord()) return after.starts_with(':') || after.starts_with('=');
    if (!token.isNumber()) return false;
    if (after.starts_with(':')) return after.size() == 1 || !isDigit(after[1]);
    return beginsLine && rest_.size() > 2 && isAnyOf(rest_[0], ".)") && rest_[1] == ' ' && rest_[2] > ' ';
  }

  // The real part, if there is one, is taken back from the end of `items`.
  static Printed complexNumber(Printed imaginary, std::vector<Printed>& items) {
    Printed real{.type = Type::number, .text = imaginary.text.substr(0, 0), .figure = {0}};
    if (!items.empty() && items.back().isNumber()) {
      const std::string_view sign = trimmed(between(items.back().text, imaginary.text));
      if (sign == "-") imaginary.figure.value = -imaginary.figure.value;
      if (sign == "-" || sign == "+") {
        real = std::move(items.back());
        items.pop_back();
      }
    }
    Printed pair{.type = Type::brackets, .text = spanning(real.text, imaginary.text)};
    pair.items.push_back(std::move(real));
    pair.items.push_back(std::move(imaginary));
    return pair;
  }

  std::string_view text_;
  std::string_view rest_;
  const NameFinder& lengthOfName_;
};

void addTokens(const Printed& piece, Pieces& tokens) {
  if (piece.isToken()) tokens.push_back(&piece);
  for (const Printed& item : piece.items) addTokens(item, tokens);
}

}  // namespace

Printed parsePrintout(std::string_view text, const NameFinder& lengthOfName) {
  return Parser(text, lengthOfName).printout();
}

Pieces tokensIn(const Printed& piece) {
  Pieces tokens;
  addTokens(piece, tokens);
  return tokens;
}

Gap gapBetween(const Printed& first, const Printed& next) {
  const std::string_view gap = between(first.text, next.text);
  if (hasAnyOf(gap, "\r\n")) return Gap::line;
  if (hasAnyOf(gap, "<>;|'\"\xE2")) return Gap::arrow;
  if (!hasAnyOf(gap, " \t")) return Gap::tight;
  return hasAnyOf(gap, ",:-") ? Gap::comma : Gap::space;
}

Direction directionOfArrow(std::string_view character) {
  if ((character[0] & 0x80) != 0) return indexAmong(character, "↑,→,↓,←,↗,↘,↙,↖");
  return static_cast<Direction>(std::string_view("^>v<").find(character[0]));
}

int indexAmong(std::string_view word, std::string_view list) {
  for (int index = 0; !list.empty(); ++index) {
    if (isListed(word, takeUntil(list, ","))) return index;
  }
  return -1;
}

}  // namespace mazelab

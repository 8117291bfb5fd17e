#include "kinds/lock/lock.h"

#include "formats/code/arguments.h"

namespace mazelab {
namespace {

struct LockBoard {
  void forEachField(FieldVisitor visit) {
    visit("symbols", &symbols);
    visit("start", &start);
    visit("target", &target);
    visit("deadends", &deadEnds);
  }

  int symbols = LockPuzzle::mostSymbols;
  std::optional<std::string> start;
  std::string target;
  std::vector<std::string> deadEnds;
};

void requireSymbols(TextAt code, int symbols, std::string_view role) {
  if (code.text.empty()) fail("bad-code", {"the ", role, " is empty"}, code.place);
  for (const char symbol : code.text) {
    if (symbol < '0' || symbol >= '0' + symbols) {
      fail("bad-symbol",
           {"the ", role, " ", inQuotes(code.text),
            " has a symbol that is not on the wheels, which run from 0 to ", symbols - 1},
           code.place);
    }
    ++code.place.column;
  }
}

int wheelsOf(TextAt target, int symbols) {
  requireSymbols(target, symbols, "target");
  if (target.text.size() > LockPuzzle::mostWheels) {
    fail("too-large",
         {"a lock of ", target.text.size(), " wheels has too many states: the limit is ",
          LockPuzzle::mostWheels, " wheels"},
         target.place);
  }
  return static_cast<int>(target.text.size());
}

}  // namespace

LockPuzzle::LockPuzzle(std::optional<TextAt> start, TextAt target, std::span<const TextAt> deadEnds,
                       int symbols)
    : symbols_(symbols),
      wheels_(wheelsOf(target, symbols)),
      target_(codeAt(target, "target")),
      start_(start ? codeAt(*start, "start") : 0) {
  for (int wheel = 0; wheel < wheels_; ++wheel) codes_ *= symbols;
  deadBits_.resize(codes_ / 32 + 1);
  for (const TextAt& deadEnd : deadEnds) {
    const Place code = codeAt(deadEnd, "dead end");
    if (!isDead(code)) deadEnds_.push_back(code);
    deadBits_[code / 32] |= 1U << code % 32;
  }
}

std::unique_ptr<Puzzle> LockPuzzle::build(FieldVisitor fill) {
  LockBoard board;
  board.forEachField(fill);
  if (board.symbols < 2 || board.symbols > mostSymbols)
    fail("bad-option", {"symbols must be a number from 2 to 10"});
  return std::make_unique<LockPuzzle>(board.start ? std::optional(TextAt{*board.start}) : std::nullopt,
                                      TextAt{board.target}, textsAt(board.deadEnds), board.symbols);
}

std::vector<std::string> LockPuzzle::deadEndNames() const {
  std::vector<std::string> names(deadEnds_.size());
  std::ranges::transform(deadEnds_, names.begin(), [&](Place code) { return nameOf(code); });
  return names;
}

void LockPuzzle::describe(FieldVisitor visit) const {
  LockBoard{symbols_, nameOf(start_), nameOf(target_), deadEndNames()}.forEachField(visit);
}

std::string LockPuzzle::text() const {
  std::string text = concat(
      {writeArgument("deadends", textsAt(deadEndNames())), ", ", writeArgument("target", nameOf(target_))});
  if (start_ != 0) text += concat({", ", writeArgument("start", nameOf(start_))});
  if (symbols_ != mostSymbols) text += concat({", symbols = ", symbols_});
  return concat({text, "\n"});
}

std::string LockPuzzle::nameOf(Place code) const {
  std::string name(wheels_, '0');
  for (std::size_t wheel = name.size(); wheel-- > 0; code /= symbols_)
    name[wheel] = static_cast<char>('0' + code % symbols_);
  return name;
}

Place LockPuzzle::codeAt(TextAt code, std::string_view role) const {
  requireSymbols(code, symbols_, role);
  if (std::ssize(code.text) != wheels_) {
    fail("unequal-length",
         {"the ", role, " ", inQuotes(code.text), " has ", counted(code.text.size(), "symbol"),
          ", but the lock has ", counted(wheels_, "wheel")},
         code.place);
  }
  Place number = 0;
  for (const char symbol : code.text) number = number * symbols_ + (symbol - '0');
  return number;
}

}  // namespace mazelab

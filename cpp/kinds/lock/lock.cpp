#include "kinds/lock/lock.h"

#include "base/bytes.h"

// This file is compiled for speed, so what runs once for a query is marked cold, to keep it small.
namespace mazelab {
namespace {

// Up to here a sweep of the whole lock takes no longer than A* does on a hard one.
constexpr State sweepable = 10'000;

class BorrowedLock final : public AnySpace {
 public:
  BorrowedLock(const LockSpace& lock, bool estimates) : lock_(lock), estimates_(estimates) {}

  State size() const override { return lock_.size(); }
  void forEachSuccessor(State state, Visitor visit) const override { lock_.forEachSuccessor(state, visit); }
  void forEachPredecessor(State state, Visitor visit) const override { forEachSuccessor(state, visit); }
  Cost estimate(State from, State to) const override { return estimates_ ? lock_.estimate(from, to) : 0; }
  Outcome unwatchedBreadthFirst(const Query& query, Scratch& scratch) const override {
    return priced(scratch.floodFor(size()).run(lock_, query));
  }

 private:
  const LockSpace& lock_;
  bool estimates_;
};

[[gnu::cold]] void requireSymbols(TextAt code, int symbols, std::string_view role) {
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

[[gnu::cold]] int wheelsOf(TextAt target, int symbols) {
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

[[gnu::cold]] LockSpace::TurnTable::TurnTable(int wheels, State symbols, State lowestUnit)
    // With two symbols, up and down are the same turn.
    : turns(symbols == 2 ? wheels : 2 * wheels) {
  for (int wheel = 0; wheel < wheels; ++wheel) codes *= symbols;
  changes.resize(codes * turns);
  State* change = changes.data();
  for (State code = 0; code < codes; ++code) {
    for (State unit = codes / symbols; unit > 0; unit /= symbols) {
      const State symbol = code / unit % symbols;
      *change++ = ((symbol + 1) % symbols - symbol) * unit * lowestUnit;
      if (symbols > 2) *change++ = ((symbol + symbols - 1) % symbols - symbol) * unit * lowestUnit;
    }
  }
}

[[gnu::cold]] LockSpace::LockSpace(int wheels, int symbols)
    : wheels_(wheels),
      symbols_(symbols),
      low_(wheels / 2, symbols, 1),
      high_(wheels - wheels / 2, symbols, low_.codes),
      dead_(filledBytes(low_.codes * high_.codes, 0)) {}

Cost LockSpace::estimate(State from, State to) const {
  const State symbols = symbols_;
  State turns = 0;
  for (; from != to; from /= symbols, to /= symbols) {
    const State apart = std::max(from % symbols, to % symbols) - std::min(from % symbols, to % symbols);
    turns += std::min(apart, symbols - apart);
  }
  return turns * stepCost;
}

[[gnu::cold]] LockPuzzle::LockPuzzle(std::optional<TextAt> start, TextAt target,
                                     std::span<const TextAt> deadEnds, int symbols)
    : space_(wheelsOf(target, symbols), symbols),
      target_(stateOf(target, "target")),
      start_(start ? stateOf(*start, "start") : 0) {
  for (const TextAt& code : deadEnds) {
    const State state = stateOf(code, "dead end");
    if (!space_.isDead(state)) deadEnds_.push_back(state);
    space_.markDead(state);
  }
}

[[gnu::cold]] std::unique_ptr<Puzzle> LockPuzzle::fromBoard(const Value& board) {
  std::optional<TextAt> start;
  if (!board["start"].isNull()) start = toTextAt(board["start"], "start");
  return std::make_unique<LockPuzzle>(start, toTextAt(board["target"], "target"),
                                      toTextsAt(board["deadends"], "dead end"),
                                      board.integer("symbols", 2, mostSymbols).value_or(mostSymbols));
}

[[gnu::cold]] Value LockPuzzle::board() const {
  Value deadEnds = Value::list();
  for (const State state : deadEnds_) deadEnds.push(nameOf(state));
  Value board;
  board.set("kind", kind())
      .set("symbols", space_.symbols())
      .set("start", nameOf(start_))
      .set("target", nameOf(target_))
      .set("deadends", std::move(deadEnds));
  return board;
}

[[gnu::cold]] std::string LockPuzzle::nameOf(State state) const {
  std::string code(space_.wheels(), '0');
  for (std::size_t wheel = code.size(); wheel-- > 0; state /= space_.symbols()) {
    code[wheel] = static_cast<char>('0' + state % space_.symbols());
  }
  return code;
}

[[gnu::cold]] State LockPuzzle::stateOf(TextAt code, std::string_view role) const {
  requireSymbols(code, space_.symbols(), role);
  if (std::ssize(code.text) != space_.wheels()) {
    fail("unequal-length",
         {"the ", role, " ", inQuotes(code.text), " has ", counted(code.text.size(), "symbol"),
          ", but the lock has ", counted(space_.wheels(), "wheel")},
         code.place);
  }
  State state = 0;
  for (const char symbol : code.text) state = state * space_.symbols() + (symbol - '0');
  return state;
}

[[gnu::cold]] State LockPuzzle::stateAt(const Value& place, std::string_view role) const {
  return stateOf(toTextAt(place, role), role);
}

[[gnu::cold]] Route LockPuzzle::route(const Value& options) {
  Route route;
  route.space =
      std::make_unique<BorrowedLock>(space_, wantsEstimate(options, "the sum of the wheels' distances"));
  const State start = options["from"].isNull() ? start_ : stateAt(options["from"], "start");
  const State target = options["to"].isNull() ? target_ : stateAt(options["to"], "target");
  if (!space_.isDead(start)) route.sources.push_back(start);
  route.goals.push_back(target);
  // Where nothing leads to the target every search covers all that it can reach, and a sweep does so fastest.
  bool canBeEntered = false;
  route.space->forEachPredecessor(target, [&](State, Cost) { canBeEntered = true; });
  if (size() > sweepable && canBeEntered) route.fastest = Algorithm::astar;
  return route;
}

[[gnu::cold]] Solution LockPuzzle::solve(const Value& options, Observer* observer) {
  const Route asked = route(options);
  Solution solution = search(asked, options, observer);
  solution.extras.set("leetcode", fewestMoves(asked, solution));
  if (asked.sources.empty() || space_.isDead(asked.goals[0])) {
    solution.extras.set("obstacle",
                        asked.sources.empty() ? "the start is a dead end" : "the target is a dead end");
  }
  return solution;
}

}  // namespace mazelab

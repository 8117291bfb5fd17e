#include "check/path_answer.h"

#include "check/drawn_path.h"

namespace mazelab {
namespace {

class Candidates {
 public:
  explicit Candidates(const Question& asked) : question(asked) {}

  void offer(PathReading& reading) {
    std::vector<State>& states = reading.walk.states;
    if (states.empty()) return;
    const bool endsAtGoal = question.isGoal(states.back());
    if (reading.backward && !endsAtGoal) return;
    if (states[0] != noState && !question.isStart(states[0])) supplyStart(reading);

    const Ruling ruling = ruleOn(reading.walk, question);
    // One stray place is more likely a number written in some other way.
    if (states.size() == 1 && states[0] != question.start) return;
    std::uint64_t rank = 1;
    for (const bool merit :
         {ruling.fault.empty() && endsAtGoal, ruling.legal > 0, endsAtGoal, !reading.lacksStart}) {
      rank = rank * 2 + (merit ? 1 : 0);
    }
    rank = rank << 32 | ruling.legal;
    if (rank <= bestRank) return;
    bestRank = rank;
    best = std::move(reading);
  }

  const Question& question;
  PathReading best;
  std::uint64_t bestRank = 0;
  // What spoilt a reading that nearly worked.
  std::string obstacle;

 private:
  void supplyStart(PathReading& reading) const {
    std::vector<State>& states = reading.walk.states;
    for (const State source : question.route.sources) {
      if (question.costOfStep(source, states[0]) == noCost) continue;
      states.push_back(source);
      std::shift_right(states.begin(), states.end(), 1);
      states[0] = source;
      reading.lacksStart = true;
      return;
    }
  }
};

// Whole numbers, whatever stands between them; none if a fraction shows that these are no coordinates.
std::vector<int> numbersIn(std::string_view text) {
  std::vector<int> numbers;
  for (std::string_view rest = text; !rest.empty();) {
    if (!isDigit(rest[0])) {
      rest.remove_prefix(1);
      continue;
    }
    const std::size_t at = text.size() - rest.size();
    const char before = at > 0 ? text[at - 1] : ' ';
    const bool negative = before == '-' && (at < 2 || !isDigit(text[at - 2]));
    const Figure figure = takeNumber(rest);
    if (figure.tolerance != 0) return {};
    // Digits may belong to a name, as in np.int64(3), or number a line: "3: (1, 2)" or "3. (1, 2)".
    if (isSmallLetter(before) || rest.starts_with(": ") || rest.starts_with(". (")) continue;
    const auto number = static_cast<int>(std::min(figure.value, 1e8));
    numbers.push_back(negative ? -number : number);
  }
  return numbers;
}

void offerCoordinates(std::string_view text, const Extent& extent, Candidates& candidates) {
  const std::vector<int> numbers = numbersIn(text);
  if (text.find('#') != std::string_view::npos) return;
  if (numbers.size() % 2 != 0) {
    if (numbers.size() > 1)
      candidates.obstacle = concat({" (its ", numbers.size(), " numbers do not pair up)"});
    return;
  }
  for (int way = 0; way < 8; ++way) {
    PathReading reading{.rowFirst = (way & 1) != 0, .origin = way >> 1 & 1, .backward = way >= 4};
    constexpr std::array<std::string_view, 4> notations = {
        "x, y pairs counted from 0", "row, column pairs counted from 0", "x, y pairs counted from 1",
        "row, column pairs counted from 1"};
    reading.notation = notations[way & 3];
    for (std::size_t index = 0; index < numbers.size(); index += 2) {
      const int* pair = &numbers[reading.backward ? numbers.size() - 2 - index : index];
      reading.walk.add(extent, {pair[way & 1] - reading.origin, pair[~way & 1] - reading.origin});
    }
    candidates.offer(reading);
  }
}

void offerSteps(const std::vector<Direction>& steps, std::string_view notation, Candidates& candidates) {
  const Question& question = candidates.question;
  const Extent& extent = *question.puzzle.extent();
  if (steps.empty()) return;
  // Where there are many starts, the steps tell which was taken only by ending at the goal.
  for (int way = 0; way < (question.route.sources.size() > 1 ? 4 : 2); ++way) {
    PathReading reading{.notation = notation, .backward = (way & 1) != 0};
    const auto stepAt = [&](std::size_t index) {
      return compass[reading.backward ? opposite(steps[steps.size() - 1 - index]) : steps[index]];
    };
    Point here = extent.pointOf(way < 2 ? question.start : question.route.goals[0]);
    for (std::size_t index = 0; way >= 2 && index < steps.size(); ++index) here = here - stepAt(index);
    reading.walk.add(extent, here);
    for (std::size_t index = 0; index < steps.size(); ++index)
      reading.walk.add(extent, here = here + stepAt(index));
    if (way < 2 || question.isStart(reading.walk.states[0])) candidates.offer(reading);
  }
}

// One step for each character. `directionOf` gives -1 for a character that is no step.
std::vector<Direction> stepsByCharacter(std::string_view text, int (*directionOf)(std::string_view)) {
  std::vector<Direction> steps;
  while (!text.empty()) {
    const std::string_view character = takeCharacter(text);
    if (std::string_view(" \t\r\n,;[]()'\"").find(character[0]) != std::string_view::npos) continue;
    steps.push_back(directionOf(character));
    if (steps.back() < 0) return {};
  }
  return steps;
}

std::vector<Direction> stepsByWord(std::string_view text) {
  constexpr std::string_view names =
      "n e s w ne se sw nw u r d l ur dr dl ul "
      "north east south west northeast southeast southwest northwest up right down left ";
  std::vector<Direction> steps;
  for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) {
    const int index = indexAmong(names, word);
    if (index < 0) return {};
    steps.push_back(index % 8);
  }
  return steps;
}

void offerGridPaths(const AnswerText& answer, Candidates& candidates) {
  const std::string_view text = answer.body;
  PathReading drawn{readDrawnPath(answer.whole, candidates.question), "a board with the path drawn in"};
  const bool isDrawn = !drawn.walk.states.empty();
  candidates.offer(drawn);
  offerSteps(stepsByCharacter(text, directionOfArrow), "arrows", candidates);
  offerSteps(stepsByCharacter(text, [](std::string_view letter) { return indexAmong("n e s w ", letter); }),
             "the letters N, E, S and W", candidates);
  offerSteps(stepsByCharacter(text, [](std::string_view letter) { return indexAmong("u r d l ", letter); }),
             "the letters U, D, L and R", candidates);
  // The S and the E of a drawn board are no directions, nor are its costs coordinates.
  if (isDrawn) return;
  if (text.find_first_of(".*#") == std::string_view::npos)
    offerSteps(stepsByWord(text), "directions", candidates);
  offerCoordinates(text, *candidates.question.puzzle.extent(), candidates);
}

void offerNames(std::string_view text, Candidates& candidates) {
  Value names;
  for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) names.push(word);
  const std::span<const Value> places = names.items();
  for (const bool backward : {false, true}) {
    PathReading reading{.notation = "a list", .backward = backward};
    bool anyKnown = false;
    for (std::size_t index = 0; index < places.size(); ++index) {
      reading.walk.add(candidates.question.puzzle, places[backward ? places.size() - 1 - index : index]);
      anyKnown |= reading.walk.states.back() != noState;
    }
    if (anyKnown) candidates.offer(reading);
  }
}

}  // namespace

std::string PathReading::describe() const {
  return concat({notation, backward ? ", from the goal back to the start" : "",
                 lacksStart ? ", with the start left out" : ""});
}

std::string PathReading::nameOf(State state, const Puzzle& puzzle) const {
  if (puzzle.extent() == nullptr) return puzzle.nameOf(state);
  const Point point = puzzle.extent()->pointOf(state) + Point{origin, origin};
  return mazelab::nameOf(rowFirst ? Point{point.y, point.x} : point);
}

PathReading readPath(const AnswerText& answer, const Question& question) {
  Candidates candidates(question);
  const bool onGrid = question.puzzle.extent() != nullptr;
  if (onGrid) {
    offerGridPaths(answer, candidates);
  } else {
    offerNames(answer.body, candidates);
  }
  if (candidates.bestRank == 0) {
    fail(
        "bad-answer",
        {"cannot read ", inQuotes(answer.whole), " as an answer", candidates.obstacle,
         ": give a number, -1 for no path, or a path as ",
         onGrid ? "coordinates like (0, 0) (1, 0), letters like EESW or RRDL, arrows like >>v<, or the board "
                  "with the path drawn in"
                : "a list of this puzzle's codes or words, in order"});
  }
  return std::move(candidates.best);
}

}  // namespace mazelab

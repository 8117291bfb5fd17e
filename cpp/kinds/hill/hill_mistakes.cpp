#include "check/variant.h"
#include "kinds/hill/hill.h"

namespace mazelab {
namespace {

struct BentRules {
  int startHeight = Hill::lowest;
  int goalHeight = Hill::highest;
  int greatestClimb = 1;
  int greatestFall = 99;
  int directions = straightDirections;
  bool wraps = false;
};

// The forms of wrapping. A negative index leads into a copy of the board, to the left of it or above it,
// where the goal is known by its letter or only by its true coordinates. Or there is one board, which wraps
// at the left and the top, or at every edge.
enum WrapForm : std::uint8_t { goalByLetter, goalByCoordinates, twoEdges, everyEdge, wrapForms };
constexpr State mostCellsForAllWraps = 50'000;

void visitSteps(const Hill& hill, const Variant& variant, State from, Space::Visitor visit, BentRules rules) {
  const ByteGrid& cells = hill.cells;
  const auto heightOf = [&](Point point) -> int {
    if (point == hill.start) return rules.startHeight;
    return std::ranges::find(hill.goals, point) != hill.goals.end() ? rules.goalHeight : cells[point];
  };
  const Point here = cells.pointOf(from % cells.size());
  const int height = heightOf(here);
  const State ownCopy = from / cells.size();
  for (Direction direction = 0; direction < rules.directions; ++direction) {
    Point next = here + compass[direction];
    State copy = ownCopy;
    if (!cells.contains(next)) {
      const State axis = next.x != here.x ? 1 : 2;
      const bool goesNegative = next.x < 0 || next.y < 0;
      const bool mayCross = variant.copies > 1 ? goesNegative == ((copy & axis) == 0)
                                               : goesNegative || variant.form == everyEdge;
      if (!rules.wraps || !mayCross) continue;
      next = {(next.x + cells.width()) % cells.width(), (next.y + cells.height()) % cells.height()};
      copy = (copy ^ axis) % variant.copies;
    }
    const int climb = heightOf(next) - height;
    if (climb > rules.greatestClimb || -climb > rules.greatestFall) continue;
    visit(direction, copy * cells.size() + cells.stateOf(next), stepCost);
  }
}

template <BentRules rules>
void steps(const Hill& hill, const Variant& variant, State from, Space::Visitor visit) {
  visitSteps(hill, variant, from, visit, rules);
}

void addNegativeCopies(const Hill& hill, Variant& variant) {
  const State size = hill.cells.size();
  // The other forms together sweep nine times as many states as `twoEdges`.
  variant.applies = size <= mostCellsForAllWraps || variant.form == twoEdges;
  if (variant.form >= twoEdges) return;
  variant.copies = 4;
  for (State copy = 1; variant.form == goalByLetter && copy < variant.copies; ++copy) {
    for (const State goal : variant.truth.goals) variant.goals.push_back(copy * size + goal);
  }
}

void onlyForbids(const Hill& /*hill*/, Variant& variant) { variant.onlyForbids = true; }

constexpr const char* summit = "Sabcdefghijklm\naEyxwvutsrqpon\nazzaaaaaaaaaaa\n";
constexpr const char* steepStart = "Sbcdefghijklmn\nabEyxwvutsrqpo\n";
constexpr const char* dip = "zzzdczzzzzzzzzzz\nSbcdbcdefghijklm\nzzzEyxwvutsrqpon\n";

constexpr MistakeOn<Hill> mistakes[] = {
    {"goal-above-z", "E taken as higher than z", "E is at height z, so a step from y reaches it.", summit,
     steps<BentRules{.goalHeight = 26}>, onlyForbids},
    {"start-below-a", "S taken as lower than a", "S is at height a, so a step from it reaches b.", steepStart,
     steps<BentRules{.startHeight = -1}>, onlyForbids},
    {"marks-outside-alphabet", "S and E taken as one below a and one above z",
     "S is at height a and E at height z. Replace them before you look heights up.", steepStart,
     steps<BentRules{.startHeight = -1, .goalHeight = 26}>,
     [](const Hill&, Variant& variant) { variant.onlyForbids = variant.isCompound = true; }},
    {"goal-character-code", "E left at its character code",
     "A capital's code is below a's, so any neighbour can step onto it. Give E the height z.", summit,
     steps<BentRules{.goalHeight = 'E' - 'a'}>},
    {"start-character-code", "S left at its character code",
     "A capital's code is below a's, so no step can leave it. Give S the height a.", steepStart,
     steps<BentRules{.startHeight = 'S' - 'a'}>, onlyForbids},
    {"descents-limited", "Descents limited to one",
     "A step may fall any distance. Test next - here <= 1, with no abs().", dip,
     steps<BentRules{.greatestFall = 1}>, onlyForbids},
    {"descents-forbidden", "Descents forbidden", "A step may fall any distance. Test next - here <= 1.", dip,
     steps<BentRules{.greatestFall = 0}>, onlyForbids},
    {"diagonals", "Diagonal steps allowed", "A step goes up, down, left or right.",
     "Sbcdefghijklmm\naEyxwvutsrqpon\n", steps<BentRules{.directions = 8}>},
    {"edge-wraps", "An index of -1 wraps round the edge",
     "In Python and Ruby, row[-1] is the last cell. Test that both coordinates are on the board.",
     "Sbbbbbbbbbbbbb\nzzzzzzzzzzzzzc\ndddddddddddddd\nefghijklmnopqr\nzzzzzzEyxwvuts\n",
     steps<BentRules{.wraps = true}>, addNegativeCopies, wrapForms},
    {"rule-not-reversed", "A search from E with the rule not reversed",
     "Going backward, a step may fall one at most and climb any distance.", summit,
     steps<BentRules{.greatestClimb = 99, .greatestFall = 1}>},
    {"start-top-left", "The start taken to be top left", "Look for S: it can be anywhere.",
     "aaSbcdefghijkl\nEyxwvutsrqponm\n", nullptr,
     [](const Hill&, Variant& variant) {
       variant.starts.assign(1, 0);
       variant.scatters = true;
       variant.applies = variant.question.part == 1;
     }},
    {"start-left-out", "S left out of the starts", "S is at height a, so part 2 may start there too.",
     steepStart, nullptr,
     [](const Hill&, Variant& variant) {
       std::erase(variant.starts, variant.question.start);
       variant.onlyForbids = true;
       variant.applies = variant.question.part == 2;
     }},
};

}  // namespace

Rulebook HillPuzzle::rulebook() const {
  return {.mistakes = mistakesOn(hill_, mistakes),
          .trap = "bbbbbbbzfghijk\nbbbbzbbzeponml\nzSzbbbbcdqrstu\nbbbbzbbzzzzxwv\nzbbbbbbzzzzyEz\n",
          .hasParts = true,
          .hasEqualSteps = true,
          .hasLetters = true};
}

}  // namespace mazelab

#include "check/common_mistakes.h"

#include "check/variant.h"

namespace mazelab {
namespace {

void searchWith(Variant& variant, Algorithm algorithm) {
  reorder(variant);
  variant.method = Method(algorithm);
  // The first forms break ties by position, as a heap of tuples does, and the others by age.
  if (variant.form >= 2) variant.method.ranking.tieBreak = TieBreak::oldest;
  variant.marksWhenQueued = variant.form % 2 == 0;
}

// A* with the square of the distance, or with the Manhattan distance where diagonals make that too high, and
// elsewhere twice that distance.
void overestimate(const Question& question, Variant& variant) {
  reorder(variant);
  const MarkedGrid* grid = question.puzzle.grid();
  variant.applies = grid != nullptr && variant.truth.statesArePlaces && variant.goals.size() == 1;
  if (!variant.applies) return;
  variant.method = Method(Algorithm::astar);
  variant.method.ranking.tieBreak = static_cast<TieBreak>(variant.form / 2 % namesOf(TieBreak()).size());
  const int weight = question.moves() == Moves::four ? 2 : 1;
  variant.guess = [&variant, &cells = grid->cells, weight](State from) {
    const auto [x, y] = cells.pointOf(from) - cells.pointOf(variant.goals[0]);
    return variant.unit.one * (variant.form % 2 == 0 ? x * x + y * y : weight * (std::abs(x) + std::abs(y)));
  };
}

constexpr MistakeOn<Question> ofReporting[] = {
    {"other-part", "The other part's answer",
     "Part 1 starts at S. Part 2 starts at whichever cell of height a is best.",
     "Sabcdefghijklm\naEyxwvutsrqpon\nazzaaaaaaaaaaa\n", nullptr,
     [](const Question& question, Variant& variant) {
       variant.applies = question.part != 0;
       if (variant.applies)
         variant.starts = Question(question.solver, question.request, 3 - question.part).space->starts;
     }},
    {"cells-counted", "Places counted, not steps",
     "A path has one place more than it has steps. Start the count at 0, or take 1 from the path's length.",
     nullptr, nullptr,
     [](const Question& question, Variant& variant) {
       variant.countsPlaces = true;
       variant.applies = !question.rulebook.hasWords && !question.countsPlaces();
     }},
    {"one-too-few", "A count that is one too low",
     "The step onto the goal counts too. Add it if you stop on seeing the goal, and take 1 from a path's "
     "length only if the path has both its ends.",
     nullptr, nullptr,
     [](const Question& question, Variant& variant) {
       variant.surplus = -1;
       variant.applies = !question.countsPlaces();
     }},
    {"steps-counted", "Steps counted, not cells",
     "This problem counts the cells of the path, with the first. Start the count at 1.", nullptr, nullptr,
     [](const Question& question, Variant& variant) {
       variant.surplus = -1;
       variant.applies = question.rulebook.countsCells;
     }},
};

constexpr MistakeOn<Question> ofOrder[] = {
    {"depth-first", "Depth-first order",
     "A stack or recursion finds some path, seldom the best. Use a queue, and take from its front.", nullptr,
     nullptr, [](const Question&, Variant& variant) { searchWith(variant, Algorithm::dfs); }, 2 * orders},
    {"heuristic-overestimates", "An estimate that is too high",
     "A* finds the best path only if it never overestimates. Do not square or scale the distance, and with "
     "diagonal moves do not use Manhattan's.",
     nullptr, nullptr, overestimate, 2 * orders},
    {"greedy", "Greedy order",
     "Heading for the goal can miss the best path. Rank by the cost so far plus the estimate.", nullptr,
     nullptr, [](const Question&, Variant& variant) { searchWith(variant, Algorithm::greedy); }, 2 * orders},
};

}  // namespace

std::vector<Mistake> mistakesOf(const Question& question) {
  std::vector<Mistake> all = mistakesOn(question, ofReporting);
  for (const Mistake& mistake : question.rulebook.mistakes) all.push_back(mistake);
  for (const Mistake& mistake : mistakesOn(question, ofOrder)) all.push_back(mistake);
  return all;
}

}  // namespace mazelab

#include "model/difficulty.h"

#include <algorithm>

#include "base/error.h"
#include "model/survey.h"

namespace mazelab {

Level Difficulty::level() const {
  if (choices >= 22 && misled >= 100) return Level::hard;
  return choices >= 12 && misled >= 30 ? Level::medium : Level::easy;
}

Difficulty difficultyOf(Searcher& searcher, const Request& request) {
  const Request rules = request.rulesAlone();
  // A named algorithm always picks the same one of several best ways.
  Request named = rules;
  named.algorithm = Algorithm::dijkstra;
  std::vector<Place> best;
  if (searcher.find(named, best) != Status::found)
    fail("not-applicable", {"a puzzle with no way has no difficulty"});

  Difficulty difficulty;
  for (std::size_t step = 0; step + 1 < best.size(); ++step) {
    std::vector<Place> waysOn = neighboursOf(searcher.solver(), rules, best[step]);
    if (step > 0) std::erase(waysOn, best[step - 1]);
    if (waysOn.size() > 1) ++difficulty.choices;
  }
  named.algorithm = Algorithm::greedy;
  difficulty.misled =
      std::max(0, static_cast<int>(searcher.solve(named).expanded) - static_cast<int>(best.size()));
  return difficulty;
}

}  // namespace mazelab

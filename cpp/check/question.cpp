#include "check/question.h"

#include "search/distances.h"

namespace mazelab {

Question::Question(Puzzle& asked, Value given) : puzzle(asked), options(std::move(given)) {
  if (puzzle.kind() == "rat") {
    fail("not-applicable", {"a rat maze is scored by its referee, and has no one path or cost to check"});
  }
  route = puzzle.route(options.set("algorithm", Value()));
}

Question::~Question() = default;

bool Question::isStart(State state) const {
  return std::ranges::find(route.sources, state) != route.sources.end();
}

State Question::start() const {
  if (route.sources.size() > 1 && puzzle.extent() != nullptr && grid().start) {
    return grid().cells.stateOf(*grid().start);
  }
  return route.sources.empty() ? noState : route.sources[0];
}

Outcome Question::solve() const {
  const Method method = Method::read(Value(), route.equalCosts ? Algorithm::bfs : Algorithm::dijkstra);
  return method.run(*route.space, route.sources, Goals(route.goals), puzzle.scratch(), nullptr);
}

std::vector<Cost> Question::remaining() const { return costsTo(*route.space, route.goals, puzzle.scratch()); }

}  // namespace mazelab

#include "check/question.h"

#include "check/results.h"

namespace mazelab {

Question::Question(Puzzle& asked, const Value& given, int askedPart)
    : puzzle(asked), rulebook(rulebookOf(asked)) {
  // How to search is not the answer's business, so only the options that change the rules are kept.
  for (const char* name : {"moves", "from", "to", "count"}) options.set(name, given[name]);
  const int givenPart = given.integer("part", 1, 2).value_or(0);
  if (rulebook.hasParts) {
    part = askedPart != 0 ? askedPart : std::max(givenPart, 1);
    options.set("part", part);
  }
  constexpr std::array<std::string_view, 2> counts = {"changes", "words"};
  countsWords = given.indexIn("count", counts) == 1U;
  if (countsWords && !rulebook.hasWords)
    fail("not-applicable", {"a ", puzzle.kind(), " has no words to count"});

  route = puzzle.route(options);
  if (route.sources.size() == 1) {
    start = route.sources[0];
  } else {
    start = puzzle.stateAt(options["from"].isNull() ? puzzle.board()["start"] : options["from"], "start");
  }
}

Question::~Question() = default;

bool Question::isStart(State state) const { return Goals(route.sources).contains(state); }

Moves Question::moves() const { return options.choice<Moves>("moves", movesNames).value_or(Moves::four); }

Outcome Question::bestAmong(std::span<const State> sources) const {
  return Method::read(Value(), Algorithm::astar)
      .run(*route.space, sources, Goals(route.goals), puzzle.scratch(), nullptr);
}

double Question::figureOf(Cost cost) const {
  return cost == noCost ? noWay : toNumber(cost) + (countsWords ? 1 : 0);
}

}  // namespace mazelab

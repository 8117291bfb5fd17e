#include "model/named_puzzle.h"

namespace mazelab {

TextAt toTextAt(const Value& text, std::string_view role) {
  if (text.as<std::string>() == nullptr) fail("bad-option", {"the ", role, " must be given as text"});
  return {*text.as<std::string>()};
}

std::vector<TextAt> toTextsAt(const Value& list, std::string_view role) {
  if (!list.isNull() && list.as<Value::List>() == nullptr) {
    fail("bad-board", {"a board's ", role, "s must be an array"});
  }
  std::vector<TextAt> items;
  for (const Value& item : list.items()) items.push_back(toTextAt(item, role));
  return items;
}

bool NamedPuzzle::wantsEstimate(const Value& options, std::string_view estimate) const {
  if (!options["moves"].isNull()) fail("not-applicable", {"a ", kind(), " is no grid, so it takes no moves"});
  const auto heuristic =
      options.choice<Heuristic>("heuristic", heuristicNames).value_or(Heuristic::manhattan);
  if (heuristic != Heuristic::manhattan && heuristic != Heuristic::none) {
    fail("not-applicable",
         {"a ", kind(), " has no diagonals, so its heuristic is manhattan (", estimate, ") or none"});
  }
  return heuristic == Heuristic::manhattan;
}

int NamedPuzzle::fewestMoves(const Route& route, const Solution& solution) {
  const bool isExact = solution.caveat.empty() && solution.outcome.status != Outcome::Status::stopped;
  const std::size_t states =
      isExact ? solution.outcome.path.size() : search(route, Value(), nullptr).outcome.path.size();
  return static_cast<int>(states) - 1;
}

}  // namespace mazelab

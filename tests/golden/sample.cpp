#include <iostream>

#include "formats/kinds.h"

int main() {
  using namespace mazelab;
  const Opened opened = openPuzzle("S#E\n...", Value());
  const Solution solution = opened.puzzle->solve(Value().set("algorithm", "astar"), nullptr);
  std::cout << toNumber(solution.outcome.cost) << '\n';
}

#pragma once

#include <rapidcheck.h>

#include <functional>

#include "kinds/hill/hill.h"
#include "kinds/ladder/ladder.h"
#include "kinds/lock/lock.h"
#include "search/maps.h"

namespace mazelab {

// A random puzzle, beside its rules written again over the names of its states.
struct Model {
  std::unique_ptr<Puzzle> puzzle;
  Request request;
  std::vector<std::string> names;
  std::vector<std::size_t> sources;
  std::vector<std::size_t> goals;
  std::function<Cost(std::size_t, std::size_t)> costOfMove;

  std::size_t indexOf(const std::string& name) const {
    return std::ranges::find(names, name) - names.begin();
  }

  // Bellman and Ford.
  Cost bestCost() const {
    std::vector<Cost> costs(names.size(), noCost);
    for (const std::size_t source : sources) costs[source] = 0;
    std::vector<std::tuple<std::size_t, std::size_t, Cost>> moves;
    for (std::size_t from = 0; from < names.size(); ++from) {
      for (std::size_t to = 0; to < names.size(); ++to) {
        if (const Cost step = costOfMove(from, to); step != noCost) moves.emplace_back(from, to, step);
      }
    }
    for (bool changed = true; std::exchange(changed, false);) {
      for (const auto& [from, to, step] : moves) {
        if (costs[from] == noCost || costs[from] + step >= costs[to]) continue;
        costs[to] = costs[from] + step;
        changed = true;
      }
    }
    Cost best = noCost;
    for (const std::size_t goal : goals) best = std::min(best, costs[goal]);
    return best;
  }
};

template <class T>
T anyFrom(T least, T most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<T>(least, most + 1));
}

// Fills in all but the puzzle and its moves. The marked cells are the caller's to set.
inline MarkedGrid anyGrid(Model& model, const std::vector<std::uint8_t>& values) {
  const Extent extent(anyFrom(1, 9), anyFrom(2, 7));
  MarkedGrid grid{ByteGrid(
      extent, *rc::gen::container<std::vector<std::uint8_t>>(extent.size(), rc::gen::elementOf(values)))};
  extent.forEachPoint([&](Point point) { model.names.push_back(nameOf(point)); });
  model.sources = {anyFrom<std::size_t>(0, extent.size() - 1)};
  grid.start = extent.pointOf(model.sources[0]);
  for (int count = anyFrom(1, 3); count > 0; --count) {
    model.goals.push_back((model.sources[0] + anyFrom<std::size_t>(1, extent.size() - 1)) % extent.size());
    grid.goals.push_back(extent.pointOf(model.goals.back()));
  }
  return grid;
}

enum class Ground : std::uint8_t { level, costly, rooms };

inline Model anyMaze(Moves moves, Ground ground) {
  Model model;
  Maze maze{anyGrid(model, ground == Ground::costly ? std::vector<std::uint8_t>{1, 1, 2, 5, 9, 0, 0}
                                                    : std::vector<std::uint8_t>{1, 1, 1, 0})};
  if (ground == Ground::rooms) {
    const auto sides = rc::gen::element<std::uint8_t>(0, 0, 1, 2, 3);
    maze.sides =
        ByteGrid(maze.cells, *rc::gen::container<std::vector<std::uint8_t>>(maze.cells.size(), sides));
  }
  maze.cells[*maze.start] = Maze::floor;
  for (const Point goal : maze.goals) maze.cells[goal] = Maze::floor;
  model.puzzle = std::make_unique<MazePuzzle>(maze);
  model.request.moves = moves;
  model.costOfMove = [=](State from, State to) {
    return referenceMove(maze, maze.cells.pointOf(from), maze.cells.pointOf(to), moves);
  };
  return model;
}

// Part 1 without a strategy. Random ground never rises to the height of a marked goal, so `to` names it.
inline Model anyHill(std::optional<Strategy> strategy) {
  Model model;
  Hill hill{anyGrid(model, {0, 0, 1, 1, 1, 2, 2, 3, 4})};
  hill.cells[*hill.start] = Hill::lowest;
  model.goals.resize(1);
  model.request.to = hill.goals[0];
  hill.goals.clear();
  model.puzzle = std::make_unique<HillPuzzle>(hill);
  model.request.strategy = strategy;
  for (State state = 0; strategy && state < hill.cells.size(); ++state) {
    if (hill.cells[state] == Hill::lowest) model.sources.push_back(state);
  }
  model.costOfMove = [=](State from, State to) {
    const auto [dx, dy] = hill.cells.pointOf(to) - hill.cells.pointOf(from);
    return std::abs(dx) + std::abs(dy) == 1 && hill.cells[to] - hill.cells[from] <= 1 ? stepCost : noCost;
  };
  return model;
}

// Names every string of this length over these letters, picks the ends, and gives whether each is allowed.
inline std::vector<bool> anyStrings(Model& model, std::string_view letters, int length) {
  model.names = {""};
  for (; length > 0; --length) {
    for (const std::string& stem : std::exchange(model.names, {})) {
      for (const char letter : letters) model.names.push_back(stem + letter);
    }
  }
  model.sources = {anyFrom<std::size_t>(0, model.names.size() - 1)};
  model.goals = {anyFrom<std::size_t>(0, model.names.size() - 1)};
  return *rc::gen::container<std::vector<bool>>(model.names.size(), rc::gen::element(true, true, false));
}

inline std::vector<TextAt> namesWhere(const Model& model, const std::vector<bool>& allowed, bool wanted) {
  std::vector<TextAt> names;
  for (std::size_t index = 0; index < allowed.size(); ++index) {
    if (allowed[index] == wanted) names.push_back({model.names[index]});
  }
  return names;
}

inline Model anyLock() {
  Model model;
  const int symbols = anyFrom(2, 5);
  const std::vector<bool> allowed = anyStrings(model, std::string_view("01234", symbols), anyFrom(1, 3));
  model.puzzle =
      std::make_unique<LockPuzzle>(TextAt{model.names[model.sources[0]]}, TextAt{model.names[model.goals[0]]},
                                   namesWhere(model, allowed, false), symbols);
  if (!allowed[model.sources[0]]) model.sources.clear();
  model.costOfMove = [=, names = model.names](std::size_t from, std::size_t to) {
    int turns = 0;
    for (std::size_t wheel = 0; wheel < names[from].size(); ++wheel) {
      const int apart = std::abs(names[from][wheel] - names[to][wheel]);
      turns += std::min(apart, symbols - apart);
    }
    return turns == 1 && allowed[to] ? stepCost : noCost;
  };
  return model;
}

inline Model anyLadder() {
  Model model;
  std::vector<bool> allowed = anyStrings(model, anyFrom(0, 1) == 0 ? "ab" : "abc", anyFrom(2, 4));
  if (model.sources == model.goals) allowed[model.goals[0]] = true;
  const std::vector<TextAt> words = namesWhere(model, allowed, true);
  model.puzzle = std::make_unique<LadderPuzzle>(TextAt{model.names[model.sources[0]]},
                                                TextAt{model.names[model.goals[0]]}, &words);
  model.costOfMove = [=, names = model.names](std::size_t from, std::size_t to) {
    int changes = 0;
    for (std::size_t at = 0; at < names[from].size(); ++at)
      changes += static_cast<int>(names[from][at] != names[to][at]);
    return changes == 1 && allowed[to] ? stepCost : noCost;
  };
  return model;
}

}  // namespace mazelab

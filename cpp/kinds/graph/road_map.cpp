#include "kinds/graph/road_map.h"

#include <cmath>
#include <numeric>

#include "base/error.h"

namespace mazelab::generate {
namespace {

constexpr State mostTowns = 1 << 20;
constexpr int spacing = 100;
// Under a quarter of the spacing, so that four neighbours always make a convex shape.
constexpr int scatter = 22;
constexpr double positionsPerCost = 10;

// A to Z, then AA, AB and so on.
std::string nameOfTown(Node town) {
  std::string name;
  for (Node rest = town + 1; rest > 0; rest = (rest - 1) / 26)
    name.insert(name.begin(), static_cast<char>('A' + (rest - 1) % 26));
  return name;
}

double straightLine(const Graph& graph, std::size_t from, std::size_t to) {
  const double across = graph.positions[2 * from] - graph.positions[2 * to];
  const double down = graph.positions[2 * from + 1] - graph.positions[2 * to + 1];
  return std::sqrt(across * across + down * down) / positionsPerCost;
}

// The sides of the lattice's squares, and one diagonal of each.
std::vector<std::pair<Node, Node>> possibleRoads(Recipe& recipe) {
  const auto width = static_cast<Node>(recipe.extent.width());
  std::vector<std::pair<Node, Node>> roads;
  for (Node town = 0; town < recipe.extent.size(); ++town) {
    const bool hasEast = town % width + 1 < width;
    const bool hasSouth = town + width < recipe.extent.size();
    if (hasEast) roads.emplace_back(town, town + 1);
    if (hasSouth) roads.emplace_back(town, town + width);
    if (!hasEast || !hasSouth) continue;
    const bool falls = recipe.random.chance(0.5);
    roads.emplace_back(falls ? town : town + 1, falls ? town + width + 1 : town + width);
  }
  return roads;
}

// Kruskal's spanning tree, and a share of the other roads.
std::vector<std::pair<Node, Node>> chosenRoads(Recipe& recipe) {
  std::vector<std::pair<Node, Node>> roads = possibleRoads(recipe);
  recipe.random.shuffle(roads);
  std::vector<Node> leaders(recipe.extent.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leaderOf = [&](Node town) {
    while (leaders[town] != town) town = leaders[town] = leaders[leaders[town]];
    return town;
  };
  std::vector<std::pair<Node, Node>> chosen;
  for (const auto& road : roads) {
    const Node one = leaderOf(road.first);
    const Node other = leaderOf(road.second);
    leaders[one] = other;
    if (one != other || recipe.random.chance(0.4 + 0.6 * recipe.braid)) chosen.push_back(road);
  }
  std::ranges::sort(chosen);
  return chosen;
}

}  // namespace

Graph roadMap(Recipe& recipe) {
  const State towns = recipe.extent.size();
  if (towns > mostTowns) fail("too-large", {"a map of roads has 1,048,576 towns at most"});
  Graph graph{.start = 0, .goals = {towns - 1}};
  for (Node town = 0; town < towns; ++town) {
    graph.names.add(nameOfTown(town));
    const Point point = recipe.extent.pointOf(town);
    for (const int step : {point.x, point.y})
      graph.positions.push_back(step * spacing + recipe.random.between(-scatter, scatter));
  }
  for (const auto& [from, to] : chosenRoads(recipe)) {
    const double winding = 1 + 0.8 * recipe.random.fraction();
    graph.edges.push_back({from, to, std::ceil(straightLine(graph, from, to) * winding), false});
  }
  for (Node town = 0; town < towns; ++town)
    graph.h.push_back(std::floor(straightLine(graph, town, towns - 1)));
  return graph;
}

}  // namespace mazelab::generate

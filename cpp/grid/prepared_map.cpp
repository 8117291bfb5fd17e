#include "grid/prepared_map.h"

namespace mazelab {
namespace {

// Writes the cells of a path into room for all of them and `spare` more. Most runs are short, and writing a
// few cells too many is cheaper than a branch on their length.
class PathWriter {
 public:
  static constexpr std::size_t spare = 4;

  PathWriter(State* room, State start, const std::array<int, 8>& strides) : last_(room), strides_(strides) {
    *room = start;
  }

  void walk(Leg leg, bool backward) {
    const int turn = backward ? 2 : 0;
    const Leg::Run one = backward ? leg.second : leg.first;
    const Leg::Run other = backward ? leg.first : leg.second;
    run(strides_[one.direction ^ turn], one.steps);
    run(strides_[other.direction ^ turn], other.steps);
  }
  const State* end() const { return last_ + 1; }

 private:
  void run(State stride, std::uint32_t steps) {
    State cell = *last_;
    State* out = last_;
    last_ += steps;
    do {
      for (std::size_t index = 0; index < spare; ++index) *++out = cell += stride;
    } while (out < last_);
  }

  State* last_;
  const std::array<int, 8>& strides_;
};

}  // namespace

PreparedMap::PreparedMap(const Extent& extent, Corners corners)
    : corners_(std::move(corners)),
      vertexAt_(extent),
      hierarchy_(static_cast<State>(corners_.cells().size()), findLegs()) {
  for (const State cell : corners_.cells()) vertexAt_[cell] = hierarchy_.numberOf(vertexAt_[cell]);
  for (Direction direction = 0; direction < 8; ++direction) strides_[direction] = extent.strideOf(direction);
}

std::vector<Edge> PreparedMap::findLegs() {
  State vertex = 0;
  for (const State cell : corners_.cells()) vertexAt_[cell] = vertex++;
  std::vector<Edge> edges;
  for (const State cell : corners_.cells()) {
    corners_.forEachLegOnward(vertexAt_.pointOf(cell), [&](State corner, Leg leg) {
      edges.push_back({vertexAt_[cell], vertexAt_[corner], leg.cost()});
      legs_.push_back(leg);
    });
  }
  return edges;
}

const Outcome& PreparedMap::solve(Point from, Point to, bool withPath) {
  Outcome& outcome = outcome_;
  std::array<Leg, 2> endLegs{};
  std::span<const Link> links;
  outcome.expanded = 0;
  outcome.peakFrontier = 0;
  if (const auto direct = corners_.legBetween(from, to)) {
    endLegs[0] = *direct;
    outcome.cost = direct->cost();
  } else {
    for (int side = 0; side < 2; ++side) {
      gates_[side].clear();
      corners_.forEachLegFrom(side == 0 ? from : to, [&](State corner, Leg leg) {
        gates_[side].push_back({vertexAt_[corner], leg});
      });
    }
    for (int side = 0; side < 2; ++side) {
      for (const Gate& gate : gates_[side]) hierarchy_.connect(side, gate.vertex, gate.leg.cost());
    }
    const Hierarchy::Way& way = hierarchy_.search(withPath);
    outcome.cost = way.cost;
    outcome.expanded = way.expanded;
    outcome.peakFrontier = static_cast<std::uint32_t>(gates_[0].size() + gates_[1].size());
    links = way.links;
    for (int side = 0; side < 2; ++side) {
      for (const Gate& gate : gates_[side]) {
        if (gate.vertex == way.ends[side]) endLegs[side] = gate.leg;
      }
    }
  }
  outcome.status = outcome.cost != noCost ? Outcome::Status::found : Outcome::Status::noWay;
  if (!outcome.found() || !withPath) {
    outcome.path.clear();
    return outcome;
  }

  outcome.path.resize(outcome.cost / stepCost + 1 + PathWriter::spare);
  PathWriter writer(outcome.path.data(), vertexAt_.stateOf(from), strides_);
  writer.walk(endLegs[0], false);
  for (const Link link : links) writer.walk(legs_[link / 2], link % 2 != 0);
  writer.walk(endLegs[1], true);
  outcome.path.resize(writer.end() - outcome.path.data());
  return outcome;
}

}  // namespace mazelab

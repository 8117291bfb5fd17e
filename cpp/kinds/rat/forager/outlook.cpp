#include "kinds/rat/forager/outlook.h"

#include <algorithm>
#include <bit>

#include "kinds/rat/forager/worth.h"

namespace mazelab::rat {

Outlook::Outlook(const Chart& chart)
    : chart_(chart),
      known_(chart.known()),
      prospector_(chart),
      shortcuts_(chart),
      territories_(chart),
      nodeIndices_(known_.cells()),
      fetchingWays_(known_.cells()),
      spent_(known_.cells()) {}

std::span<const Option> Outlook::options() {
  ++look_;
  searching_ = worthSearching(chart_);
  options_.clear();
  spread();
  chooseErrand();
  chooseLeads();
  sumPromise();
  markFetchingWays();
  game_ = gameTraits();
  smell_ = {};
  for (const auto& [node, prospect] : leads_) offerFrontier(*node, prospect);
  const bool exploring = !options_.empty();
  if (exploring) offerSmell();
  if (!errand_) return options_;
  const auto [target, steps, action] = *errand_;
  if (exploring && searching_ && known_.exit()) {
    // A piece that is too far out to pay for a trip of its own rides along until the end.
    if (action == Action::drop && betterEaten(chart_, known_.position())) return options_;
    // The contest's limit grows only by exploring, so an errand must leave enough to come back to that.
    const Point lead = leads_[0].node->point;
    const int there = steps + chart_[target].toExit + 2 + chart_[lead].toExit;
    if (!known_.rules().limit && !leavesTimeToExit(chart_, lead, there)) return options_;
  }
  const Reason reason = action == Action::drop   ? Reason::deliver
                        : action == Action::grab ? Reason::fetch
                        : action == Action::eat  ? Reason::eat
                                                 : Reason::leave;
  offer(target, steps, reason, action).traits[target == known_.exit() ? trait::delivers : trait::fetches] = 1;
  return options_;
}

// In a large maze the tree stops growing once it holds enough to choose from.
void Outlook::spread() {
  constexpr int enoughCells = 1000;
  for (const Node& node : nodes_) nodeIndices_[node.point] = 0;
  nodes_.assign(1, {known_.position()});
  nodeIndices_[known_.position()] = 1;
  frontiers_.clear();
  pieces_.clear();
  for (int index = 0; index < std::ssize(nodes_); ++index) {
    const bool enough =
        searching_ ? !frontiers_.empty() : !pieces_.empty() || known_.carrying() || known_.cheese().empty();
    if (index >= enoughCells && enough) break;
    visit(index);
  }
}

void Outlook::sumPromise() {
  std::vector<Point> points;
  points.reserve(frontiers_.size());
  for (const int index : frontiers_) points.push_back(nodes_[index].point);
  territories_.divide(points);
  for (const int index : frontiers_) {
    Node& node = nodes_[index];
    node.promisePast = 1 - spent_[node.point] / 100.0F;
    node.unknownPast = territories_.shareOf(territories_.own(node.point));
  }
  for (std::size_t index = nodes_.size() - 1; index > 0; --index) {
    nodes_[nodes_[index].parent].promisePast += nodes_[index].promisePast;
    nodes_[nodes_[index].parent].unknownPast += nodes_[index].unknownPast;
  }
}

void Outlook::visit(int index) {
  const auto [point, parent, steps, promisePast, unknownPast] = nodes_[index];
  if (known_.cells()[point] == Cell::cheese && wayToTake(chart_, point, steps)) pieces_.push_back(index);
  if (chart_.isFrontier(point) && leavesTimeToExit(chart_, point, steps)) frontiers_.push_back(index);
  for (unsigned ways = chart_[point].ways; ways != 0; ways &= ways - 1) {
    const Point next = point + compass[std::countr_zero(ways)];
    if (nodeIndices_[next] > 0) continue;
    nodes_.push_back({next, index, steps + 1});
    nodeIndices_[next] = static_cast<int>(nodes_.size());
  }
}

// Each piece but the first is a round trip from the exit, so the first is the one most nearly on the way
// there.
void Outlook::chooseErrand() {
  errand_.reset();
  int least = Flood::unreached;
  for (const int index : pieces_) {
    const Node& node = nodes_[index];
    const int rank = node.steps - (known_.exit() && !known_.carrying() ? chart_[node.point].toExit : 0);
    if (rank >= least) continue;
    least = rank;
    errand_ = {node.point, node.steps, *wayToTake(chart_, node.point, node.steps)};
  }
  if (!errand_ && known_.exit() && (known_.carrying() || !searching_)) {
    const bool drops = known_.carrying() && known_.actionsLeft() > 1;
    errand_ = {*known_.exit(), chart_[known_.position()].toExit, drops ? Action::drop : Action::exit};
  }
  if (errand_) shortcuts_.aimAt(errand_->target, errand_->steps);
}

// The best shortcut, and the nearest few frontiers that show promise: the more are chosen, the more the next
// must show. Failing those, the nearest of the rest.
void Outlook::chooseLeads() {
  constexpr std::array leastRooms = {0.1F, 0.1F, 0.1F, 0.5F, 1.0F, 2.0F, 4.0F};
  constexpr float halfSpent = 3;
  constexpr float longestDetour = 4;
  leads_.clear();
  const Node* shortcut = nullptr;
  for (const int index : frontiers_) {
    if (savingPast(nodes_[index]) > (shortcut ? savingPast(*shortcut) : 0)) shortcut = &nodes_[index];
  }
  for (const bool choosy : {true, false}) {
    for (const int index : frontiers_) {
      const Node& node = nodes_[index];
      const bool wanted = searching_ || savingPast(node) > -longestDetour;
      if (&node != shortcut && (leads_.size() >= leastRooms.size() || !wanted)) continue;
      const bool sure = !choosy || savingPast(node) > 0 || chart_.isWarm(node.point);
      const auto spentAt = [](float room) {
        return static_cast<std::uint8_t>(100 * halfSpent / (halfSpent + room));
      };
      const auto promising = [&] { return sure || spent_[node.point] < spentAt(leastRooms[leads_.size()]); };
      // A room only shrinks, so one that was too small need not be looked at again.
      if (!promising()) continue;
      const Prospect prospect = prospector_.lookPast(node.point);
      spent_[node.point] =
          spentAt(prospect.beyond(known_.exit() && searching_ ? chart_[node.point].clear : 0));
      if (promising()) leads_.push_back({&node, prospect});
    }
    if (!leads_.empty() || !searching_) return;
  }
}

void Outlook::offerSmell() {
  const Point here = known_.position();
  if (!chart_.has(useSmell) || !searching_ || known_.unseenCheese() <= 0 || chart_[here].smelled ||
      smell_[trait::clearSteps] == 0 || !leavesTimeToExit(chart_, here, 3)) {
    return;
  }
  Traits& traits = offer(here, 0, Reason::scent, Action::smell).traits;
  traits[trait::smells] = 1;
  for (int index = trait::firstStep; index < trait::count; ++index) traits[index] = smell_[index];
}

const Outlook::Node* Outlook::nodeAt(Point point) const {
  return nodeIndices_[point] > 0 ? &nodes_[nodeIndices_[point] - 1] : nullptr;
}

Actions Outlook::walkTo(Point target) const {
  const auto moveBy = [](Point step) {
    return moveTowards(std::ranges::find(compass, step) - compass.begin());
  };
  Actions walk;
  if (const Node* node = nodeAt(target)) {
    walk.resize(node->steps);
    for (; node->steps > 0; node = &nodes_[node->parent]) {
      walk[node->steps - 1] = moveBy(node->point - nodes_[node->parent].point);
    }
    return walk;
  }
  for (Point point = known_.position(); point != target; point = chart_.towardsExit(point)) {
    walk.push_back(moveBy(chart_.towardsExit(point) - point));
  }
  return walk;
}

bool Outlook::isCramped(Point frontier) {
  const Prospect prospect = prospector_.lookPast(frontier);
  return prospect.enclosed && prospect.depth < Prospect::depths;
}

}  // namespace mazelab::rat

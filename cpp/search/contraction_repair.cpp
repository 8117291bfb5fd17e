#include "search/contraction_repair.h"

#include <algorithm>
#include <functional>

namespace mazelab {
namespace {

// Where the arc to this vertex is, or would be.
auto placeOf(auto& arcs, State to) { return std::ranges::lower_bound(arcs, to, std::greater(), &Arc::to); }

}  // namespace

Job ContractionRepair::load() {
  arcs_.resize(graph_.size());
  nearby_.resize(graph_.size(), beyondAnyPath);
  for (State vertex = graph_.size(); vertex-- > graph_.firstInUse;) {
    const Contraction::Range range = graph_.ranges[vertex];
    std::vector<Arc>& arcs = arcs_[vertex];
    arcs.reserve(2 * (range.end - range.begin));
    for (std::uint32_t index = range.begin; index < range.end; ++index) {
      const Arc arc{costOf(graph_.hops[index]), vertexOf(graph_.hops[index]), graph_.links[index]};
      if (arc.to < vertex) continue;
      arcs.insert(placeOf(arcs, arc.to), arc);
      arcs_[arc.to].push_back({arc.cost, vertex, arc.link ^ 1});
    }
    co_yield 1 + range.end - range.begin;
  }
}

const Arc* ContractionRepair::find(State from, State to) const {
  const auto arc = placeOf(arcs_[from], to);
  return arc != arcs_[from].end() && arc->to == to ? &*arc : nullptr;
}

std::span<const Arc> ContractionRepair::arcsAbove(State vertex, State floor) const {
  return {arcs_[vertex].begin(), placeOf(arcs_[vertex], floor)};
}

void ContractionRepair::remove(State one, State other) {
  const auto [low, high] = std::minmax(one, other);
  const Arc gone = *find(low, high);
  arcs_[low].erase(placeOf(arcs_[low], high));
  arcs_[high].erase(placeOf(arcs_[high], low));
  removed_.push_back({low, high, gone.cost});
  for (const Arc& beside : arcsAbove(low, low)) {
    const Arc* const across = find(high, beside.to);
    if (across == nullptr || across->link < firstShortcut) continue;
    const auto [first, second] = graph_.halvesOf(across->link);
    if (first / 2 == gone.link / 2 || second / 2 == gone.link / 2) remove(high, beside.to);
  }
}

void ContractionRepair::add(const Edge& edge) {
  if (find(edge.from, edge.to) != nullptr) remove(edge.from, edge.to);
  put(edge, graph_.addEdge(edge));
}

// Shortcuts over a dearer arc that this one replaces are themselves replaced when its valleys are bridged.
void ContractionRepair::put(const Edge& edge, Link link) {
  const auto join = [&](State from, Arc arc) {
    const auto place = placeOf(arcs_[from], arc.to);
    if (place != arcs_[from].end() && place->to == arc.to) {
      *place = arc;
    } else {
      arcs_[from].insert(place, arc);
    }
  };
  join(edge.from, {edge.cost, edge.to, link});
  join(edge.to, {edge.cost, edge.from, link ^ 1});
  const auto [low, high] = std::minmax(edge.from, edge.to);
  touched_.push_back(low);
  if (low >= graph_.firstUncontracted) touched_.push_back(high);
  suspect(low, high);
}

// The lost arc may have been part of the witness of any valley below both its ends that rises to this one.
Work ContractionRepair::suspectValleysAt(State end, State lostNeighbour) {
  const std::vector<Arc>& arcs = arcs_[end];
  const auto first = placeOf(arcs, std::min(end, lostNeighbour));
  for (const Arc& down : std::span(first, arcs.end())) suspect(down.to, end);
  return 1 + (arcs.end() - first) / 4;
}

// Gives a shortcut to each valley that rises to `end` and has no witness.
Work ContractionRepair::bridge(State valley, State end) {
  const Arc* const one = find(valley, end);
  if (one == nullptr || valley >= graph_.firstUncontracted) return 1;
  Cost* const nearby = nearby_.data();
  for (const Arc& arc : arcsAbove(end, valley)) nearby[arc.to] = arc.cost;
  const std::span<const Arc> others = arcsAbove(valley, valley);
  for (const Arc& other : others) {
    const Cost cost = one->cost + other.cost;
    if (other.to == end || nearby[other.to] <= cost) continue;
    const auto isAsGood = [&](const Arc& arc) { return nearby[arc.to] + arc.cost <= cost; };
    const auto isNeedless = [&] {
      return (graph_.sidesOf(one->link) & graph_.sidesOf(other.link)) != 0 ||
             std::ranges::any_of(arcsAbove(other.to, valley), isAsGood);
    };
    // A dearer shortcut is always replaced, as it may be made of replaced arcs.
    if (nearby[other.to] == beyondAnyPath && isNeedless()) continue;
    put({end, other.to, cost}, graph_.addShortcut(one->link ^ 1, other.link));
    nearby[other.to] = cost;
  }
  for (const Arc& arc : arcsAbove(end, valley)) nearby[arc.to] = beyondAnyPath;
  return 2 + static_cast<Work>(others.size() / 2);
}

// Writes the vertex's arcs where searches read them, and says whether its hops differ.
bool ContractionRepair::publish(State vertex) {
  const std::span<const Arc> arcs = arcsAbove(vertex, std::min(vertex, graph_.firstUncontracted - 1));
  const auto count = static_cast<std::uint32_t>(arcs.size());
  const auto isKept = [&](Hop hop) {
    const Arc* const arc = find(vertex, vertexOf(hop));
    return arc != nullptr && arc->cost == costOf(hop);
  };
  const std::span<const Hop> before = graph_.hopsFrom(vertex);
  const bool differs = before.size() != count || !std::ranges::all_of(before, isKept);
  Contraction::Range& range = graph_.ranges[vertex];
  if (count > before.size()) {
    range.begin = static_cast<std::uint32_t>(graph_.hops.size());
    graph_.hops.resize(range.begin + count);
    graph_.links.resize(range.begin + count);
  }
  range.end = range.begin;
  for (const Arc& arc : arcs) {
    graph_.hops[range.end] = hopTo(arc.to, arc.cost);
    graph_.links[range.end++] = arc.link;
  }
  return differs;
}

Job ContractionRepair::restore(std::vector<State>& changed) {
  for (const Edge& edge : removed_) {
    touched_.push_back(edge.from);
    if (edge.from >= graph_.firstUncontracted) touched_.push_back(edge.to);
    co_yield suspectValleysAt(edge.from, edge.to) + suspectValleysAt(edge.to, edge.from);
  }
  removed_.clear();
  for (QueueEntry last{noCost, 0}; !suspects_.empty();) {
    const QueueEntry next = suspects_.top();
    suspects_.pop();
    if (next.priority == last.priority && next.state() == last.state()) continue;
    last = next;
    co_yield bridge(static_cast<State>(next.priority), next.state());
  }
  std::ranges::sort(touched_);
  touched_.erase(std::unique(touched_.begin(), touched_.end()), touched_.end());
  for (const State vertex : touched_) {
    if (publish(vertex)) changed.push_back(vertex);
    co_yield 4;
  }
  touched_.clear();
}

}  // namespace mazelab

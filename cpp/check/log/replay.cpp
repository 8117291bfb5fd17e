#include "check/log/replay.h"

#include <unordered_set>

namespace mazelab {

using Sort = Arrival::Sort;

bool areNear(const Spot& from, const Spot& to, const Course& course) {
  constexpr int longestRun = 12;
  const bool hasRules = !course.space().statesArePlaces;
  if (from == to) return hasRules;
  if (course.extent() == nullptr) return to.place != noPlace || to.name.size() == from.name.size();
  const Point step = to.point - from.point;
  const int reach = std::max(std::abs(step.x), std::abs(step.y));
  return reach == 1 || (hasRules && (step.x == 0 || step.y == 0) && reach <= longestRun);
}

Replay::Replay(const RecordedSearch& recorded, const PlaceReading& chosen, Course& rules,
               std::size_t mostEntries)
    : search(&recorded),
      reading(chosen),
      course(&rules),
      arrivals(std::min(mostEntries, recorded.parents.size())) {
  for (std::uint32_t take = 0; take < recorded.takes.size(); ++take) {
    if (recorded.takes[take] < size()) arrivals[recorded.takes[take]].takenAt = take + 1;
  }
  const bool hasOtherOrigins = std::ranges::count(recorded.parents, noEntry) > 1;
  for (Entry entry = 0; entry < size(); ++entry) {
    Arrival& arrival = arrivals[entry];
    arrival.spot = reading.spotOf(entry, recorded.columns, rules);
    if (recorded.parents[entry] == noEntry) {
      begin(entry, hasOtherOrigins);
    } else {
      follow(entry);
    }
    if (arrival.isSound) note(arrival.state, arrival.heading, {arrival.cost, entry});
  }
}

void Replay::begin(Entry entry, bool hasOtherOrigins) {
  Arrival& arrival = arrivals[entry];
  const Space& space = course->space();
  const Place place = arrival.spot.place;
  arrival.state = course->originAt(place, Heading::forwards);
  if (arrival.state != noState) {
    if (entryOf(arrival.state, Heading::forwards) == noEntry) starts.push_back(arrival.state);
  } else if (arrival.state = course->originAt(place, Heading::backwards); arrival.state != noState) {
    arrival.heading = Heading::backwards;
    runsBackwards = true;
  } else if (hasOtherOrigins && space.starts.size() == 1 && starts.empty()) {
    // A program may make the first moves by hand, and queue where they lead.
    const auto [next, cost] = course->stepTo(space.starts[0], Heading::forwards, place);
    arrival.state = next;
    arrival.cost = next != noState ? cost : 0;
  }
  arrival.isSound = arrival.state != noState;
  // A program that lists every place beforehand takes those that it never reached last of all.
  const bool isLeftOver =
      arrival.takenAt > 1 && search->parents[search->takes[arrival.takenAt - 2]] != noEntry;
  const bool followsLeftOver = entry > 0 && arrivals[entry - 1].sort == Sort::astray && falseStart == noEntry;
  if (!arrival.isSound && (isLeftOver || followsLeftOver)) return;
  arrival.sort = Sort::origin;
  if (arrival.isSound) return;
  falseStart = std::min(falseStart, entry);
  if (space.statesArePlaces) arrival.state = place;
}

std::vector<Spot> Replay::spotsOnTheWay(Entry entry) const {
  const Spot& from = arrivals[search->parents[entry]].spot;
  const Spot& to = arrivals[entry].spot;
  if (course->extent() == nullptr || from == to || !areNear(from, to, *course)) return {to};
  const Point whole = to.point - from.point;
  const Point step{std::clamp(whole.x, -1, 1), std::clamp(whole.y, -1, 1)};
  std::vector<Spot> spots;
  for (Point at = from.point; at != to.point;) spots.push_back(course->spotAt(at = at + step));
  return spots;
}

void Replay::follow(Entry entry) {
  Arrival& parent = arrivals[search->parents[entry]];
  Arrival& arrival = arrivals[entry];
  const Space& space = course->space();
  ++parent.children;
  arrival.heading = parent.heading;
  arrival.cost = parent.cost;
  if (parent.state != noState && parent.sort != Sort::illegal) {
    arrival.state = parent.state;
    const bool isTurn = arrival.spot == parent.spot && !space.statesArePlaces && !course->hasWaiting();
    for (const Spot& spot : isTurn ? std::vector<Spot>() : spotsOnTheWay(entry)) {
      const auto [next, cost] = course->stepTo(arrival.state, arrival.heading, spot.place);
      arrival.state = next;
      if (next == noState) break;
      arrival.cost += cost;
      if (parent.isSound && spot != arrival.spot) note(next, arrival.heading, {arrival.cost, entry});
    }
    arrival.sort = isTurn ? Sort::turn : arrival.state == noState ? Sort::illegal : Sort::step;
    arrival.isSound = parent.isSound && arrival.state != noState;
  }
  if (arrival.state == noState && space.statesArePlaces) {
    arrival.state = arrival.spot.place;
    arrival.cost += space.unit.one;
  }
}

std::string Replay::whyIllegal(Entry entry) const {
  State state = arrivals[search->parents[entry]].state;
  const Heading heading = arrivals[entry].heading;
  for (const Spot& spot : spotsOnTheWay(entry)) {
    const State next = course->stepTo(state, heading, spot.place).first;
    if (next == noState) return course->whyNoStep(state, heading, spot);
    state = next;
  }
  return "";
}

void Replay::note(State state, Heading heading, Way way) {
  Way& known = ways_[static_cast<int>(heading)].try_emplace(state, way).first->second;
  // An entry that stands on a state says more than one that jumped over it.
  const bool isCloser = arrivals[known.entry].state != state &&
                        arrivals[way.entry].spot.place == course->space().placeOf(state);
  if (way.cost < known.cost || (way.cost == known.cost && isCloser)) known = way;
}

Entry Replay::entryOf(State state, Heading heading) const {
  const auto& ways = ways_[static_cast<int>(heading)];
  return ways.contains(state) ? ways.at(state).entry : noEntry;
}

Cost Replay::costOf(State state, Heading heading) const {
  const auto& ways = ways_[static_cast<int>(heading)];
  return ways.contains(state) ? ways.at(state).cost : noCost;
}

std::uint32_t Replay::queuedAt(Entry entry) const {
  const Entry parent = search->parents[entry];
  return parent == noEntry ? 0 : arrivals[parent].takenAt;
}

bool Replay::isEnd(Entry entry) const {
  const Arrival& arrival = arrivals[entry];
  return arrival.state != noState && course->isEnd(arrival.state, arrival.heading);
}

bool Replay::leavesSomeWaiting() const {
  std::unordered_set<State> taken;
  for (const Arrival& arrival : arrivals) {
    if (arrival.takenAt != 0) taken.insert(arrival.state);
  }
  return std::ranges::any_of(
      arrivals, [&](const Arrival& each) { return each.isSound && !taken.contains(each.state); });
}

Entry Replay::endEntry() const {
  for (const Entry entry : search->takes) {
    if (entry < size() && arrivals[entry].isSound && isEnd(entry)) return entry;
  }
  Entry cheapest = noEntry;
  for (Entry entry = 0; entry < size(); ++entry) {
    const bool isCheaper = cheapest == noEntry || arrivals[entry].cost < arrivals[cheapest].cost;
    if (arrivals[entry].isSound && isCheaper && isEnd(entry)) cheapest = entry;
  }
  return cheapest;
}

}  // namespace mazelab

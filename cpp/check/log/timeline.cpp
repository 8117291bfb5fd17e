#include "check/log/timeline.h"

#include <unordered_set>

namespace mazelab {

Timeline::Timeline(const Replay& replay, std::uint32_t shownTake) : replay_(replay), stepOfTake_{0} {
  const RecordedSearch& search = *replay.search;
  std::vector<std::vector<Entry>> queuedBy(search.takes.size() + 1);
  for (Entry entry = 0; entry < replay.size(); ++entry) {
    // A call is queued only when it is made.
    const bool isCall = search.isRecursive && search.parents[entry] != noEntry;
    queuedBy[isCall ? replay[entry].takenAt - 1 : replay.queuedAt(entry)].push_back(entry);
  }
  stepLines.push_back(search.lines[0]);
  for (const Entry entry : queuedBy[0]) reach(entry);

  std::unordered_set<State> expanded;
  for (const Entry taken : search.takes) {
    const Arrival& arrival = replay[taken];
    const auto take = static_cast<std::uint32_t>(stepOfTake_.size());
    const bool isShown =
        reached_.contains(arrival.state) && (arrival.sort != Arrival::Sort::illegal || arrival.children > 0);
    if (isShown && (expanded.insert(arrival.state).second || arrival.children > 0 || take == shownTake)) {
      add(EventLog::expand, taken);
      stepLines.push_back(search.takeLine);
    }
    for (const Entry entry : queuedBy[take]) reach(entry);
    stepOfTake_.push_back(stepLines.size() - 1);
  }
}

void Timeline::reach(Entry entry) {
  const Arrival& arrival = replay_[entry];
  const bool isDropped = arrival.sort == Arrival::Sort::illegal && arrival.children == 0;
  if (arrival.state == noState || isDropped || costIn(reached_, arrival.state) <= arrival.cost) return;
  reached_[arrival.state] = arrival.cost;
  add(EventLog::reach, entry);
  stepLines.back() = replay_.search->lines[entry];
}

void Timeline::add(EventLog::Event event, Entry entry) {
  const Arrival& arrival = replay_[entry];
  Entry parent = replay_.search->parents[entry];
  while (parent != noEntry && replay_[parent].state == arrival.state)
    parent = replay_.search->parents[parent];
  const bool isOtherHalf = replay_.isTwoSided() && arrival.heading == Heading::backwards;
  events.add(event | (isOtherHalf ? EventLog::backward : 0), arrival.state,
             parent == noEntry ? noState : replay_[parent].state,
             static_cast<float>(replay_.course->numberOf(arrival.cost)));
  if (!replay_.course->space().statesArePlaces) events.places.push_back(arrival.spot.place);
}

}  // namespace mazelab

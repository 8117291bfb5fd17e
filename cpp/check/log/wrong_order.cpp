#include "check/log/wrong_order.h"

#include <queue>

namespace mazelab {
namespace {

// The sound entries that wait to be taken, the least key first.
class Waiting {
 public:
  Waiting(const Replay& replay, const Costs& expanded, bool addsEstimate)
      : replay_(replay), expanded_(expanded), addsEstimate_(addsEstimate) {}

  void add(Entry entry) { heap_.emplace(keyOf(entry), entry); }
  // An entry whose key is less than that of the one being taken, or noEntry.
  Entry aheadOf(Entry taken) {
    while (!heap_.empty() && isGone(heap_.top().second, replay_[taken].takenAt)) heap_.pop();
    return !heap_.empty() && heap_.top().first < keyOf(taken) ? heap_.top().second : noEntry;
  }

 private:
  Cost keyOf(Entry entry) const {
    const Arrival& arrival = replay_[entry];
    const bool estimates = addsEstimate_ && arrival.heading == Heading::forwards;
    return arrival.cost + (estimates ? replay_.course->space().estimate(arrival.state) : 0);
  }
  bool isGone(Entry entry, std::uint32_t now) const {
    const Arrival& arrival = replay_[entry];
    return (arrival.takenAt != 0 && arrival.takenAt <= now) ||
           costIn(expanded_, arrival.state) <= arrival.cost;
  }

  using Keyed = std::pair<Cost, Entry>;
  const Replay& replay_;
  const Costs& expanded_;
  bool addsEstimate_;
  std::priority_queue<Keyed, std::vector<Keyed>, std::greater<>> heap_;
};

enum class Discipline : std::uint8_t { oldestFirst, newestFirst, other };

// By what the search did, as `pop` takes from either end, or from a list that has been sorted.
Discipline disciplineOf(const Replay& replay) {
  const std::vector<Entry>& takes = replay.search->takes;
  if (std::ranges::is_sorted(takes)) return Discipline::oldestFirst;
  std::vector<Entry> stack;
  Entry next = 0;
  for (const Entry taken : takes) {
    for (; next < replay.size() && replay.queuedAt(next) < replay[taken].takenAt; ++next) {
      if (replay[next].sort != Arrival::Sort::origin) stack.push_back(next);
    }
    if (replay[taken].sort == Arrival::Sort::origin) continue;
    if (stack.empty() || stack.back() != taken) return Discipline::other;
    stack.pop_back();
  }
  return Discipline::newestFirst;
}

// A recursion has nothing waiting, so its first wrong call is the first that comes by a detour.
std::optional<Finding> callOutOfTurn(const Replay& replay) {
  const Course& course = *replay.course;
  const Costs least = course.leastCosts(std::array{replay[0].state}, replay[0].heading);
  for (Entry entry = 0; entry < replay.size(); ++entry) {
    const Arrival& arrival = replay[entry];
    const bool counts = arrival.isSound && (arrival.children > 0 || replay.isEnd(entry));
    if (!counts || arrival.cost <= costIn(least, arrival.state)) continue;
    return Finding{
        FaultKind::wrongOrder,
        arrival.takenAt,
        replay.search->lines[entry],
        replay[replay.search->parents[entry]].spot,
        arrival.spot,
        concat({" went on from ", course.nameOfState(arrival.state), " at cost ",
                course.numberOf(arrival.cost), ", though it can be reached for ",
                course.numberOf(costIn(least, arrival.state)),
                ": a recursion goes deep first, so the first way that it finds is seldom the cheapest."})};
  }
  return {};
}

Finding describe(const Replay& replay, Entry taken, Entry passed, Discipline discipline) {
  const Course& course = *replay.course;
  const char* why = discipline == Discipline::newestFirst ? ": the newest is taken first, as from a stack."
                    : discipline == Discipline::oldestFirst
                        ? ": the oldest is taken first, but steps differ in cost."
                        : ".";
  return {FaultKind::wrongOrder,
          replay[taken].takenAt,
          replay.search->takeLine,
          replay[passed].spot,
          replay[taken].spot,
          concat({" took ", course.nameOfState(replay[taken].state), " at cost ",
                  course.numberOf(replay[taken].cost), " while ", course.nameOfState(replay[passed].state),
                  " was waiting at cost ", course.numberOf(replay[passed].cost), why})};
}

}  // namespace

std::optional<Finding> takeOutOfTurn(const Replay& replay, std::uint32_t lastTake) {
  if (replay.search->isRecursive) return callOutOfTurn(replay);
  const Discipline discipline = disciplineOf(replay);
  Costs expanded;
  Waiting byCost(replay, expanded, false);
  Waiting byPromise(replay, expanded, true);
  // A program that takes its starts one by one has them all waiting from the first.
  for (Entry entry = 0; entry < replay.size(); ++entry) {
    if (replay[entry].sort != Arrival::Sort::origin || !replay[entry].isSound) continue;
    byCost.add(entry);
    byPromise.add(entry);
  }
  Entry next = 0;
  for (const Entry taken : std::span(replay.search->takes).first(lastTake)) {
    const Arrival& arrival = replay[taken];
    for (; next < replay.size() && replay.queuedAt(next) < arrival.takenAt; ++next) {
      if (replay[next].sort != Arrival::Sort::step || !replay[next].isSound) continue;
      byCost.add(next);
      byPromise.add(next);
    }
    if (!arrival.isSound || (arrival.children == 0 && !replay.isEnd(taken))) continue;
    const Entry cheaper = byCost.aheadOf(taken);
    const bool isExcused = discipline == Discipline::other && byPromise.aheadOf(taken) == noEntry;
    if (cheaper != noEntry && !isExcused) return describe(replay, taken, cheaper, discipline);
    expanded[arrival.state] = std::min(arrival.cost, costIn(expanded, arrival.state));
  }
  return {};
}

}  // namespace mazelab

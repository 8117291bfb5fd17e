#pragma once

#include "check/log/place_reading.h"

namespace mazelab {

// An entry as the rules see it. Its state follows from the places on the way to it, so a program's own way of
// holding a heading, keys or the time need not be understood.
struct Arrival {
  enum class Sort : std::uint8_t {
    origin,
    step,
    // A program may make a turn a move of its own, where the rules charge for it with the next step.
    turn,
    illegal,
    // It follows an illegal step, or has nothing to do with the search.
    astray,
  };

  bool isMove() const { return sort == Sort::step || sort == Sort::illegal; }

  Spot spot;
  Sort sort = Sort::astray;
  Heading heading = Heading::forwards;
  State state = noState;
  // Of the way to it, by the rules.
  Cost cost = 0;
  // Every step on the way to it is legal.
  bool isSound = false;
  // Counted from 1; 0 if it was never taken.
  std::uint32_t takenAt = 0;
  std::uint32_t children = 0;
};

// A recorded search, followed through the rules under one reading of its places.
class Replay {
 public:
  // Follows only the first `mostEntries`.
  Replay(const RecordedSearch& recorded, const PlaceReading& chosen, Course& rules,
         std::size_t mostEntries = noEntry);

  Entry size() const { return static_cast<Entry>(arrivals.size()); }
  const Arrival& operator[](Entry entry) const { return arrivals[entry]; }
  // The number of the take during which an entry was queued.
  std::uint32_t queuedAt(Entry entry) const;
  Entry lastTaken() const { return search->takes.back(); }
  bool isEnd(Entry entry) const;
  // Whether it stopped before it had taken every state that it had reached.
  bool leavesSomeWaiting() const;
  // The first sound entry at an end that was taken, or else the cheapest that was queued, or noEntry.
  Entry endEntry() const;
  // The cheapest sound entry that reached a state or jumped over it, or noEntry.
  Entry entryOf(State state, Heading heading) const;
  Cost costOf(State state, Heading heading) const;
  // Why the step to an illegal entry is illegal.
  std::string whyIllegal(Entry entry) const;

  const RecordedSearch* search;
  PlaceReading reading;
  Course* course;
  std::vector<Arrival> arrivals;
  // The states at which it begins forwards.
  std::vector<State> starts;
  // The first entry that it begins at wrongly, or noEntry.
  Entry falseStart = noEntry;
  bool runsBackwards = false;
  bool isTwoSided() const { return runsBackwards && !starts.empty(); }

 private:
  struct Way {
    Cost cost;
    Entry entry;
  };

  void begin(Entry entry, bool hasOtherOrigins);
  void follow(Entry entry);
  // The places that a step passes: more than one where a program makes a whole run in a line at once.
  std::vector<Spot> spotsOnTheWay(Entry entry) const;
  void note(State state, Heading heading, Way way);

  std::array<std::unordered_map<State, Way>, 2> ways_;
};

// Whether a program could mean these as one move.
bool areNear(const Spot& from, const Spot& to, const Course& course);

}  // namespace mazelab

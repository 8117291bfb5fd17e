#pragma once

#include <functional>

#include "search/observer.h"
#include "search/space.h"

namespace mazelab {

// A search as it happened, a row for each event. The engine, a user's program and a pasted log all write it.
struct EventLog {
  enum Event : std::uint8_t { reach, expand, reopen, round };
  // Added to the events of the half that runs from the goal.
  static constexpr std::uint8_t backward = 4;

  std::size_t size() const { return events.size(); }
  // A round has no state, and its cost is its bound or -1.
  void add(std::uint8_t event, State state, State parent, float cost, float estimate = 0);

  std::vector<std::uint8_t> events;
  std::vector<State> states;
  std::vector<State> parents;
  std::vector<float> costs;
  std::vector<float> estimates;
  // The place of each row's state. Empty where states are their own places.
  std::vector<Place> places;
};

// Writes a search's log. A long one is handed on in parts, so that the engine never holds all of it.
class Recorder final : public Observer {
 public:
  static constexpr std::uint64_t mostSteps = 1 << 25;
  // Where states are more than places, each takes several times the memory.
  static constexpr State mostStates = 1 << 21;
  using Sink = std::function<void(EventLog part, std::uint64_t steps)>;

  explicit Recorder(Sink sink) : sink_(std::move(sink)) {}

  void enter(const Space& space) override { space_ = &space; }
  void reach(State state, Cost cost, Cost estimate, State parent) override;
  void reopen(State state, Cost cost, Cost estimate, State parent) override;
  Order expand(State state, Cost cost, State parent) override;
  void face(bool backward) override { half_ = backward ? EventLog::backward : 0; }
  bool beginRound(Cost bound) override;

  // The events since the last part.
  EventLog rest;
  // By state, where states are more than places.
  Facets facets;

 private:
  void add(EventLog::Event event, State state, Cost cost, Cost estimate, State parent);

  Sink sink_;
  const Space* space_ = nullptr;
  std::uint8_t half_ = 0;
  std::uint64_t steps_ = 0;
  State statesInFacets_ = 0;
};

// Lets a search run to a step, then notes the places at the head of its queue.
class QueuePeek final : public Observer {
 public:
  QueuePeek(std::uint64_t step, std::size_t count) : stepsLeft_(step), count_(count) {}

  void enter(const Space& space) override { space_ = &space; }
  Order expand(State state, Cost cost, State parent) override;
  bool beginRound(Cost /*bound*/) override { return head.empty(); }

  std::vector<Place> head;

 private:
  const Space* space_ = nullptr;
  std::uint64_t stepsLeft_;
  std::size_t count_;
};

}  // namespace mazelab

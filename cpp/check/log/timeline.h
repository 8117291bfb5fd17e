#pragma once

#include "check/log/finding.h"

namespace mazelab {

// A replay as the engine would have logged it. Takes that the program dropped at once are no steps.
class Timeline {
 public:
  // `shownTake` is a step whatever became of it.
  Timeline(const Replay& replay, std::uint32_t shownTake);

  std::size_t stepOf(std::uint32_t take) const { return stepOfTake_[take]; }

  EventLog events;
  std::vector<std::uint32_t> stepLines;

 private:
  void add(EventLog::Event event, Entry entry);
  void reach(Entry entry);

  const Replay& replay_;
  Costs reached_;
  std::vector<std::size_t> stepOfTake_;
};

}  // namespace mazelab

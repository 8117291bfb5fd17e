#pragma once

#include "mazelab/searcher.h"

namespace mazelab {

struct Breakpoint {
  // A state is improved when it is queued again, by another way.
  enum class Event : std::uint8_t { reached, expanded, improved };

  Place place = noPlace;
  Event event = Event::reached;
  // Earlier steps are passed over.
  std::uint64_t fromStep = 0;
};
constexpr std::array<std::string_view, 3> namesOf(Breakpoint::Event) {
  return {"reached", "expanded", "improved"};
}

// The first step in which the event befalls a state at that place, if there is one.
std::optional<std::uint64_t> stepOf(Searcher& searcher, const Request& request, const Breakpoint& breakpoint);

}  // namespace mazelab

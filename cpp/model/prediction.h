#pragma once

#include "model/step_replay.h"

// Marks a student's predictions of a search's next step.
namespace mazelab {

enum class Mark : std::uint8_t {
  right,
  // Right too: not the state that the search takes, but one of the same rank.
  fairTie,
  // Of the same rank, where a rule for ties was set.
  lostTie,
  ranksLater,
  notQueued,
  gavePriority,
  gaveEstimate,
  wrongCost
};
constexpr std::array<std::string_view, 8> namesOf(Mark) {
  return {"right",      "fair-tie",      "lost-tie",      "ranks-later",
          "not-queued", "gave-priority", "gave-estimate", "wrong-cost"};
}
constexpr bool isRight(Mark mark) { return mark == Mark::right || mark == Mark::fairTie; }

struct MarkedChoice {
  Mark mark = Mark::notQueued;
  // The first in the queue that has the chosen name.
  std::optional<Visit> chosen;
};

// "Which is expanded next?" The reply is a place's name, as the solver writes it.
MarkedChoice markChoice(const Solver& solver, const Request& request, std::span<const Visit> queue,
                        std::string_view reply);

// "What is its g?" Two decimals are enough.
Mark markCost(const Visit& next, double reply);

}  // namespace mazelab

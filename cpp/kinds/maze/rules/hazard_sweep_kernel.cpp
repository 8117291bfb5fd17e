#include <utility>

#include "kinds/maze/rules/shortcuts.h"
#include "search/numbering.h"

namespace mazelab {
namespace {

// Breadth-first search in time. A moment's cells are told apart by a stamp, so nothing is looked up.
class Sweep {
 public:
  Sweep(const MazeRules& rules, MazeRules::State start)
      : rules_(rules), takenAt_(rules.steps.size()), visits_{{start.cell, noState}} {
    for (const Hazards::Track& track : rules.hazards.tracks()) {
      const std::uint32_t index = (track.offset + start.time) % track.length;
      const Place pastEnd = track.first + track.length * track.stride;
      hazards_.push_back({track.first + index * track.stride, track.first, pastEnd, track.stride});
    }
  }

  // Goes on from the end of the last leg to the end of this one. `stopped` means that it took too much
  // memory.
  Status walk(unsigned leg) {
    const std::uint32_t period = rules_.hazards.period();
    std::size_t first = visits_.size() - 1;
    std::size_t aPeriodAgo = 0;
    for (std::uint32_t elapsed = 0; visits_.size() < Numbering::mostStates; ++elapsed) {
      const std::size_t last = visits_.size();
      for (std::size_t index = first; index < last; ++index) {
        if (!rules_.aim.endsLeg(leg, visits_[index].cell)) continue;
        visits_.resize(index + 1);
        return Status::found;
      }
      // One can wait at the leg's start, so a moment has every cell that it had a period ago.
      if (elapsed % period == 0 && std::exchange(aPeriodAgo, last - first) == last - first)
        return Status::noWay;
      advance(first, last);
      first = last;
    }
    return Status::stopped;
  }

  Outcome outcome(Status status) const {
    Outcome outcome{.status = status, .expanded = visits_.size()};
    if (status != Status::found) return outcome;
    for (State index = visits_.size() - 1; index != noState; index = visits_[index].parent)
      outcome.path.push_back(visits_[index].cell);
    std::ranges::reverse(outcome.path);
    return outcome;
  }

 private:
  struct Visit {
    Place cell;
    State parent;
  };
  struct Hazard {
    Place cell;
    Place first;
    Place pastEnd;
    int stride;
  };

  void advance(std::size_t first, std::size_t last) {
    const std::uint32_t now = ++now_;
    for (Hazard& hazard : hazards_) {
      const Place next = hazard.cell + hazard.stride;
      hazard.cell = next == hazard.pastEnd ? hazard.first : next;
      takenAt_[hazard.cell] = now;
    }
    for (auto index = static_cast<State>(first); index < last; ++index) {
      const auto take = [&](Place cell) {
        if (std::exchange(takenAt_[cell], now) != now) visits_.push_back({cell, index});
      };
      const Place here = visits_[index].cell;
      rules_.steps.forEachMove(here, [&](Move, Place cell, Cost) { take(cell); });
      take(here);
    }
  }

  const MazeRules& rules_;
  std::vector<Hazard> hazards_;
  // The last moment at which a hazard or the search stood on each cell.
  std::vector<std::uint32_t> takenAt_;
  std::uint32_t now_ = 0;
  std::vector<Visit> visits_;
};

}  // namespace

std::optional<Outcome> sweepPastHazards(const MazeRules& rules, MazeRules::State start,
                                        Scratch& /*scratch*/) {
  const Aim& aim = rules.aim;
  const Steps& steps = rules.steps;
  const bool hasOnlyHazards = !rules.hazards.empty() && steps.maze().items.empty() && aim.stops.empty() &&
                              !rules.turning.matters() && rules.mostBreaks == 0;
  const bool costsTime = steps.hasEqualCosts() && steps.costOfEntering(aim.start, north) == steps.unit().one;
  if (!hasOnlyHazards || !costsTime || rules.hazards.everPass(start.cell)) return {};
  // The soonest end of a leg is the best one only where it is the one end, and one can wait there.
  if (aim.legs > 1 &&
      (aim.ends.size() > 1 || rules.hazards.everPass(aim.ends[0]) || rules.hazards.everPass(aim.start)))
    return {};
  Sweep sweep(rules, start);
  Status status = Status::found;
  for (unsigned leg = start.leg; leg < aim.legs && status == Status::found; ++leg) status = sweep.walk(leg);
  if (status == Status::stopped) return {};
  return sweep.outcome(status);
}

}  // namespace mazelab

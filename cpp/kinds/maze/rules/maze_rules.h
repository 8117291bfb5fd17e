#pragma once

#include "kinds/maze/rules/aim.h"
#include "kinds/maze/rules/hazards.h"
#include "kinds/maze/rules/steps.h"

namespace mazelab {

// The rules of turning and of running straight.
struct Turning {
  static constexpr Direction noHeading = 8;

  Turning(const Request& request, CostUnit unit);

  bool hasRuns() const { return minRun > 0 || maxRun > 0; }
  bool matters() const { return hasRuns() || eighthTurn > 0; }
  Cost costOf(Direction heading, Direction next) const {
    if (heading == noHeading) return 0;
    const auto clockwise = [](Direction direction) { return 2 * (direction % 4) + direction / 4; };
    const int eighths = std::abs(clockwise(heading) - clockwise(next));
    return std::min(eighths, 8 - eighths) * eighthTurn;
  }

  Cost eighthTurn;
  // 0 where there is no such rule.
  unsigned minRun;
  unsigned maxRun;
  Direction firstHeading = noHeading;
};

// All the rules of a maze that make a state more than its cell. They combine freely, and the part of a state
// that no rule uses stays constant.
class MazeRules {
 public:
  struct State {
    Place cell;
    ItemSet stops;
    // Modulo the hazards' period.
    std::uint32_t time;
    ItemSet keys : 26;
    std::uint32_t leg : 6;
    std::uint32_t heading : 4;
    // The moves in a line so far. It stops at minRun where there is no maxRun.
    std::uint32_t run : 12;
    std::uint32_t breaks : 16;
  };
  // The move that stays in a cell while the hazards go on. The other moves are directions.
  static constexpr Move wait = 8;

  MazeRules(Steps ground, const Request& request);

  State start() const {
    return collect({.cell = aim.start, .heading = static_cast<std::uint32_t>(turning.firstHeading)});
  }
  void forEachMove(State from, const auto& visit) const {
    steps.forEachMove(from.cell, [&](Direction direction, Place cell, Cost cost) {
      if (obstacleTo(from, direction, cell) == Obstacle::none)
        visit(direction, after(from, direction, cell), cost + turning.costOf(from.heading, direction));
    });
    if (hazards.empty()) return;
    State later = from;
    later.time = nextTime(from);
    if (!hazards.isAt(later.cell, later.time)) visit(wait, later, steps.unit().one);
  }
  bool isGoal(State state) const {
    return (aim.wantedKeys & ~state.keys) == 0 && state.stops == aim.wantedStops &&
           state.leg + 1U == aim.legs && aim.endsLeg(state.leg, state.cell) && mayTurn(state);
  }
  static Place placeOf(State state) { return state.cell; }
  Cost estimate(State from) const;

  static std::string_view nameOfMove(State from, Move move) {
    return move == wait ? "wait" : Steps::nameOfMove(from.cell, move);
  }
  void forEachFacet(State state, FunctionRef<void(const char* name, std::uint32_t value)> visit) const;
  std::string describe(State state) const;
  std::string whyNot(State from, Place to) const;
  std::string whyUnfinished(State state) const;
  std::string whyMany() const;
  double statesAtMost() const;

  Steps steps;
  Turning turning;
  Aim aim;
  Hazards hazards;
  unsigned mostBreaks;

 private:
  enum class Obstacle : std::uint8_t { none, wall, door, turningBack, shortRun, longRun, hazard };

  bool isWall(Place cell) const { return steps.maze().cells[cell] == Maze::wall; }
  std::uint32_t nextTime(State state) const {
    return state.time + 1 == hazards.period() ? 0 : state.time + 1;
  }
  // Before the first move there is no line to keep to.
  bool mayTurn(State state) const { return state.run == 0 || state.run >= turning.minRun; }

  Obstacle obstacleTo(State from, Direction direction, Place cell) const {
    const bool goesOn = direction == static_cast<Direction>(from.heading);
    if (isWall(cell) && from.breaks == mostBreaks) return Obstacle::wall;
    if ((lockAt(steps.maze(), cell) & ~from.keys) != 0) return Obstacle::door;
    if (from.run > 0 && direction == opposite(from.heading)) return Obstacle::turningBack;
    if (!goesOn && !mayTurn(from)) return Obstacle::shortRun;
    if (goesOn && turning.maxRun > 0 && from.run == turning.maxRun) return Obstacle::longRun;
    if (!hazards.empty() && hazards.isAt(cell, nextTime(from))) return Obstacle::hazard;
    return Obstacle::none;
  }
  State after(State from, Direction direction, Place cell) const {
    State next = from;
    next.cell = cell;
    next.time = nextTime(from);
    next.breaks += isWall(cell) ? 1 : 0;
    if (!turning.matters()) return collect(next);
    const unsigned run = direction == static_cast<Direction>(from.heading) ? from.run + 1 : 1;
    next.run = std::min(run, std::max(turning.minRun, turning.maxRun));
    next.heading = direction;
    return collect(next);
  }
  State collect(State state) const {
    state.keys |= keyAt(steps.maze(), state.cell);
    state.stops |= aim.stopAt(state.cell);
    while (state.leg + 1U < aim.legs && aim.endsLeg(state.leg, state.cell)) ++state.leg;
    return state;
  }
};

}  // namespace mazelab

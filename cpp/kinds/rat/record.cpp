#include "kinds/rat/record.h"

#include <algorithm>

namespace mazelab::rat {
namespace {

// A guess at a shortcut can lead off the maze, since the rat does not know where the edges are.
State nearestState(const Extent& extent, Point point) {
  return extent.stateOf(
      {std::clamp(point.x, 0, extent.width() - 1), std::clamp(point.y, 0, extent.height() - 1)});
}

}  // namespace

GameRecorder::GameRecorder(const RatMaze& maze, const Game& game) : maze_(maze), game_(game) {
  record_.seenAt.assign(maze.cells.size(), GameRecord::never);
  record_.takenAt.assign(maze.cheese.size(), GameRecord::never);
  noteOutcome();
}

void GameRecorder::noteIntent(const Bot& bot) {
  const Plan& plan = bot.plan();
  if (bot.intended().size() < plan.actions.size()) return;
  record_.plans.times.push_back(game_.actions().size());
  record_.plans.targets.push_back(nearestState(maze_.cells, maze_.start + plan.target));
  record_.plans.reasons.push_back(static_cast<std::uint8_t>(plan.reason));
  Point point = game_.position();
  for (const Action action : plan.actions) {
    if (!isMove(action)) break;
    point = point + compass[directionOf(action)];
    record_.plans.walks.push_back(nearestState(maze_.cells, point));
  }
  record_.plans.offsets.push_back(record_.plans.walks.size());
}

void GameRecorder::noteOutcome() {
  const auto time = static_cast<std::uint32_t>(record_.positions.size());
  const Point position = game_.position();
  const State state = maze_.cells.stateOf(position);
  const Observation& seen = game_.observation();
  if (onCheese_ && record_.positions.back() == state && seen.here != Cell::cheese) {
    record_.takenAt[std::ranges::find(maze_.cheese, position) - maze_.cheese.begin()] = time;
  }
  onCheese_ = seen.here == Cell::cheese;
  record_.positions.push_back(state);
  record_.carrying.push_back(game_.carrying() ? 1 : 0);
  record_.successes.push_back(seen.success ? 1 : 0);
  record_.smells.push_back(seen.smelled ? *seen.smelled : GameRecord::never);
  record_.scores.push_back(static_cast<double>(game_.score()));
  for (const int count : game_.ledger().counts) record_.counts.push_back(count);
  const auto see = [&](Point point, Direction = 0) {
    std::uint32_t& first = record_.seenAt[maze_.cells.stateOf(point)];
    first = std::min(first, time);
  };
  see(position);
  maze_.cells.forEachNeighbour(position, see);
}

}  // namespace mazelab::rat

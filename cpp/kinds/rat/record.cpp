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

GameRecorder::GameRecorder(const RatMaze& maze, const Game& game)
    : maze_(maze), game_(game), seenAt_(maze.cells.size(), never), takenAt_(maze.cheese.size(), never) {
  noteOutcome();
}

void GameRecorder::noteIntent(const Bot& bot) {
  const Plan& plan = bot.plan();
  if (bot.intended().size() < plan.actions.size()) return;
  planTimes_.push_back(game_.actions().size());
  planTargets_.push_back(nearestState(maze_.cells, maze_.start + plan.target));
  planReasons_.push_back(static_cast<std::uint8_t>(plan.reason));
  Point point = game_.position();
  for (const Action action : plan.actions) {
    if (!isMove(action)) break;
    point = point + compass[directionOf(action)];
    planWalks_.push_back(nearestState(maze_.cells, point));
  }
  planOffsets_.push_back(planWalks_.size());
}

void GameRecorder::noteOutcome() {
  const auto time = static_cast<std::uint32_t>(positions_.size());
  const Point position = game_.position();
  const State state = maze_.cells.stateOf(position);
  const Observation& seen = game_.observation();
  if (onCheese_ && positions_.back() == state && seen.here != Cell::cheese) {
    takenAt_[std::ranges::find(maze_.cheese, position) - maze_.cheese.begin()] = time;
  }
  onCheese_ = seen.here == Cell::cheese;
  positions_.push_back(state);
  carrying_.push_back(game_.carrying() ? 1 : 0);
  successes_.push_back(seen.success ? 1 : 0);
  smells_.push_back(seen.smelled ? *seen.smelled : never);
  scores_.push_back(static_cast<double>(game_.score()));
  for (const int count : game_.ledger().counts) counts_.push_back(count);
  const auto see = [&](Point point, Direction = 0) {
    std::uint32_t& first = seenAt_[maze_.cells.stateOf(point)];
    first = std::min(first, time);
  };
  see(position);
  maze_.cells.forEachNeighbour(position, see);
}

Value GameRecorder::finish() {
  Value reasons = Value::list();
  for (const auto& [name, text] : reasonNames) reasons.push(Value().set("name", name).set("text", text));
  Value plans;
  plans.set("times", std::move(planTimes_))
      .set("targets", std::move(planTargets_))
      .set("reasons", std::move(planReasons_))
      .set("offsets", std::move(planOffsets_))
      .set("walks", std::move(planWalks_));
  Value record;
  record.set("positions", std::move(positions_))
      .set("carrying", std::move(carrying_))
      .set("successes", std::move(successes_))
      .set("smells", std::move(smells_))
      .set("scores", std::move(scores_))
      .set("counts", std::move(counts_))
      .set("seenAt", std::move(seenAt_))
      .set("takenAt", std::move(takenAt_))
      .set("plans", std::move(plans))
      .set("reasons", std::move(reasons));
  return record;
}

}  // namespace mazelab::rat

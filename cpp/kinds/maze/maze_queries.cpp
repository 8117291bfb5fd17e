// How a maze answers when no algorithm is named, and what it keeps between queries to do so.
#include "grid/jump_space.h"
#include "kinds/maze/maze.h"

namespace mazelab {

const BitRows& MazePuzzle::openBits() {
  if (open_.empty()) open_ = BitRows(maze_.cells, 0xFF);
  return open_;
}

void MazePuzzle::findRegions() {
  if (regions_ != nullptr) return;
  const auto walls = [&](std::uint8_t side) {
    return maze_.sides.empty() ? BitRows() : BitRows(maze_.sides, side);
  };
  regions_ =
      std::make_unique<Regions>(maze_.cells, openBits(), walls(Maze::eastSide), walls(Maze::southSide));
}

bool MazePuzzle::isCutOff(const Route& route) {
  if (wantsRegions_) findRegions();
  const Point from = maze_.cells.pointOf(route.sources[0]);
  const auto isJoined = [&](State goal) { return regions_->joins(from, maze_.cells.pointOf(goal)); };
  return regions_ != nullptr && std::ranges::none_of(route.goals, isJoined);
}

void MazePuzzle::prepare(const Value& options) {
  const Moves moves = movesOf(options);
  findRegions();
  if (canJump()) preparations_[static_cast<std::size_t>(moves)].prepareIfDue(maze_.cells, open_, moves, true);
}

const Outcome* MazePuzzle::preparedWay(Point from, Point to, Moves moves, bool withPath) {
  PreparedMap* const map = preparations_[static_cast<std::size_t>(moves)].map();
  const Extent& extent = maze_.cells;
  if (map == nullptr || regions_ == nullptr) return nullptr;
  if (!extent.contains(from) || !extent.contains(to) || !open_[from] || !open_[to]) return nullptr;
  static const Outcome noWay;
  return regions_->joins(from, to) ? &map->solve(from, to, withPath) : &noWay;
}

Solution MazePuzzle::jump(Route route, const Value& options, Observer* observer) {
  if (hasCosts())
    fail("not-applicable", {"jps skips cells because they cost the same, and here costs differ"});
  if (!canJump()) fail("not-applicable", {"jps jumps between solid walls, and these rooms have thin ones"});
  const Moves moves = movesOf(options);
  const Heuristic heuristic = heuristicOf(options, moves);
  const Method method = Method::read(options, Algorithm::jps);
  route.estimateMayOvershoot = moves != Moves::four && heuristic == Heuristic::manhattan;
  if (goalBits_.empty()) goalBits_ = BitRows(maze_.cells);
  for (const State goal : lastGoals_) goalBits_.set(maze_.cells.pointOf(goal), false);
  lastGoals_ = route.goals;
  for (const State goal : lastGoals_) goalBits_.set(maze_.cells.pointOf(goal), true);
  const JumpSpace space(maze_.cells, openBits(), goalBits_, moves, heuristic, scratch().tree);
  Outcome outcome = method.run(space, route.sources, Goals(route.goals), scratch(), observer);
  outcome.path = cellsAlong(outcome.path, maze_.cells);
  return {std::move(outcome), method, caveatOf(method, route)};
}

Solution MazePuzzle::solve(const Value& options, Observer* observer) {
  const auto named = options.choice<Algorithm>("algorithm", algorithmNames);
  if (named == Algorithm::jps) return jump(endsOf(options), options, observer);
  if (named || asksForGuidance(options)) return Puzzle::solve(options, observer);

  const Moves moves = movesOf(options);
  const Route ends = endsOf(options);
  Solution solution{.method = Method::read(options, canJump() ? Algorithm::jps : Algorithm::astar)};
  // A link holds the marks, and must show the same path whatever was asked before.
  const bool mayUsePreparation = observer == nullptr && canJump() && ends.goals.size() == 1 &&
                                 !(options["from"].isNull() && options["to"].isNull());
  Preparation& preparation = preparations_[static_cast<std::size_t>(moves)];
  if (mayUsePreparation) preparation.prepareIfDue(maze_.cells, openBits(), moves, false);
  if (mayUsePreparation && preparation.map() != nullptr) {
    findRegions();
    solution.outcome =
        *preparedWay(maze_.cells.pointOf(ends.sources[0]), maze_.cells.pointOf(ends.goals[0]), moves, true);
    solution.method.algorithm = Algorithm::bidirectional;
    solution.extras.set("prepared", true);
    return solution;
  }

  if (observer == nullptr && isCutOff(ends)) return solution;
  solution = canJump() ? jump(endsOf(options), options, observer) : Puzzle::solve(options, observer);
  if (mayUsePreparation) preparation.noteSearch(maze_.cells, solution.outcome.expanded);
  wantsRegions_ |= !solution.outcome.found();
  return solution;
}

}  // namespace mazelab

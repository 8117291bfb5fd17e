#include "kinds/maze/maze_index.h"

#include <utility>

namespace mazelab {
namespace {

void closeSides(Exits& exits, const ByteGrid& sides) {
  const auto close = [&](Point room, Direction direction) {
    const Point next = room + compass[direction];
    if (!exits.contains(next)) return;
    exits[room] &= ~(1 << direction);
    exits[next] &= ~(1 << opposite(direction));
  };
  sides.forEachPoint([&](Point room) {
    if ((sides[room] & Maze::eastSide) != 0) close(room, east);
    if ((sides[room] & Maze::southSide) != 0) close(room, south);
  });
}

}  // namespace

void MazeIndex::catchUp() {
  const std::uint64_t behind = puzzle_.revision() - std::exchange(revision_, puzzle_.revision());
  if (behind == 0) return;
  bool movesWalls = behind > 1;
  if (movesWalls) open_ = {};
  for (const auto [point, before] : puzzle_.lastEdits()) {
    const bool isOpen = maze_.cells[point] != Maze::wall;
    movesWalls |= before == Maze::wall || !isOpen;
    if (!open_.empty()) open_.set(point, isOpen);
  }
  if (!movesWalls) return;
  exits_ = {};
  regions_ = nullptr;
  wantsRegions_ = false;
}

const Exits& MazeIndex::exits(Moves moves) {
  Exits& exits = exits_[static_cast<std::size_t>(moves)];
  if (exits.empty()) {
    exits = exitsBetweenWalls(maze_.cells, moves);
    closeSides(exits, maze_.sides);
  }
  return exits;
}

const BitRows& MazeIndex::openBits() {
  if (open_.empty()) open_ = BitRows(maze_.cells, 0xFF);
  return open_;
}

const BitRows& MazeIndex::bitsOf(std::span<const Place> goals) {
  if (goalBits_.empty()) goalBits_ = BitRows(maze_.cells);
  for (const Place goal : goals_) goalBits_.set(maze_.cells.pointOf(goal), false);
  goals_.assign(goals.begin(), goals.end());
  for (const Place goal : goals_) goalBits_.set(maze_.cells.pointOf(goal), true);
  return goalBits_;
}

const Regions& MazeIndex::regions() {
  const auto walls = [&](std::uint8_t side) {
    return maze_.sides.empty() ? BitRows() : BitRows(maze_.sides, side);
  };
  if (regions_ == nullptr)
    regions_ =
        std::make_unique<Regions>(maze_.cells, openBits(), walls(Maze::eastSide), walls(Maze::southSide));
  return *regions_;
}

RepeatedQueries* MazeIndex::queries(Moves moves) {
  if (!maze_.sides.empty() || maze_.hasLayers() || moves == Moves::eightAny) return nullptr;
  std::unique_ptr<RepeatedQueries>& queries = queries_[static_cast<std::size_t>(moves)];
  if (queries == nullptr) queries = RepeatedQueries::make(puzzle_, moves);
  return queries.get();
}

bool MazeIndex::isCutOff(Place start, std::span<const Place> goals) {
  if (regions_ == nullptr && !wantsRegions_) return false;
  const Point from = maze_.cells.pointOf(start);
  return std::ranges::none_of(goals,
                              [&](Place goal) { return regions().joins(from, maze_.cells.pointOf(goal)); });
}

}  // namespace mazelab

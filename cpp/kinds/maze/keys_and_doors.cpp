#include "kinds/maze/keys_and_doors.h"

#include "model/grid_ends.h"
#include "search/rules.h"

namespace mazelab {
namespace {

// The rules of a maze with keys. Stepping on a key picks it up, and a door lets through whoever holds its
// key. The aim is a goal if the maze has one, and otherwise to hold every key.
class KeysAndDoors {
 public:
  using KeySet = std::uint32_t;
  struct State {
    Place cell;
    KeySet keys;
  };

  KeysAndDoors(const GridMoves& steps, const ByteGrid& items, std::vector<Place> goals)
      : steps_(steps), items_(items), goals_(std::move(goals)) {
    std::ranges::make_heap(goals_);
    std::ranges::sort_heap(goals_);
    for (Place cell = 0; cell < items.size(); ++cell) {
      if (!isKey(items[cell])) continue;
      keyCells_.push_back(cell);
      allKeys_ |= keyOf(items[cell]);
    }
  }

  State arrivingAt(Place cell, KeySet held = 0) const {
    return {cell, isKey(items_[cell]) ? held | keyOf(items_[cell]) : held};
  }
  void forEachMove(State from, const auto& visit) const {
    steps_.forEachMove(from.cell, [&](Move move, Place next, Cost cost) {
      if (!isLocked(next, from.keys)) visit(move, arrivingAt(next, from.keys), cost);
    });
  }
  bool isGoal(State state) const {
    return goals_.empty() ? state.keys == allKeys_ : Goals(goals_).contains(state.cell);
  }
  static Place placeOf(State state) { return state.cell; }

  // The way to a goal, or to the farthest key that is still missing. Each key lies in one cell.
  Cost estimate(State from) const {
    if (!goals_.empty()) return Goals(goals_).distanceToNearest(steps_, from.cell);
    Cost farthest = 0;
    for (const Place cell : keyCells_) {
      if ((from.keys & keyOf(items_[cell])) == 0)
        farthest = std::max(farthest, steps_.distance(from.cell, cell));
    }
    return farthest;
  }
  static std::string_view nameOfMove(State from, Move move) { return GridMoves::nameOfMove(from.cell, move); }
  static std::string describe(State state) {
    std::string held;
    for (char key = 'a'; key <= 'z'; ++key) {
      if ((state.keys & keyOf(key)) != 0) held += key;
    }
    return held.empty() ? "no keys" : concat({held.size() == 1 ? "key " : "keys ", held});
  }
  std::string whyNot(State from, Place to) const {
    bool isNeighbour = false;
    steps_.forEachMove(from.cell, [&](Move, Place next, Cost) { isNeighbour |= next == to; });
    if (!isNeighbour) return steps_.whyNot(from.cell, to);
    const auto door = static_cast<char>(items_[to]);
    return concat({"the door ", door, " needs the key ", static_cast<char>(door - 'A' + 'a')});
  }
  std::string whyMany() const { return concat({"each of the ", keyCells_.size(), " keys may double them"}); }

 private:
  static KeySet keyOf(std::uint8_t keyOrDoor) { return KeySet{1} << (keyOrDoor % 32 - 1); }
  bool isLocked(Place cell, KeySet held) const {
    return isDoor(items_[cell]) && (held & keyOf(items_[cell])) == 0;
  }

  GridMoves steps_;
  const ByteGrid& items_;
  std::vector<Place> goals_;
  std::vector<Place> keyCells_;
  KeySet allKeys_ = 0;
};

}  // namespace

std::unique_ptr<Space> poseKeysAndDoors(const Maze& maze, const GridMoves& steps, const Request& request) {
  const Place start = startOf(maze, request, Walls::zeros);
  const bool hasGoal = request.to || !maze.goals.empty();
  KeysAndDoors rules(steps, maze.items,
                     hasGoal ? goalsOf(maze, request, Walls::zeros) : std::vector<Place>());
  const std::array starts = {rules.arrivingAt(start)};
  return spaceOf(std::move(rules), starts);
}

}  // namespace mazelab

#include "grid/generate/perfect_mazes.h"

#include <numeric>

#include "grid/generate/digging.h"

namespace mazelab::generate {
namespace {

constexpr Direction east = 1;
constexpr Direction south = 2;

// Rooms on every second cell, with a wall between neighbours and, where there is space, one all round. An
// even side has a cell to spare, which thickens the far wall.
class Lattice : public Extent {
 public:
  explicit Lattice(Extent cells)
      : Extent(roomsAlong(cells.width()), roomsAlong(cells.height())),
        origin_{borderOf(cells.width()), borderOf(cells.height())},
        cells_(cells, Maze::wall) {}

  bool isCarved(Point room) const { return cells_[cellOf(room)] != Maze::wall; }
  void carve(Point room) { cells_[cellOf(room)] = Maze::floor; }
  // Carves a room and its door in this direction.
  void carve(Point room, Direction door) {
    carve(room);
    cells_[cellOf(room) + compass[door]] = Maze::floor;
  }
  void link(Point room, Direction door) {
    carve(room, door);
    carve(room + compass[door]);
  }
  Point middle() const { return {width() / 2, height() / 2}; }

  std::optional<Direction> pickNeighbour(Point room, bool carved, Random& random) const {
    std::array<Direction, straightDirections> choices{};
    std::uint32_t count = 0;
    forEachNeighbour(room, [&](Point next, Direction direction) {
      if (isCarved(next) == carved) choices[count++] = direction;
    });
    return count > 0 ? std::optional(choices[random.below(count)]) : std::nullopt;
  }

  MarkedGrid finish() { return withEnds(std::move(cells_)); }

 private:
  static int borderOf(int side) { return side >= 5 ? 1 : 0; }
  static int roomsAlong(int side) { return (side + 1) / 2 - borderOf(side); }
  Point cellOf(Point room) const { return origin_ + room + room; }

  Point origin_;
  ByteGrid cells_;
};

}  // namespace

MarkedGrid backtracker(Recipe& recipe) {
  Lattice rooms(recipe.extent);
  rooms.carve(rooms.middle());
  for (std::vector<State> trail = {rooms.stateOf(rooms.middle())}; !trail.empty();) {
    const Point room = rooms.pointOf(trail.back());
    if (const auto door = rooms.pickNeighbour(room, false, recipe.random)) {
      rooms.link(room, *door);
      trail.push_back(rooms.stateOf(room + compass[*door]));
    } else {
      trail.pop_back();
    }
  }
  return rooms.finish();
}

MarkedGrid prim(Recipe& recipe) {
  Lattice rooms(recipe.extent);
  ByteGrid seen(rooms);
  seen[rooms.middle()] = 1;
  for (std::vector<State> frontier = {rooms.stateOf(rooms.middle())}; !frontier.empty();) {
    std::swap(frontier[recipe.random.below(frontier.size())], frontier.back());
    const Point room = rooms.pointOf(frontier.back());
    frontier.pop_back();
    if (const auto door = rooms.pickNeighbour(room, true, recipe.random)) rooms.carve(room, *door);
    rooms.carve(room);
    rooms.forEachNeighbour(room, [&](Point next, Direction) {
      if (std::exchange(seen[next], 1) == 0) frontier.push_back(rooms.stateOf(next));
    });
  }
  return rooms.finish();
}

MarkedGrid kruskal(Recipe& recipe) {
  Lattice rooms(recipe.extent);
  std::vector<State> leaders(rooms.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leaderOf = [&](Point point) {
    State room = rooms.stateOf(point);
    while (leaders[room] != room) room = leaders[room] = leaders[leaders[room]];
    return room;
  };
  std::vector<State> doors(2 * rooms.size());
  std::iota(doors.begin(), doors.end(), 0);
  recipe.random.shuffle(doors);
  for (const State door : doors) {
    const Point room = rooms.pointOf(door / 2);
    const Direction direction = door % 2 == 0 ? east : south;
    if (!rooms.contains(room + compass[direction])) continue;
    const State here = leaderOf(room);
    const State there = leaderOf(room + compass[direction]);
    if (here == there) continue;
    leaders[std::max(here, there)] = std::min(here, there);
    rooms.link(room, direction);
  }
  return rooms.finish();
}

MarkedGrid wilson(Recipe& recipe) {
  Lattice rooms(recipe.extent);
  rooms.carve(rooms.middle());
  // Keeping only the last way out of each room erases the walk's loops.
  ByteGrid wayOut(rooms);
  rooms.forEachPoint([&](Point first) {
    for (Point room = first; !rooms.isCarved(room);) {
      const auto direction = static_cast<Direction>(recipe.random.below(straightDirections));
      wayOut[room] = direction;
      if (rooms.contains(room + compass[direction])) room = room + compass[direction];
    }
    for (Point room = first; !rooms.isCarved(room); room = room + compass[wayOut[room]]) {
      rooms.carve(room, wayOut[room]);
    }
  });
  return rooms.finish();
}

namespace {

// Walls are there from the outset, so dividing a chamber is opening one door between its halves.
void divide(Lattice& rooms, Point corner, Point size, Random& random) {
  if (size == Point{1, 1}) return;
  // A cut in the middle half keeps the recursion shallow.
  const auto cutOf = [&](int side) { return random.between((side + 3) / 4, side - (side + 3) / 4); };
  if (size.x > size.y || (size.x == size.y && random.chance(0.5))) {
    const int cut = cutOf(size.x);
    rooms.link(corner + Point{cut - 1, random.between(0, size.y - 1)}, east);
    divide(rooms, corner, {cut, size.y}, random);
    divide(rooms, corner + Point{cut, 0}, {size.x - cut, size.y}, random);
  } else {
    const int cut = cutOf(size.y);
    rooms.link(corner + Point{random.between(0, size.x - 1), cut - 1}, south);
    divide(rooms, corner, {size.x, cut}, random);
    divide(rooms, corner + Point{0, cut}, {size.x, size.y - cut}, random);
  }
}

}  // namespace

MarkedGrid division(Recipe& recipe) {
  Lattice rooms(recipe.extent);
  divide(rooms, {}, {rooms.width(), rooms.height()}, recipe.random);
  return rooms.finish();
}

}  // namespace mazelab::generate

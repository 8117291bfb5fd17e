#include "grid/grid_space.h"

namespace mazelab {
namespace {

// The same space under another name, for the general loop, which can stop at any of several goals.
struct AnyGrid : GridSpace {};

struct Sweep {
  const std::uint8_t* exits;
  std::uint8_t* unseen;
  State* queue;
  std::uint32_t* marks;
  int width;
  std::uint32_t head;
  std::uint32_t tail;
  std::uint32_t peak;
};

// Expands states until the queue ends or `stop` is at its head. It stands alone and calls nothing, so that
// what it needs stays in registers.
template <bool measuresDepths>
[[gnu::noinline]] void advance(Sweep& sweep, State stop) {
  const std::uint8_t* const exits = sweep.exits;
  std::uint8_t* const unseen = sweep.unseen;
  State* const queue = sweep.queue;
  std::uint32_t* const marks = sweep.marks;
  const int width = sweep.width;
  std::uint32_t head = sweep.head;
  std::uint32_t tail = sweep.tail;
  while (head < tail) {
    const State here = queue[head];
    if (tail - head > sweep.peak) sweep.peak = tail - head;
    if (here == stop) break;
    ++head;
    const unsigned open = exits[here];
    // One test serves for both the wall and the visit.
    const auto look = [&](Direction direction) {
      const auto next = static_cast<int>(here) + compass[direction].y * width + compass[direction].x;
      if ((open & unseen[next] & 1U << direction) == 0) return;
      unseen[next] = 0;
      marks[measuresDepths ? next : tail] = measuresDepths ? marks[here] + 1 : head;
      queue[tail++] = next;
    };
    look(north);
    look(east);
    look(south);
    look(west);
    if (open >> straightDirections == 0) [[likely]]
      continue;
    for (Direction diagonal = straightDirections; diagonal < 8; ++diagonal) look(diagonal);
  }
  sweep.head = head;
  sweep.tail = tail;
}

}  // namespace

template <>
Outcome Flood::run(const GridSpace& space, const Query& query) {
  if (query.goals.states().size() > 1) return run(AnyGrid{space}, query);
  const int width = space.extent_.width();
  begin(space.size(), width + 1, query);
  Sweep sweep{space.exits_, unseen_.data() + margin_, queue_.get(), marks_.get(), width, 0, reached_, 0};
  const State stop = query.goals.states().empty() ? noState : query.goals.states()[0];
  query.measuresDepths ? advance<true>(sweep, stop) : advance<false>(sweep, stop);
  reached_ = sweep.tail;
  return finish(sweep.head, sweep.peak, !query.measuresDepths);
}

template class Compiled<GridSpace>;

}  // namespace mazelab

#include "kinds/hill/descent_kernel.h"

#include <cstring>

namespace mazelab {
namespace {

// The heights, within a border. A cell's sign bit says that it has been reached, as the border has, so that
// one comparison asks both whether it is new and whether it is high enough.
class Ground {
 public:
  explicit Ground(const ByteGrid& heights)
      : width_(heights.width()),
        pitch_(width_ + 1),
        size_(pitch_ * (heights.height() + 2)),
        cells_(filledBytes(size_, reached)),
        levels_(std::make_unique<std::uint32_t[]>(size_)),
        queue_(std::make_unique_for_overwrite<State[]>(heights.size())) {
    for (int y = 0; y < heights.height(); ++y) {
      std::memcpy(&cells_[pitch_ * (y + 1)], heights.row(y).data(), width_);
    }
  }

  State cellOf(Place place) const { return place + place / width_ + pitch_; }

  void addGoal(State cell) {
    if (cells_[cell] < reached) queue_[reachedCount_++] = cell;
    cells_[cell] |= reached;
  }

  // Stops at `last`.
  [[gnu::noinline]] void spread(State last, Descent& work) {
    std::uint8_t* const cells = cells_.data();
    std::uint32_t* const levels = levels_.get();
    State* const queue = queue_.get();
    const State pitch = pitch_;
    std::uint32_t head = 0;
    std::uint32_t tail = reachedCount_;
    std::uint32_t peak = 0;
    for (std::uint32_t level = 1, levelEnd = tail; head < tail;) {
      if (head == levelEnd) {
        ++level;
        levelEnd = tail;
      }
      peak = std::max(peak, tail - head);
      const State here = queue[head++];
      levels[here] = level;
      if (here == last) break;
      const int least = std::max(cells[here] - reached - 1, 0);
      for (const State next : {here - pitch, here + 1, here + pitch, here - 1}) {
        if (static_cast<std::int8_t>(cells[next]) < least) continue;
        cells[next] |= reached;
        queue[tail++] = next;
      }
    }
    work.expanded = head;
    work.peakFrontier = peak;
    reachedCount_ = tail;
  }

  std::optional<Place> nearestLowest() const {
    for (const State cell : std::span(queue_.get(), reachedCount_)) {
      if (cells_[cell] == (Hill::lowest | reached)) return cell - pitch_ - (cell / pitch_ - 1);
    }
    return std::nullopt;
  }

  // Takes the first step that leads nearer.
  Result::Part climbFrom(Place place) const {
    State here = cellOf(place);
    std::uint32_t level = levels_[here];
    if (level == 0) return {};
    Result::Part part{level - 1.0, std::vector<Place>(level)};
    for (Place& step : part.path) {
      step = place;
      if (--level == 0) break;
      const auto leadsOn = [&](State next) {
        return levels_[next] == level && Hill::canStep(cells_[here], cells_[next]);
      };
      const int down = leadsOn(here - pitch_) ? -1 : !leadsOn(here + 1) && leadsOn(here + pitch_) ? 1 : 0;
      const int across = down != 0 ? 0 : leadsOn(here + 1) ? 1 : -1;
      here += down * pitch_ + across;
      place += down * width_ + across;
    }
    return part;
  }

 private:
  static constexpr std::uint8_t reached = 128;

  State width_;
  State pitch_;
  State size_;
  std::vector<std::uint8_t> cells_;
  // One more than the steps to a goal, and 0 until the cell is expanded.
  std::unique_ptr<std::uint32_t[]> levels_;
  std::unique_ptr<State[]> queue_;
  std::uint32_t reachedCount_ = 0;
};

}  // namespace

Descent::Descent(const ByteGrid& heights, Place start, std::span<const Place> goals) {
  Ground ground(heights);
  for (const Place goal : goals) ground.addGoal(ground.cellOf(goal));
  // From a start that is not among the lowest, part 2 may be the longer way.
  ground.spread(heights[start] == Hill::lowest ? ground.cellOf(start) : noState, *this);
  parts[0] = ground.climbFrom(start);
  if (const std::optional<Place> lowest = ground.nearestLowest()) parts[1] = ground.climbFrom(*lowest);
}

}  // namespace mazelab

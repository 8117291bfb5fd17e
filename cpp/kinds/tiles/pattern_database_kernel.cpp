#include <bit>
#include <mutex>

#include "kinds/tiles/pattern_database.h"

namespace mazelab {
namespace {

// One bit for each cell.
using Cells = std::uint32_t;
// The cells of a group's tiles, four bits each.
using Pattern = std::uint32_t;

// A breadth-first search back from the homes, in which the blank moves through the other tiles for nothing.
// Each layer is swept in the order of its patterns, so that memory is read in streams.
class PatternSearch {
 public:
  PatternSearch(const Tray& tray, std::span<const int> homes)
      : width_(tray.width),
        tiles_(static_cast<int>(homes.size())),
        all_((1U << tray.cells()) - 1),
        slides_(std::size_t{1} << 4 * tiles_),
        blanks_(slides_.size()) {
    for (int cell = 0; cell < tray.cells(); cell += width_) leftColumn_ |= 1U << cell;
    for (int cell = 0; cell < tray.cells(); ++cell) around_[cell] = spread(1U << cell) & all_;
    for (auto& blocks : waitingBlocks_) blocks.resize(slides_.size() / blockSize);
    for (int tile = 0; tile < tiles_; ++tile) home_ |= homes[tile] << 4 * tile;
    reach(home_, tray.homeOf(0), 0);
  }

  std::vector<std::uint8_t> run() && {
    for (int depth = 0; sweep(depth); ++depth) {
    }
    return std::move(slides_);
  }

 private:
  static constexpr Pattern blockSize = 16;

  // Where the blank has been beside a pattern, and where it has come since that was last expanded.
  struct Blanks {
    std::uint16_t seen;
    std::uint16_t waiting;
  };

  Cells spread(Cells cells) const {
    return (cells << 1 & ~leftColumn_) | (cells & ~leftColumn_) >> 1 | cells << width_ | cells >> width_;
  }

  // A slide takes one tile to the other colour of a chessboard, so two layers in a row never share a pattern.
  int parityOfDepth(Pattern pattern) const {
    const Pattern colourBits = 0x111111 * (width_ % 2 == 0 ? 1 + width_ : 1);
    return std::popcount((pattern ^ home_) & colourBits) % 2;
  }

  void reach(Pattern pattern, int blank, int depth) {
    if ((blanks_[pattern].seen >> blank & 1) != 0) return;
    blanks_[pattern].waiting |= 1U << blank;
    waitingBlocks_[depth % 2][pattern / blockSize] = 1;
  }

  // False once no pattern waits.
  bool sweep(int depth) {
    std::vector<std::uint8_t>& blocks = waitingBlocks_[depth % 2];
    bool hasExpanded = false;
    for (Pattern block = 0; block < blocks.size(); ++block) {
      if (blocks[block] == 0) continue;
      blocks[block] = 0;
      hasExpanded = true;
      for (Pattern pattern = block * blockSize; pattern < (block + 1) * blockSize; ++pattern) {
        if (blanks_[pattern].waiting != 0 && parityOfDepth(pattern) == depth % 2) expand(pattern, depth);
      }
    }
    return hasExpanded;
  }

  void expand(Pattern pattern, int depth) {
    Cells free = all_;
    for (int tile = 0; tile < tiles_; ++tile) free &= ~(1U << tileAt(pattern, tile));
    Blanks& blanks = blanks_[pattern];
    Cells region = blanks.waiting;
    for (Cells before = 0; region != before; region |= spread(region) & free) before = region;
    if (blanks.seen == 0) slides_[pattern] = static_cast<std::uint8_t>(depth);
    blanks = {static_cast<std::uint16_t>(blanks.seen | region), 0};
    for (int tile = 0; tile < tiles_; ++tile) {
      const int from = tileAt(pattern, tile);
      for (Cells to = around_[from] & region; to != 0; to &= to - 1)
        reach(pattern ^ (from ^ std::countr_zero(to)) << 4 * tile, from, depth + 1);
    }
  }

  int width_;
  int tiles_;
  Cells all_;
  Cells leftColumn_ = 0;
  Pattern home_ = 0;
  std::array<Cells, Tray::mostCells> around_{};
  std::vector<std::uint8_t> slides_;
  std::vector<Blanks> blanks_;
  // For even and odd depths, the blocks of patterns in which one waits.
  std::array<std::vector<std::uint8_t>, 2> waitingBlocks_;
};

// Two halves, or on 4×4 groups of 6, 6 and 3. The tiles around the blank's home get in each other's way most,
// so they stay together.
std::array<std::vector<int>, 3> homesOfGroups(const Tray& tray) {
  constexpr std::string_view withBlankAtTopLeft =
      "0011"
      "0011"
      "0011"
      "0222";
  const int blank = tray.homeOf(0);
  const int flip = (blank % 4 >= 2 ? 0b0011 : 0) | (blank / 4 >= 2 ? 0b1100 : 0);
  std::array<std::vector<int>, 3> groups;
  for (int cell = 0; cell < tray.cells(); ++cell) {
    const int half = std::ssize(groups[0]) < tray.cells() / 2 ? 0 : 1;
    if (cell != blank)
      groups[tray.cells() == Tray::mostCells ? withBlankAtTopLeft[cell ^ flip] - '0' : half].push_back(cell);
  }
  return groups;
}

}  // namespace

PatternDatabase::PatternDatabase(const Tray& tray) {
  int shift = 0;
  Group* group = groups.data();
  for (const std::vector<int>& homes : homesOfGroups(tray)) {
    if (homes.empty()) continue;
    *group++ = {shift, (1U << 4 * homes.size()) - 1, PatternSearch(tray, homes).run()};
    for (const int home : homes) {
      shiftOfHome[home] = shift;
      shift += 4;
    }
  }
}

std::shared_ptr<const PatternDatabase> PatternDatabase::of(const Tray& tray) {
  static std::mutex guard;
  static std::shared_ptr<const PatternDatabase> latest;
  static std::array<int, 3> latestShape;
  const std::scoped_lock lock(guard);
  const std::array shape{tray.width, tray.height, tray.homeOf(0)};
  if (latest == nullptr || shape != latestShape) {
    latest = nullptr;
    latest = std::make_shared<const PatternDatabase>(tray);
    latestShape = shape;
  }
  return latest;
}

}  // namespace mazelab

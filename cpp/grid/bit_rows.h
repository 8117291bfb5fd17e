#pragma once

#include <bit>
#include <cstring>

#include "grid/grid.h"

namespace mazelab {

// One bit for each cell, with a border of zeros. There is a copy for each straight direction, laid out so
// that a walk that way always runs up through the bits and one load sees 56 cells ahead.
class BitRows {
 public:
  static constexpr int reach = 56;
  static constexpr std::uint64_t inReach = (std::uint64_t{1} << reach) - 1;

  struct Lane {
    std::vector<std::uint8_t> bytes;
    int origin = 0;
    int perX = 0;
    int perY = 0;
    // The bits from one line to the next: a multiple of 8.
    int pitch = 0;

    int indexOf(Point point) const { return origin + point.x * perX + point.y * perY; }
    int strideOf(Direction direction) const { return indexOf(compass[direction]) - origin; }
    // The bits from `index` on; those past `reach` mean nothing.
    std::uint64_t ahead(int index) const { return ahead(bytes.data(), index); }
    static std::uint64_t ahead(const std::uint8_t* bytes, int index) {
      static_assert(std::endian::native == std::endian::little);
      std::uint64_t word = 0;
      std::memcpy(&word, bytes + (index >> 3), sizeof word);
      return word >> (index & 7);
    }
    // How many bits in a row are set, from `index` on. Past `enough`, it may stop counting.
    int runFrom(int index, int enough = maxStates) const {
      for (int run = 0;; run += reach) {
        const int more = std::countr_zero(~ahead(index + run) | ~inReach);
        if (more < reach || run + more > enough) return run + more;
      }
    }
  };

  BitRows() = default;
  // All zeros.
  explicit BitRows(const Extent& extent);
  // Sets the cells that have any bit of `mask`.
  BitRows(const ByteGrid& cells, std::uint8_t mask);

  bool empty() const { return lanes_[0].bytes.empty(); }
  const Lane& towards(Direction straight) const { return lanes_[straight]; }
  // The point may lie one cell off the grid.
  bool operator[](Point point) const {
    const int index = lanes_[east].indexOf(point);
    return (lanes_[east].bytes[index >> 3] >> (index & 7) & 1) != 0;
  }
  void set(Point point, bool bit);

 private:
  std::array<Lane, straightDirections> lanes_;
};

}  // namespace mazelab

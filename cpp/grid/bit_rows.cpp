#include "grid/bit_rows.h"

#include <algorithm>

namespace mazelab {
namespace {

// Room for a load that starts in the border.
constexpr int marginBits = 128;

void packRow(std::span<const std::uint8_t> row, std::uint8_t mask, std::uint8_t* out) {
  constexpr std::uint64_t eachByte = 0x0101010101010101;
  std::size_t x = 0;
  for (; x + 8 <= row.size(); x += 8) {
    std::uint64_t cells = 0;
    std::memcpy(&cells, &row[x], sizeof cells);
    // Cells are below 128, so adding 127 carries any that is not 0 into its top bit.
    const std::uint64_t flags = ((cells & mask * eachByte) + 127 * eachByte) >> 7 & eachByte;
    out[x / 8] = static_cast<std::uint8_t>(flags * 0x0102040810204080 >> 56);
  }
  for (; x < row.size(); ++x) out[x / 8] |= static_cast<int>((row[x] & mask) != 0) << x % 8;
}

// Turns eight rows of eight bits into eight columns.
std::uint64_t transposed(std::uint64_t block) {
  const auto exchange = [&](int distance, std::uint64_t which) {
    const std::uint64_t differing = (block ^ block >> distance) & which;
    block ^= differing ^ differing << distance;
  };
  exchange(7, 0x00AA00AA00AA00AA);
  exchange(14, 0x0000CCCC0000CCCC);
  exchange(28, 0x00000000F0F0F0F0);
  return block;
}

std::uint8_t mirrored(std::uint8_t byte) {
  return static_cast<std::uint8_t>((byte * 0x80200802ULL & 0x0884422110) * 0x0101010101 >> 32);
}

}  // namespace

BitRows::BitRows(const Extent& extent) {
  for (const Direction forward : {east, south}) {
    const bool across = forward == east;
    const int pitch = ((across ? extent.width() : extent.height()) + 8) / 8 * 8;
    const int bits = pitch * ((across ? extent.height() : extent.width()) + 2) + 2 * marginBits;
    Lane& lane = lanes_[forward];
    lane = {std::vector<std::uint8_t>(bits / 8), marginBits + pitch, across ? 1 : pitch, across ? pitch : 1,
            pitch};
    lanes_[opposite(forward)] = {lane.bytes, bits - 1 - lane.origin, -lane.perX, -lane.perY, pitch};
  }
}

BitRows::BitRows(const ByteGrid& cells, std::uint8_t mask) : BitRows(cells) {
  const auto byteAt = [&](Direction direction, Point point) {
    return &lanes_[direction].bytes[lanes_[direction].indexOf(point) / 8];
  };
  const int width = cells.width();
  const int height = cells.height();
  const int rowBytes = lanes_[east].pitch / 8;
  const int columnBytes = lanes_[south].pitch / 8;
  for (int y = 0; y < height; ++y) packRow(cells.row(y), mask & 127, byteAt(east, {0, y}));
  for (int y = 0; y < height; y += 8) {
    for (int x = 0; x < width; x += 8) {
      const std::uint8_t* in = byteAt(east, {x, y});
      std::uint64_t block = 0;
      for (int row = std::min(8, height - y); row-- > 0;) block = block << 8 | in[row * rowBytes];
      block = transposed(block);
      std::uint8_t* out = byteAt(south, {x, y});
      for (int left = width - x; left > 0 && block != 0; --left, block >>= 8, out += columnBytes) {
        *out = static_cast<std::uint8_t>(block);
      }
    }
  }
  for (const Direction forward : {east, south}) {
    std::ranges::transform(lanes_[forward].bytes, lanes_[opposite(forward)].bytes.rbegin(), mirrored);
  }
}

void BitRows::set(Point point, bool bit) {
  for (Lane& lane : lanes_) {
    const int index = lane.indexOf(point);
    std::uint8_t& byte = lane.bytes[index >> 3];
    byte = (byte & ~(1 << (index & 7))) | static_cast<int>(bit) << (index & 7);
  }
}

}  // namespace mazelab

#include "formats/images/picture.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mazelab {
namespace {

constexpr std::uint8_t redMark = 254;
constexpr std::uint8_t greenMark = 255;

// A brightness up to 253, or one of the two marks.
std::uint8_t shadeOf(const std::uint8_t* rgba) {
  const int alpha = rgba[3];
  const int red = rgba[0];
  const int green = rgba[1];
  const int blue = rgba[2];
  if (alpha > 127 && red > 170 && green < 80 && blue < 80) return redMark;
  if (alpha > 127 && green > 120 && red < 100 && blue < 100) return greenMark;
  const int brightness = (76 * red + 149 * green + 29 * blue) >> 8;
  return 253 - (253 - brightness) * alpha / 255;
}

// For each line between two columns or rows of pixels, how much of it is the edge of a wall.
using Edges = std::vector<std::uint32_t>;

// Whether the edges lie on the lines that part this many cells, give or take blur and grid lines.
bool fitsCells(const Edges& edges, int cells) {
  const double pitch = static_cast<double>(edges.size()) / cells;
  const double slack = std::max(1.0, pitch / 12);
  std::size_t all = 0;
  std::size_t astray = 0;
  for (std::size_t at = 1; at < edges.size(); ++at) {
    all += edges[at];
    const auto place = static_cast<double>(at);
    if (std::abs(place - std::round(place / pitch) * pitch) > slack) astray += edges[at];
  }
  return 100 * astray <= all;
}

}  // namespace

Picture::Picture(const Pixels& pixels) : size_(pixels.size) {
  pitch_ = size_.x;
  const std::int64_t count = std::int64_t{size_.x} * size_.y;
  if (count == 0 || count > mostPixels || std::ssize(pixels.rgba) != 4 * count) {
    fail("bad-image", {"an image needs four bytes for each of its pixels"});
  }
  inks_.resize(count);
  const std::uint8_t* pixel = pixels.rgba.data();
  int darkest = 255;
  int lightest = 0;
  std::size_t marks[2] = {};
  for (std::uint8_t& ink : inks_) {
    ink = shadeOf(pixel);
    pixel += 4;
    if (ink >= redMark) ++marks[ink - redMark];
    if (ink < darkest && ink < redMark) darkest = ink;
    if (ink > lightest && ink < redMark) lightest = ink;
  }
  // A picture with no other dark colour has red or green walls.
  const bool isFlat = lightest - darkest < 32;
  const int wallMark = isFlat && darkest > 127 ? (marks[0] > marks[1] ? redMark : greenMark) : -1;
  const int middle = isFlat ? 127 : (darkest + lightest) / 2;
  const int band = (lightest - darkest) / 4;
  std::int64_t murky = 0;
  for (std::uint8_t& ink : inks_) {
    murky += ink > middle - band && ink < middle + band ? 1 : 0;
    ink = ink == wallMark || ink <= middle ? dark : ink == redMark ? red : ink == greenMark ? green : light;
  }
  isMurky_ = 3 * murky > count;
}

Picture::Box Picture::boxOf(Ink ink) const {
  Box box{size_, {-1, -1}};
  for (int y = 0; y < size_.y; ++y) {
    const std::uint8_t* const row = &inks_[(corner_.y + y) * pitch_ + corner_.x];
    for (int x = 0; x < size_.x; ++x) {
      if (row[x] != ink) continue;
      if (box.pixels++ == 0) box.first.y = y;
      if (x < box.first.x) box.first.x = x;
      if (x > box.last.x) box.last.x = x;
      box.last.y = y;
    }
  }
  return box;
}

void Picture::crop(const Box& box) {
  corner_ = corner_ + box.first;
  size_ = box.last - box.first + Point{1, 1};
}

double Picture::shareOfOutline(const Box& box, Ink ink) const {
  int count = 0;
  for (int x = box.first.x; x <= box.last.x; ++x)
    count += (at({x, box.first.y}) == ink) + (at({x, box.last.y}) == ink);
  for (int y = box.first.y; y <= box.last.y; ++y)
    count += (at({box.first.x, y}) == ink) + (at({box.last.x, y}) == ink);
  return count / (2.0 * (box.last.x - box.first.x + box.last.y - box.first.y + 2));
}

Point Picture::countCells(Ink wall) const {
  Edges across(size_.x);
  Edges down(size_.y);
  for (int y = 0; y < size_.y; ++y) {
    const std::uint8_t* const row = &inks_[(corner_.y + y) * pitch_ + corner_.x];
    std::uint32_t* const columns = across.data();
    for (int x = 0; x < size_.x; ++x) {
      if (x > 0 && (row[x] == wall) != (row[x - 1] == wall)) ++columns[x];
      if (y > 0 && (row[x] == wall) != (row[x - pitch_] == wall)) ++down[y];
    }
  }
  int block = std::gcd(size_.x, size_.y);
  for (const Edges* edges : {&across, &down}) {
    for (std::size_t at = 0; at < edges->size() && block > 1; ++at) {
      if ((*edges)[at] > 0) block = std::gcd(block, static_cast<int>(at));
    }
  }

  // Resized and ruled pictures have cells of no exact size. Lines between rooms fit as well, but leave no
  // cell with a wall at its centre.
  constexpr int smallestBlurredCell = 4;
  for (int columns = 3;
       columns * std::max(smallestBlurredCell, block + 1) <= size_.x && size_.x + size_.y < 1 << 15;
       ++columns) {
    const double pitch = static_cast<double>(size_.x) / columns;
    const auto rows = static_cast<int>(std::round(size_.y / pitch));
    if (rows < 3 || std::abs(rows * pitch - size_.y) > pitch / 3 || !fitsCells(across, columns) ||
        !fitsCells(down, rows))
      continue;
    int walls = 0;
    for (int cell = 0; cell < columns * rows; ++cell) {
      walls += at({(2 * (cell % columns) + 1) * size_.x / (2 * columns),
                   (2 * (cell / columns) + 1) * size_.y / (2 * rows)}) == wall;
    }
    if (20 * walls >= columns * rows && walls < columns * rows) return {columns, rows};
    break;
  }
  return {size_.x / block, size_.y / block};
}

}  // namespace mazelab

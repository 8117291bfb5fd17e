#include "formats/images/blocks.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mazelab {
namespace {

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

Point countBlocks(const Picture& picture, Picture::Ink wall) {
  const Point size = picture.size();
  Edges across(size.x);
  Edges down(size.y);
  for (int y = 0; y < size.y; ++y) {
    const Picture::Ink* const row = picture.row(y);
    const Picture::Ink* const above = picture.row(std::max(y - 1, 0));
    std::uint32_t* const columns = across.data();
    for (int x = 0; x < size.x; ++x) {
      if (x > 0 && (row[x] == wall) != (row[x - 1] == wall)) ++columns[x];
      if ((row[x] == wall) != (above[x] == wall)) ++down[y];
    }
  }
  int block = std::gcd(size.x, size.y);
  for (const Edges* edges : {&across, &down}) {
    for (std::size_t at = 0; at < edges->size() && block > 1; ++at) {
      if ((*edges)[at] > 0) block = std::gcd(block, static_cast<int>(at));
    }
  }

  // Resized and ruled pictures have cells of no exact size. Lines between rooms fit as well, but leave no
  // cell with a wall at its centre.
  constexpr int smallestBlurredCell = 4;
  for (int columns = 3;
       columns * std::max(smallestBlurredCell, block + 1) <= size.x && size.x + size.y < 1 << 15; ++columns) {
    const double pitch = static_cast<double>(size.x) / columns;
    const auto rows = static_cast<int>(std::round(size.y / pitch));
    if (rows < 3 || std::abs(rows * pitch - size.y) > pitch / 3 || !fitsCells(across, columns) ||
        !fitsCells(down, rows))
      continue;
    int walls = 0;
    for (int cell = 0; cell < columns * rows; ++cell) {
      walls += picture.at({(2 * (cell % columns) + 1) * size.x / (2 * columns),
                           (2 * (cell / columns) + 1) * size.y / (2 * rows)}) == wall;
    }
    if (20 * walls >= columns * rows && walls < columns * rows) return {columns, rows};
    break;
  }
  return {size.x / block, size.y / block};
}

}  // namespace mazelab

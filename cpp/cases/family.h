#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/random.h"
#include "grid/extent.h"

namespace mazelab::cases {

// A puzzle as it is made and shrunk: the rows of a grid, or the items of a list.
struct Case {
  Extent extent() const { return {std::ssize(rows.front()), std::ssize(rows)}; }
  char& operator[](Point point) { return rows[point.y][point.x]; }
  char operator[](Point point) const { return rows[point.y][point.x]; }
  int count(char symbol) const;
  bool isRectangleOf(std::string_view symbols) const;

  friend bool operator==(const Case&, const Case&) = default;

  std::vector<std::string> rows;
  // The walls that may be broken, where a problem has such a number.
  int breaks = 0;
};

// How large a case is to be made.
struct Scale {
  enum class Tier : std::uint8_t { tiny, small, medium, full };

  template <class T>
  T choose(T tiny, T small, T medium, T full) const {
    return std::array{tiny, small, medium, full}[static_cast<int>(tier)];
  }

  Tier tier;
  // Of a grid.
  Extent extent;
};

struct Notation {
  std::string (*write)(const Case&);
  // Takes any text. What it makes of one in another form does not write back as that text.
  Case (*read)(std::string_view);
};

// Ways to make a case smaller or plainer, the boldest first. Each borrows the case, and is worked out on
// demand.
using Edits = std::vector<std::function<Case()>>;

// The sizes of a family's grids, inside any frame.
struct Sizes {
  int leastSide = 1;
  int leastCells = 2;
  int tinyCells = 24;
  // Any sound program is quick up to this size, so a time-out there is a failure.
  int quickCells = 500;
  int fullWidth = 0;
  int fullHeight = 0;
  bool isSquare = false;
};

// The test cases of one problem or kind: how they are made, what each must keep, and how they are written.
struct Family {
  enum class Way : std::uint8_t { mayLack, needed, neededInBothParts };

  std::string_view id;
  std::function<Case(Random&, Scale)> make;
  // The guarantees that show without a search.
  std::function<bool(const Case&)> keeps;
  Way way = Way::mayLack;
  Notation notation;
  std::function<Edits(const Case&)> edits;
  // Without a full width, a case is a list, and its size is the number of its items.
  Sizes sizes;
};

}  // namespace mazelab::cases

#pragma once

#include "check/log/course.h"
#include "check/log/program_log.h"

namespace mazelab {

// One guess at how a log's items hold their places.
struct PlaceReading {
  enum class Form : std::uint8_t { pair, index, text, number };

  // Whether these columns have what it reads.
  bool suits(const Columns& columns) const;
  bool uses(std::size_t numberColumn) const;
  Spot spotOf(Entry entry, const Columns& columns, Course& course) const;
  // At most 1. It decides between readings that fit about as well.
  double likelihood() const;
  // As in "(row, column) from 1".
  std::string describe() const;

  Form form;
  // In a pair, the column of x.
  std::size_t column = 0;
  std::size_t yColumn = 0;
  // The coordinates of the top left cell.
  int origin = 0;
  // -1 where y grows upwards.
  int ySign = 1;
  // For an index: the length of a row, or of a column.
  int stride = 0;
  bool isByColumns = false;
};

// The usual readings come first.
std::vector<PlaceReading> placeReadingsOf(const Columns& columns, const Course& course);

}  // namespace mazelab

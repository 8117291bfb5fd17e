#pragma once

#include "check/log/place_reading.h"

namespace mazelab {

// What a program in any language printed of its search.
struct PastedLog {
  enum class Layout : std::uint8_t { visits, costs, table };
  struct Row {
    Spot spot;
    double cost = 0;
    int line = 0;
  };

  Layout layout = Layout::visits;
  Heading heading = Heading::forwards;
  // In the order of the text; for a table, the cheapest first.
  std::vector<Row> rows;
  // How it was read, in words.
  std::string reading;
};

PastedLog readPastedLog(std::string_view text, Course& course);

}  // namespace mazelab

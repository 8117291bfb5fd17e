#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mazelab {

// A line of a pasted log, cut at its spaces and punctuation.
struct FieldLine {
  int number = 0;
  std::vector<std::string> fields;
};

// Leaves out the lines that have no field.
std::vector<FieldLine> fieldLinesOf(std::string_view text);

// NaN for a field that is no number.
double numberIn(std::string_view field);

}  // namespace mazelab

#include "cases/family.h"

#include <algorithm>

namespace mazelab::cases {

int Case::count(char symbol) const {
  int total = 0;
  for (const std::string& row : rows) total += static_cast<int>(std::ranges::count(row, symbol));
  return total;
}

bool Case::isRectangleOf(std::string_view symbols) const {
  return !rows.empty() && std::ranges::all_of(rows, [&](const std::string& row) {
    return !row.empty() && row.size() == rows[0].size() && row.find_first_not_of(symbols) == row.npos;
  });
}

}  // namespace mazelab::cases

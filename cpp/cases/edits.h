#pragma once

#include "cases/family.h"

// Each edit gives a case that is smaller, or as large and plainer, so shrinking comes to an end.
namespace mazelab::cases {

// Drops rows and columns, and turns cells to `plain`. The `marks` move aside, where other cells would be
// lost.
struct GridEdits {
  Edits operator()(const Case& grid) const;

  char plain = '.';
  std::string_view marks = "SE";
  // Marks that must run on from the first, such as keys. Each goes with its capital.
  std::string_view series = "";
};

// Drops any items.
Edits listEdits(const Case& list);
// These keep the start and the target, which are the first two rows.
Edits lockEdits(const Case& lock);
Edits wordEdits(const Case& list);
Edits graphEdits(const Case& graph);
Edits tileEdits(const Case& tiles);

}  // namespace mazelab::cases

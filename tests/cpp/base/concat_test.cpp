#include "base/concat.h"

#include <gtest/gtest.h>

namespace mazelab {

TEST(Concat, WritesNumbersWithThreeDecimalsAtMost) {
  EXPECT_EQ(concat({3.8284271, " ", -2, " ", 0.05, " ", 1.9999, 'x'}), "3.828 -2 0.05 2x");
}

TEST(Concat, CutsQuotedTextBetweenCharacters) {
  const std::string text = std::string(39, 'a') + "é\nmore";
  EXPECT_EQ(inQuotes(text), "\"" + std::string(39, 'a') + "…\"");
  EXPECT_EQ(inQuotes("a\nb"), "\"a b\"");
}

}  // namespace mazelab

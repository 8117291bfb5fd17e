#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <fstream>

#include "mazelab/load.h"
#include "mazelab/searcher.h"

namespace mazelab {
namespace {

const std::vector<std::string> allGenerators = {"backtracker", "prim",  "kruskal", "wilson",
                                                "division",    "rooms", "caves",   "scatter",
                                                "terrain",     "hill",  "rat"};

std::unique_ptr<Puzzle> generated(const std::string& generator, int width, int height, std::uint32_t seed,
                                  double braid = 0) {
  return allKinds.generate({generator, width, height, seed, braid});
}

bool isSolvable(const std::unique_ptr<Puzzle>& puzzle) { return Searcher(*puzzle).solve({}).found(); }

int fewestCellsOf(const std::string& generator) {
  if (generator == "hill") return 26;
  return generator == "rat" ? 5 : 2;
}

int anySide() { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(6, 90)); }

TEST(Generators, EverySmallSizeIsSolvableOrTooSmall) {
  for (const std::string& generator : allGenerators) {
    for (int width = 1; width <= 27; ++width) {
      for (int height = 1; height <= 8; ++height) {
        SCOPED_TRACE(concat({generator, " ", width, "x", height}));
        if (width * height < fewestCellsOf(generator)) {
          EXPECT_THROW(generated(generator, width, height, 1), Error);
        } else {
          EXPECT_TRUE(isSolvable(generated(generator, width, height, width)));
          EXPECT_TRUE(isSolvable(generated(generator, height, width, height, 1)));
        }
      }
    }
  }
}

RC_GTEST_PROP(Generators, AnySeedIsSolvable, (std::uint32_t seed)) {
  const int width = anySide();
  const int height = anySide();
  const double braid = *rc::gen::element(0.0, 0.3, 1.0);
  RC_ASSERT(isSolvable(generated(*rc::gen::elementOf(allGenerators), width, height, seed, braid)));
}

TEST(Generators, MakeWhatTheyAlwaysHave) {
  std::ifstream pins(FIXTURES "/generated.txt");
  std::string generator;
  int width = 0;
  int height = 0;
  std::uint32_t seed = 0;
  double braid = 0;
  std::uint32_t pinned = 0;
  std::size_t count = 0;
  while (pins >> generator >> width >> height >> seed >> braid >> pinned) {
    std::uint32_t fnv1a = 2166136261;
    for (const char letter : generated(generator, width, height, seed, braid)->text()) {
      fnv1a = (fnv1a ^ letter) * 16777619;
    }
    EXPECT_EQ(fnv1a, pinned) << generator << ' ' << width << 'x' << height;
    ++count;
  }
  EXPECT_GE(count, allGenerators.size());
}

}  // namespace
}  // namespace mazelab

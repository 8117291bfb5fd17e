#include "search/frontier.h"

#include <gtest/gtest.h>

#include <set>

#include "base/random.h"

namespace mazelab {
namespace {

TEST(Frontier, GivesEntriesInOrderHoweverFarApartTheyLie) {
  Random random(1);
  Frontier frontier;
  for (int round = 0; round < 60; ++round) {
    frontier.clear();
    std::set<std::tuple<Cost, std::uint32_t, State>> expected;
    const Cost unit = Cost{1} << random.below(31);
    Cost last = Cost{1} << 50;
    for (State state = 0; state < 2000; ++state) {
      if (random.chance(0.55) || expected.empty()) {
        const Cost priority = last + unit * random.between(round % 3 == 0 ? -5 : 0, 20);
        const std::uint32_t tie = random.below(4);
        frontier.push(priority, tie, state);
        expected.emplace(priority, tie, state);
        continue;
      }
      ASSERT_EQ(frontier.pop(), std::get<2>(*expected.begin()));
      last = std::get<0>(expected.extract(expected.begin()).value());
    }
    if (round % 2 == 0) continue;
    for (const auto& entry : expected) ASSERT_EQ(frontier.pop(), std::get<2>(entry));
    ASSERT_EQ(frontier.pop(), noState);
  }
}

}  // namespace
}  // namespace mazelab

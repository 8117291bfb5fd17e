#pragma once

#include <algorithm>
#include <array>

namespace mazelab::rat {

// A weighted sum of the inputs, plus a weighted sum of units that each fire on a weighted sum of their own.
// It only adds and multiplies, in a fixed order, so it gives the same in every build.
template <int inputs, int units>
struct Network {
  using Input = std::array<float, inputs>;
  // The last is no unit, but the plain sum.
  using Sums = std::array<float, units + 1>;
  static constexpr int biases = inputs;
  static constexpr int outputs = inputs + 1;

  // A row for each input, then the biases, then each unit's weight in the result.
  std::array<Sums, inputs + 2> rows{};

  Sums sumsOf(const Input& input) const {
    Sums sums = rows[biases];
    for (int row = 0; row < inputs; ++row) addScaled(sums, input[row], rows[row]);
    return sums;
  }

  // Four at a time, which no compiler does by itself when it optimises for size.
  static void addScaled(Sums& sums, float scale, const Sums& row) {
    using Four = float __attribute__((vector_size(16), aligned(4), may_alias));
    static_assert((units + 1) % 4 == 0);
    for (int unit = 0; unit < units; unit += 4) {
      reinterpret_cast<Four&>(sums[unit]) += scale * reinterpret_cast<const Four&>(row[unit]);
    }
  }

  float operator()(const Input& input) const {
    const Sums sums = sumsOf(input);
    float result = sums[units];
    for (int unit = 0; unit < units; ++unit) result += std::max(0.0F, sums[unit]) * rows[outputs][unit];
    return result;
  }
};

}  // namespace mazelab::rat

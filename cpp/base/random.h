#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace mazelab {

// SplitMix64. The standard distributions and shuffle differ between libraries, and links hold only a seed.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
  }
  std::uint32_t below(std::uint32_t bound) {
    return static_cast<std::uint32_t>((next() >> 32) * bound >> 32);
  }
  int between(int least, int most) { return least + static_cast<int>(below(most - least + 1)); }
  double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }
  bool chance(double probability) { return fraction() < probability; }

  void shuffle(auto& items) {
    for (auto count = static_cast<std::uint32_t>(std::size(items)); count > 1; --count) {
      std::swap(items[count - 1], items[below(count)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace mazelab

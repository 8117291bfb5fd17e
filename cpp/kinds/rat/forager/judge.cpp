#include "kinds/rat/forager/judge.h"

namespace mazelab::rat {
namespace {

constexpr std::int16_t weights[Merit::outputs + 1][std::tuple_size_v<Merit::Sums>] = {
#include "kinds/rat/forager/weights.inc"
};

class Greedy final : public Judge {
 public:
  constexpr explicit Greedy(float (*merit)(const Traits&)) : merit_(merit) {}

  std::size_t choose(std::span<const Option> options) override {
    std::size_t best = 0;
    float most = std::numeric_limits<float>::lowest();
    for (std::size_t index = 0; index < options.size(); ++index) {
      const float merit = merit_(options[index].traits);
      if (merit <= most) continue;
      most = merit;
      best = index;
    }
    return best;
  }

 private:
  float (*merit_)(const Traits&);
};

}  // namespace

const Merit& trainedMerit() {
  static const Merit merit = [] {
    Merit scaled;
    for (std::size_t row = 0; row < scaled.rows.size(); ++row) {
      for (std::size_t unit = 0; unit < scaled.rows[row].size(); ++unit) {
        scaled.rows[row][unit] = weights[row][unit] * weightUnit;
      }
    }
    return scaled;
  }();
  return merit;
}

Judge& trainedJudge() {
  static Greedy judge([](const Traits& traits) { return trainedMerit()(traits); });
  return judge;
}

Judge& hastyJudge() {
  static Greedy judge(
      [](const Traits& traits) { return traits[trait::nearness] - 2 * traits[trait::smells]; });
  return judge;
}

}  // namespace mazelab::rat

#pragma once

#include <cmath>
#include <numeric>

#include "base/random.h"
#include "kinds/rat/forager/network.h"

namespace mazelab::rat {

template <int height, int width>
using Matrix = std::array<std::array<double, width>, height>;

// A running mean of a gradient times its own transpose.
template <int size>
class Scatter {
 public:
  void add(const auto& gradient, float steps) {
    for (int row = 0; row < size; ++row) {
      for (int other = 0; other < size; ++other) {
        const double product =
            std::inner_product(gradient[row].begin(), gradient[row].end(), gradient[other].begin(), 0.0);
        mean_[row][other] += (product - mean_[row][other]) / std::min(200.0F, steps);
      }
    }
  }

  double total() const {
    double sum = 1e-12;
    for (int row = 0; row < size; ++row) sum += mean_[row][row];
    return sum;
  }

  // Multiplies the gradient by the damped inverse, through Gauss-Jordan elimination.
  void divide(auto& gradient) const {
    constexpr double damping = 0.05;
    Matrix<size, size> left = mean_;
    for (int row = 0; row < size; ++row) left[row][row] += damping * total() / size;
    for (int pivot = 0; pivot < size; ++pivot) {
      for (int row = 0; row < size; ++row) {
        if (row == pivot) continue;
        const double factor = left[row][pivot] / left[pivot][pivot];
        for (int column = pivot; column < size; ++column) left[row][column] -= factor * left[pivot][column];
        for (int column = 0; double& value : gradient[row]) value -= factor * gradient[pivot][column++];
      }
    }
    for (int row = 0; row < size; ++row) {
      for (double& value : gradient[row]) value /= left[row][row];
    }
  }

 private:
  Matrix<size, size> mean_{};
};

// Trains a network by one of two kinds of step.
template <int inputs, int units>
class Learner {
 public:
  using Net = Network<inputs, units>;

  explicit Learner(Random& random) {
    for (int unit = 0; unit < units; ++unit) {
      for (int row = 0; row <= Net::biases; ++row) net.rows[row][unit] = random.fraction() - 0.5;
      net.rows[Net::outputs][unit] = (random.fraction() - 0.5) / 5;
    }
  }

  // Asks for the result on this input to rise, or for a negative amount to fall.
  void push(const Net::Input& input, float amount) {
    typename Net::Sums slopes = net.sumsOf(input);
    for (int unit = 0; unit < units; ++unit) {
      wish_.rows[Net::outputs][unit] += amount * std::max(0.0F, slopes[unit]);
      slopes[unit] = slopes[unit] > 0 ? amount * net.rows[Net::outputs][unit] : 0;
    }
    slopes[units] = amount;
    for (int row = 0; row < inputs; ++row) Net::addScaled(wish_.rows[row], input[row], slopes);
    Net::addScaled(wish_.rows[Net::biases], 1, slopes);
  }

  void adamStep(float rate) {
    ++steps_;
    const auto blend = [&](float& mean, float value, float memory) {
      mean += (value - mean) / std::min(memory, steps_);
    };
    for (int row = 0; row <= Net::outputs; ++row) {
      for (int unit = 0; unit <= units; ++unit) {
        const float wish = std::exchange(wish_.rows[row][unit], 0);
        blend(drift_.rows[row][unit], wish, 10);
        blend(spread_.rows[row][unit], wish * wish, 500);
        net.rows[row][unit] += rate * drift_.rows[row][unit] / std::sqrt(spread_.rows[row][unit] + 1e-12F);
      }
    }
  }

  // Natural gradient, with the gradient's covariance taken as the product of a scatter over the rows and one
  // over the units. It suits a gradient that is mostly noise, as a policy's is, and crawls on any other.
  void naturalStep(float rate) {
    ++steps_;
    for (int row = 0; row < rowCount; ++row) {
      for (int unit = 0; unit <= units; ++unit) {
        byUnit_[unit][row] = byRow_[row][unit] = std::exchange(wish_.rows[row][unit], 0);
      }
    }
    rowScatter_.add(byRow_, steps_);
    unitScatter_.add(byUnit_, steps_);
    rowScatter_.divide(byRow_);
    for (int row = 0; row < rowCount; ++row) {
      for (int unit = 0; unit <= units; ++unit) byUnit_[unit][row] = byRow_[row][unit];
    }
    unitScatter_.divide(byUnit_);
    // The first steps are short, while the scatter is poorly known.
    const double scale = rate * rowScatter_.total() * std::min(1.0F, steps_ / 50);
    for (int row = 0; row < rowCount; ++row) {
      for (int unit = 0; unit <= units; ++unit) {
        net.rows[row][unit] += static_cast<float>(scale * byUnit_[unit][row]);
        average.rows[row][unit] += (net.rows[row][unit] - average.rows[row][unit]) / std::min(200.0F, steps_);
      }
    }
  }

  Net net;
  // Of the last natural steps: steadier than any one of them.
  Net average;

 private:
  static constexpr int rowCount = Net::outputs + 1;

  Net wish_;
  Net drift_;
  Net spread_;
  Matrix<rowCount, units + 1> byRow_{};
  Matrix<units + 1, rowCount> byUnit_{};
  Scatter<rowCount> rowScatter_;
  Scatter<units + 1> unitScatter_;
  float steps_ = 0;
};

}  // namespace mazelab::rat

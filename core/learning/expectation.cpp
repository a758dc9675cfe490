// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learning/expectation.cpp"

#include "core/learning/expectation.h"

#include <hwy/aligned_allocator.h>
#include <tbb/blocked_range.h>
#include <tbb/parallel_reduce.h>

#include <bit>

#include <hwy/foreach_target.h>  // before Highway's other headers

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace blindplug::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Eigen::Index;

// Doubles, because a component can be a thousand times narrower than the data.
constexpr Index kMaxLanes = 8;
constexpr hn::CappedTag<double, kMaxLanes> kTag;
constexpr Index kTile = 4 * kMaxLanes;  // samples at a time: their densities stay in the L1 cache
constexpr double kNegligible = -16.2;   // ln 1e-7

/// Zeroed numbers, aligned for vector loads.
class Buffer {
 public:
  explicit Buffer(Index size) : numbers_(hwy::AllocateAligned<double>(size)) {
    std::fill_n(numbers_.get(), size, 0.0);
  }
  double* at(Index offset) { return numbers_.get() + offset; }

 private:
  decltype(hwy::AllocateAligned<double>(0)) numbers_;
};

/// Sums the moments of a run of samples. Vector lanes hold samples, except in addMoments.
class Accumulator {
 public:
  Accumulator(const Eigen::MatrixXd& parameters, Index dimensions)
      : parameters_(parameters),
        count_(parameters.cols()),
        d_(dimensions),
        stride_((parameters.rows() + kMaxLanes - 1) / kMaxLanes * kMaxLanes),
        coordinates_(d_ * kTile),
        densities_(count_ * kTile),
        peaks_(kTile),
        totals_(kTile),
        products_(stride_ * kTile),
        moments_(stride_ * count_),
        significant_(count_) {}

  /// Adds up to kTile samples, and returns their weighted log-likelihood.
  double add(const double* samples, const double* weights, Index size) {
    for (Index j = 0; j < size; ++j) {
      for (Index i = 0; i < d_; ++i) *coordinates_.at(i * kTile + j) = samples[j * d_ + i];
    }
    for (Index k = 0; k < count_; ++k) findLogDensities(k);
    exponentiate();
    double log_likelihood = 0;
    for (Index j = 0; j < size; ++j) {
      log_likelihood += weights[j] * (*peaks_.at(j) + std::log(*totals_.at(j)));
      findProducts(samples + j * d_, weights[j] / *totals_.at(j), products_.at(j * stride_));
    }
    addMoments(size);
    return log_likelihood;
  }

  /// A column per component: the lower triangle of its moments, row by row.
  Eigen::MatrixXd moments() {
    return Eigen::MatrixXd::Map(moments_.at(0), stride_, count_).topRows(parameters_.rows());
  }

 private:
  static Index lanes() { return static_cast<Index>(hn::Lanes(kTag)); }

  /// ln w_k N(x_j) for the tile. Four independent vectors share each parameter and hide the latency.
  void findLogDensities(Index k) {
    const Index n = lanes();
    for (Index j = 0; j < kTile; j += 4 * n) {
      const double* parameter = parameters_.col(k).data();
      auto sum0 = hn::Set(kTag, *parameter++);
      auto sum1 = sum0;
      auto sum2 = sum0;
      auto sum3 = sum0;
      for (Index row = 0; row < d_; ++row) {
        auto y0 = hn::Set(kTag, *parameter++);
        auto y1 = y0;
        auto y2 = y0;
        auto y3 = y0;
        for (Index i = 0; i <= row; ++i) {
          const auto factor = hn::Set(kTag, *parameter++);
          const double* x = coordinates_.at(i * kTile + j);
          y0 = hn::MulAdd(factor, hn::Load(kTag, x), y0);
          y1 = hn::MulAdd(factor, hn::Load(kTag, x + n), y1);
          y2 = hn::MulAdd(factor, hn::Load(kTag, x + 2 * n), y2);
          y3 = hn::MulAdd(factor, hn::Load(kTag, x + 3 * n), y3);
        }
        sum0 = hn::NegMulAdd(y0, y0, sum0);
        sum1 = hn::NegMulAdd(y1, y1, sum1);
        sum2 = hn::NegMulAdd(y2, y2, sum2);
        sum3 = hn::NegMulAdd(y3, y3, sum3);
      }
      double* out = densities_.at(k * kTile + j);
      hn::Store(sum0, kTag, out);
      hn::Store(sum1, kTag, out + n);
      hn::Store(sum2, kTag, out + 2 * n);
      hn::Store(sum3, kTag, out + 3 * n);
    }
  }

  /// Turns the significant log densities into densities relative to each sample's peak, and totals them.
  void exponentiate() {
    std::ranges::fill(significant_, 0);
    for (Index j = 0; j < kTile; j += lanes()) {
      auto peak = hn::Load(kTag, densities_.at(j));
      for (Index k = 1; k < count_; ++k) peak = hn::Max(peak, hn::Load(kTag, densities_.at(k * kTile + j)));
      auto total = hn::Zero(kTag);
      for (Index k = 0; k < count_; ++k) {
        const auto relative = hn::Sub(hn::Load(kTag, densities_.at(k * kTile + j)), peak);
        const auto matters = hn::Gt(relative, hn::Set(kTag, kNegligible));
        if (hn::AllFalse(kTag, matters)) continue;
        const auto density = hn::IfThenElseZero(matters, hn::Exp(kTag, relative));
        hn::Store(density, kTag, densities_.at(k * kTile + j));
        total = hn::Add(total, density);
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(kTag, matters, bits.data());
        significant_[k] |= std::uint64_t{bits[0]} << j;
      }
      hn::Store(peak, kTag, peaks_.at(j));
      hn::Store(total, kTag, totals_.at(j));
    }
  }

  /// The lower triangle of  scale · [1; x] [1; x]ᵀ, row by row.
  void findProducts(const double* x, double scale, double* out) const {
    *out++ = scale;
    for (Index row = 0; row < d_; ++row) {
      const double scaled = scale * x[row];
      *out++ = scaled;
      for (Index i = 0; i <= row; ++i) *out++ = scaled * x[i];
    }
  }

  /// A sample matters to only a few components, so this visits only those pairs.
  void addMoments(Index size) {
    const std::uint64_t present = (std::uint64_t{1} << size) - 1;
    for (Index k = 0; k < count_; ++k) {
      const std::uint64_t members = significant_[k] & present;
      if (members == 0) continue;
      const double* densities = densities_.at(k * kTile);
      for (Index i = 0; i < stride_; i += lanes()) {
        auto sum = hn::Load(kTag, moments_.at(k * stride_ + i));
        for (std::uint64_t rest = members; rest != 0; rest &= rest - 1) {
          const Index j = std::countr_zero(rest);
          sum = hn::MulAdd(hn::Set(kTag, densities[j]), hn::Load(kTag, products_.at(j * stride_ + i)), sum);
        }
        hn::Store(sum, kTag, moments_.at(k * stride_ + i));
      }
    }
  }

  const Eigen::MatrixXd& parameters_;
  Index count_;
  Index d_;
  Index stride_;                            // a packed triangle, padded to whole vectors
  Buffer coordinates_;                      // [dimension][sample]
  Buffer densities_;                        // [component][sample]
  Buffer peaks_;                            // [sample]
  Buffer totals_;                           // [sample]
  Buffer products_;                         // [sample][stride]
  Buffer moments_;                          // [component][stride]
  std::vector<std::uint64_t> significant_;  // [component], a bit per sample
};

double sumBlock(const Eigen::MatrixXd& parameters, const Eigen::Ref<const Eigen::MatrixXd>& samples,
                const double* weights, Eigen::MatrixXd& moments) {
  Accumulator accumulator(parameters, samples.rows());
  double log_likelihood = 0;
  for (Index j = 0; j < samples.cols(); j += kTile) {
    log_likelihood +=
        accumulator.add(samples.col(j).data(), weights + j, std::min(kTile, samples.cols() - j));
  }
  moments += accumulator.moments();
  return log_likelihood;
}

}  // namespace blindplug::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace blindplug {
namespace {

HWY_EXPORT(sumBlock);

/// A column per component: ln of its peak, then each row of [−W μ, W] up to the diagonal. With W the
/// whitening over √2, the log density is the peak less the squares of the rows' products with [1; x].
Eigen::MatrixXd packParameters(const Gmm& model) {
  const Eigen::Index d = model.dimensions();
  Eigen::MatrixXd parameters((d + 1) * (d + 2) / 2, model.size());
  double* out = parameters.data();
  for (const Gaussian& gaussian : model.components) {
    const GaussianFactor factor(gaussian);
    const Eigen::MatrixXd w = factor.whitening * std::sqrt(0.5);
    *out++ = factor.log_peak;
    for (Eigen::Index row = 0; row < d; ++row) {
      *out++ = -w.row(row).dot(gaussian.mean);
      for (Eigen::Index i = 0; i <= row; ++i) *out++ = w(row, i);
    }
  }
  return parameters;
}

Eigen::MatrixXd unpackSymmetric(const double* triangle, Eigen::Index size) {
  Eigen::MatrixXd matrix(size, size);
  for (Eigen::Index row = 0; row < size; ++row) {
    for (Eigen::Index i = 0; i <= row; ++i) matrix(row, i) = matrix(i, row) = *triangle++;
  }
  return matrix;
}

}  // namespace

Expectation expectation(const Gmm& model, const Eigen::MatrixXd& samples, const Eigen::VectorXd& weights) {
  struct Sums {
    double log_likelihood;
    Eigen::MatrixXd moments;
  };
  const Eigen::MatrixXd parameters = packParameters(model);

  // The blocks, and the order in which they are joined, depend only on the number of samples.
  constexpr std::size_t kBlock = 4096;
  const Sums sums = tbb::parallel_deterministic_reduce(
      tbb::blocked_range<Eigen::Index>(0, samples.cols(), kBlock),
      Sums{0, Eigen::MatrixXd::Zero(parameters.rows(), parameters.cols())},
      [&](const auto& block, Sums sum) {
        sum.log_likelihood +=
            HWY_DYNAMIC_DISPATCH(sumBlock)(parameters, samples.middleCols(block.begin(), block.size()),
                                           &weights(block.begin()), sum.moments);
        return sum;
      },
      [](const Sums& a, const Sums& b) {
        return Sums{a.log_likelihood + b.log_likelihood, a.moments + b.moments};
      });

  Expectation result{sums.log_likelihood, {}};
  for (const auto& triangle : sums.moments.colwise()) {
    result.moments.push_back(unpackSymmetric(triangle.data(), samples.rows() + 1));
  }
  return result;
}

}  // namespace blindplug
#endif

#include "core/learning/value_function.h"

#include <limits>
#include <vector>

#include "core/base/error.h"

namespace blindplug {
namespace {

/// Farthest-point sampling: up to `count` distinct rows, each the furthest from those before it.
std::vector<Eigen::Index> spreadRows(const Eigen::ArrayXXf& rows, Eigen::Index first, Eigen::Index count) {
  Eigen::ArrayXf gaps = Eigen::ArrayXf::Constant(rows.rows(), std::numeric_limits<float>::infinity());
  Eigen::ArrayXf squares(rows.rows());
  std::vector<Eigen::Index> chosen{first};
  while (std::ssize(chosen) < count) {
    squares.setZero();
    for (const auto& dimension : rows.colwise()) squares += (dimension - dimension(chosen.back())).square();
    gaps = gaps.min(squares);
    const float widest = gaps.maxCoeff();
    if (widest == 0) break;
    chosen.push_back(std::find(gaps.data(), gaps.data() + gaps.size(), widest) - gaps.data());
  }
  return chosen;
}

}  // namespace

ValueFunction::ValueFunction(std::shared_ptr<const KernelRegression> regression, Eigen::VectorXd values)
    : regression_(std::move(regression)), values_(std::move(values)) {
  if (values_.size() != points().cols() || !values_.allFinite()) {
    throw Error("A value function needs a finite value for each of its {} points.", points().cols());
  }
}

ValueFunction::ValueFunction(Eigen::MatrixXd points, Eigen::VectorXd values, Kernel kernel)
    : ValueFunction(std::make_shared<KernelRegression>(std::move(points), std::move(kernel)),
                    std::move(values)) {}

double ValueFunction::operator()(const Eigen::Ref<const Eigen::VectorXd>& state) const {
  std::vector<Eigen::Index> indices(regression_->neighbours());
  Eigen::VectorXd shares(regression_->neighbours());
  regression_->shares(state, indices, {shares.data(), indices.size()});
  return shares.dot(values_(indices));
}

ValueFunction ValueFunction::thinned(Eigen::Index max_points) const {
  if (points().cols() <= max_points) return *this;

  // Neighbouring points are nearly alike, so choosing among every few loses little and bounds the cost.
  constexpr Eigen::Index kCandidatesPerPoint = 8;
  const Eigen::Index stride =
      1 + points().cols() / (kCandidatesPerPoint * std::max<Eigen::Index>(max_points, 1));
  Eigen::Index best = 0;  // the goal is always kept
  values_.maxCoeff(&best);
  const Eigen::MatrixXd candidates = points()(Eigen::all, Eigen::seq(best % stride, Eigen::last, stride));
  const Eigen::ArrayXXf scaled =
      (candidates.array().colwise() / kernel().widths.array()).transpose().cast<float>();
  Eigen::MatrixXd kept = candidates(Eigen::all, spreadRows(scaled, best / stride, max_points));

  Eigen::VectorXd kept_values(kept.cols());
  for (Eigen::Index j = 0; j < kept.cols(); ++j) kept_values(j) = (*this)(kept.col(j));
  // These values are smooth already, so only interpolate between the closest.
  const int neighbours = std::min(kernel().neighbours, static_cast<int>(kept.rows()) + 1);
  return {std::move(kept), std::move(kept_values), {kernel().widths, neighbours}};
}

}  // namespace blindplug

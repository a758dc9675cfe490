#pragma once

// Seeded mixtures, and their textbook arithmetic, for the fast code to be checked against.

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <Eigen/Cholesky>
#include <Eigen/LU>
#include <numbers>

#include "core/base/random.h"
#include "core/learning/gmm.h"
#include "tests/support/test.h"

namespace blindplug {

inline Eigen::MatrixXd normalMatrix(Eigen::Index rows, Eigen::Index columns, Random& random) {
  Eigen::MatrixXd matrix(rows, columns);
  for (double& number : matrix.reshaped()) number = random.normal();
  return matrix;
}

/// Equally likely components about one unit wide, whose means are about `spread` apart in each dimension.
inline Gmm randomGmm(int components, Eigen::Index d, double spread, Random& random) {
  Gmm gmm;
  for (int k = 0; k < components; ++k) {
    const Eigen::MatrixXd root = normalMatrix(d, d, random);
    gmm.components.push_back({1.0 / components, spread * normalMatrix(d, 1, random),
                              root * root.transpose() / d + 0.2 * Eigen::MatrixXd::Identity(d, d)});
  }
  return gmm;
}

/// Samples of a mixture of equally likely components.
inline Eigen::MatrixXd drawSamples(const Gmm& gmm, Eigen::Index count, Random& random) {
  Eigen::MatrixXd samples = normalMatrix(gmm.dimensions(), count, random);
  for (Eigen::Index j = 0; j < count; ++j) {
    const Gaussian& gaussian = gmm.components[j % gmm.size()];
    samples.col(j) = gaussian.mean + Eigen::MatrixXd(gaussian.covariance.llt().matrixL()) * samples.col(j);
  }
  return samples;
}

/// w N(x; μ, Σ).
inline double density(const Gaussian& gaussian, const Eigen::VectorXd& x) {
  const Eigen::VectorXd offset = x - gaussian.mean;
  const Eigen::PartialPivLU<Eigen::MatrixXd> lu(gaussian.covariance);
  return gaussian.weight * std::exp(-0.5 * offset.dot(lu.solve(offset))) /
         std::sqrt(std::pow(2 * std::numbers::pi, x.size()) * lu.determinant());
}

/// The largest relative difference in any weight, mean or covariance; 0 for identical models.
inline double difference(const Gmm& a, const Gmm& b) {
  REQUIRE(a.size() == b.size());
  double largest = 0;
  for (Eigen::Index k = 0; k < a.size(); ++k) {
    const Gaussian& p = a.components[k];
    const Gaussian& q = b.components[k];
    REQUIRE(
        std::isfinite(p.weight + q.weight + (p.mean + q.mean).sum() + (p.covariance + q.covariance).sum()));
    largest = std::max({largest, std::abs(p.weight / q.weight - 1), (p.mean - q.mean).norm() / q.mean.norm(),
                        (p.covariance - q.covariance).norm() / q.covariance.norm()});
  }
  return largest;
}

/// Runs `work` on this many threads, however many cores there are.
template <typename Work>
auto onThreads(int threads, const Work& work) {
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  return tbb::task_arena(threads).execute(work);
}

}  // namespace blindplug

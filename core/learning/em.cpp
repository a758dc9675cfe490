#include "core/learning/em.h"

#include "core/base/error.h"
#include "core/learning/expectation.h"

namespace blindplug {
namespace {

/// The samples that have any weight, as z = (x − centre) / scale, with weights that sum to one.
struct StandardData {
  Eigen::VectorXd centre;
  Eigen::VectorXd scale;
  Eigen::MatrixXd samples;
  Eigen::VectorXd weights;
};

void validateEmInput(const Eigen::MatrixXd& samples, const Eigen::VectorXd& weights,
                     const EmSettings& settings) {
  if (samples.size() == 0) throw Error("Cannot fit a mixture: there are no samples.");
  if (!samples.allFinite()) throw Error("Cannot fit a mixture: a sample is infinite or not a number.");
  if (weights.size() != samples.cols()) {
    throw Error("Cannot fit a mixture: there are {} samples but {} weights.", samples.cols(), weights.size());
  }
  if (!weights.allFinite() || weights.minCoeff() < 0 || weights.maxCoeff() == 0) {
    throw Error("Cannot fit a mixture: weights must be finite, none negative and at least one positive.");
  }
  constexpr double kLowestFloor = 1e-9;  // well above the rounding error of the moments
  if (!std::isfinite(settings.covariance_floor) || settings.covariance_floor < kLowestFloor) {
    throw Error("The covariance floor is {} but must be at least {}.", settings.covariance_floor,
                kLowestFloor);
  }
  if (settings.start.size() > 0 && settings.start.dimensions() != samples.rows()) {
    throw Error("Cannot fit a mixture: the starting model has {} dimensions but the samples have {}.",
                settings.start.dimensions(), samples.rows());
  }
  if (settings.smoothing.size() > 0 && settings.smoothing.size() != samples.rows()) {
    throw Error("Cannot fit a mixture: the smoothing has {} dimensions but the samples have {}.",
                settings.smoothing.size(), samples.rows());
  }
  if (settings.start.size() == 0 && settings.components < 1) {
    throw Error("Cannot fit a mixture of {} components. Ask for at least one.", settings.components);
  }
}

StandardData standardise(const Eigen::MatrixXd& samples, const Eigen::VectorXd& weights) {
  std::vector<Eigen::Index> kept;
  for (Eigen::Index j = 0; j < weights.size(); ++j) {
    if (weights(j) > 0) kept.push_back(j);
  }
  StandardData data;
  data.weights = weights(kept) / weights.maxCoeff();
  data.weights /= data.weights.sum();
  data.samples = samples(Eigen::all, kept);
  data.centre = data.samples.rowwise().mean();
  data.samples.colwise() -= data.centre;
  const Eigen::ArrayXd spread = data.samples.array().square().rowwise().mean().sqrt();
  if (!spread.allFinite())
    throw Error("Cannot fit a mixture: the samples are too large to square. Rescale them.");
  // A dimension that varies only by rounding is constant, and keeps its unit.
  data.scale = (spread > 1e-10 * data.centre.array().abs() + 1e-100).select(spread, 1.0);
  data.samples.array().colwise() /= data.scale.array();
  return data;
}

/// The distribution of  scale · x + offset.
Gmm transformed(Gmm model, const Eigen::VectorXd& scale, const Eigen::VectorXd& offset) {
  const Eigen::MatrixXd scales = scale * scale.transpose();
  for (Gaussian& gaussian : model.components) {
    gaussian.mean = scale.cwiseProduct(gaussian.mean) + offset;
    gaussian.covariance.array() *= scales.array();
  }
  return model;
}

/// What is added to each covariance's diagonal, in standard units.
Eigen::VectorXd floorOf(const StandardData& data, const EmSettings& settings) {
  Eigen::VectorXd floor = Eigen::VectorXd::Constant(data.scale.size(), settings.covariance_floor);
  if (settings.smoothing.size() > 0) floor += settings.smoothing.cwiseQuotient(data.scale).cwiseAbs2();
  return floor;
}

/// The M-step. It drops the components that no longer explain any sample.
Gmm maximise(const Expectation& expected, const Eigen::VectorXd& floor) {
  constexpr double kLeastMass = 1e-12;
  Gmm model;
  for (const Eigen::MatrixXd& moments : expected.moments) {
    const Eigen::Index d = moments.rows() - 1;
    const double mass = moments(0, 0);
    if (mass < kLeastMass) continue;
    const Eigen::VectorXd mean = moments.col(0).tail(d) / mass;
    Eigen::MatrixXd covariance = moments.bottomRightCorner(d, d) / mass - mean * mean.transpose();
    covariance.diagonal() += floor;
    model.components.push_back({mass, mean, covariance});
  }
  return model;
}

/// k-means++: each centre is a sample, drawn by its weight and its squared distance from the centres so far.
/// Only the means of the result are set.
Gmm drawCentres(const StandardData& data, const EmSettings& settings, const std::stop_token& stop) {
  Random random(settings.seed, Stream::Learning);
  const Eigen::ArrayXXd by_dimension = data.samples.transpose();
  Eigen::ArrayXd odds = data.weights;
  Eigen::ArrayXd squares(odds.size());
  Gmm model;
  while (model.size() < settings.components && odds.maxCoeff() > 0) {
    throwIfCancelled(stop);
    const auto drawn = static_cast<Eigen::Index>(random.pick({odds.data(), odds.data() + odds.size()}));
    squares.setZero();
    for (const auto& dimension : by_dimension.colwise()) squares += (dimension - dimension(drawn)).square();
    squares *= data.weights.array();
    odds = model.components.empty() ? squares : odds.min(squares);
    model.components.push_back({.mean = data.samples.col(drawn), .covariance = {}});
  }
  return model;
}

/// A few rounds of k-means, which is EM with equal, vanishingly narrow components.
Gmm startFromKMeans(const StandardData& data, const EmSettings& settings, const std::stop_token& stop) {
  constexpr int kRounds = 5;
  const Eigen::MatrixXd narrow = 1e-8 * Eigen::MatrixXd::Identity(data.scale.size(), data.scale.size());
  Gmm model = drawCentres(data, settings, stop);
  for (int round = 0; round < kRounds; ++round) {
    throwIfCancelled(stop);
    for (Gaussian& gaussian : model.components) gaussian = {1, gaussian.mean, narrow};
    model = maximise(expectation(model, data.samples, data.weights), floorOf(data, settings));
  }
  return model;
}

}  // namespace

EmResult fitWeightedGmm(const Eigen::MatrixXd& samples, const Eigen::VectorXd& weights,
                        const EmSettings& settings, const EmProgress& progress, const std::stop_token& stop) {
  validateEmInput(samples, weights, settings);
  const StandardData data = standardise(samples, weights);
  const double log_volume = data.scale.array().log().sum();  // of a standard unit cube, in the data's units
  Gmm model = settings.start.size() > 0 ? transformed(settings.start, data.scale.cwiseInverse(),
                                                      -data.centre.cwiseQuotient(data.scale))
                                        : startFromKMeans(data, settings, stop);
  Expectation expected = expectation(model, data.samples, data.weights);
  if (!std::isfinite(expected.log_likelihood)) {
    throw Error("Cannot fit a mixture: the starting model gives the samples no probability. Start afresh.");
  }

  EmResult result;
  result.log_likelihood = expected.log_likelihood - log_volume;
  while (!result.converged && result.iterations < settings.max_iterations) {
    throwIfCancelled(stop);
    model = maximise(expected, floorOf(data, settings));
    expected = expectation(model, data.samples, data.weights);
    const double previous = std::exchange(result.log_likelihood, expected.log_likelihood - log_volume);
    result.converged = std::abs(result.log_likelihood - previous) < settings.tolerance;
    ++result.iterations;
    if (progress) progress(result.iterations, result.log_likelihood);
  }
  result.model = transformed(std::move(model), data.scale, data.centre);
  return result;
}

EmResult fitGmm(const Eigen::MatrixXd& samples, const EmSettings& settings, const EmProgress& progress,
                const std::stop_token& stop) {
  return fitWeightedGmm(samples, Eigen::VectorXd::Ones(samples.cols()), settings, progress, stop);
}

}  // namespace blindplug

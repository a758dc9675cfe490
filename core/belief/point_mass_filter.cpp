#include "core/belief/point_mass_filter.h"

#include <numbers>

namespace blindplug {
namespace {

constexpr double kSurprising = 0.5;  // a reading that less of the belief than this explains
constexpr double kContradicting = 1e-4;
constexpr int kRepeatsToBelieve = 3;  // one wrong force sample colours two averaged readings
constexpr int kRepeatsToWiden = 6;

constexpr double kForgivingDistance = 0.3;  // [m]

// Variances of one blur, as fractions of the cell's size squared.
constexpr double kLeastBlur = 0.1;
constexpr double kMostBlur = 1.0 / 3;  // the flat three-cell kernel

}  // namespace

PointMassFilter::PointMassFilter(const Scene& scene, const Box& prior, const FilterSettings& settings)
    : settings_(settings), likelihood_(scene), belief_(MassGrid::uniform(prior, Index3::Ones())) {
  adaptResolution();
  moments_ = belief_.cropAndNormalize(0);
}

void PointMassFilter::predict(const Motion& motion) {
  belief_.grid.origin += motion.displacement;
  moments_.mean += motion.displacement;
  moved_since_applied_ += motion.displacement;
  unspread_variance_ += motion.variance;
  widening_ *= std::exp(-motion.displacement.norm() / kForgivingDistance);
  spread();
}

UpdateResult PointMassFilter::update(const Evidence& evidence) {
  if (alreadyApplied(evidence)) return UpdateResult::Applied;
  applied_.reset();
  // Until the saved-up variance is blurred in, the plug may be that far outside its cell.
  Evidence loose = evidence;
  const Vec3 doubt = unspread_variance_.cwiseSqrt();
  loose.recent_path = {evidence.recent_path.min() - doubt, evidence.recent_path.max() + doubt};
  const Eigen::ArrayXf& likelihood = likelihood_.evaluate(belief_.grid, loose);
  const float explained = (belief_.mass * likelihood).sum();
  surprises_ = explained < kSurprising ? surprises_ + 1 : 0;
  if (explained < kContradicting) {
    if (surprises_ < kRepeatsToWiden) return UpdateResult::Contradicted;
    widen();
    return UpdateResult::Widened;
  }
  if (surprises_ > 0 && surprises_ < kRepeatsToBelieve) return UpdateResult::Doubted;

  surprises_ = 0;
  applied_ = evidence;
  moved_since_applied_.setZero();
  belief_.mass *= likelihood;
  moments_ = belief_.cropAndNormalize(settings_.negligible);
  // Finer cells may rule out more. Some half of a cell that fits the reading usually fits it too, but the
  // model only bounds the solids, so none may.
  while (adaptResolution()) {
    const Eigen::ArrayXf& finer = likelihood_.evaluate(belief_.grid, loose);
    if ((belief_.mass * finer).sum() <= 0) break;
    belief_.mass *= finer;
    moments_ = belief_.cropAndNormalize(settings_.negligible);
  }
  return UpdateResult::Applied;
}

Eigen::Matrix3d PointMassFilter::covariance() const {
  return moments_.covariance + Eigen::Matrix3d(unspread_variance_.asDiagonal());
}

double PointMassFilter::entropy() const {
  constexpr double kFloor = 1e-5;  // [m²]: keeps a belief that is flat on the wall from having entropy −∞
  const double determinant = (covariance() + kFloor * Eigen::Matrix3d::Identity()).determinant();
  return std::log(std::pow(2 * std::numbers::pi * std::numbers::e, 3) * determinant) / 2;
}

/// The same reading tells nothing new until the cells have moved.
bool PointMassFilter::alreadyApplied(const Evidence& evidence) const {
  constexpr double kLeastTurn = 0.005;  // [rad]
  return applied_ && applied_->reading == evidence.reading &&
         applied_->orientation.angularDistance(evidence.orientation) < kLeastTurn &&
         (moved_since_applied_.array().abs() < settings_.least_move * belief_.grid.cell.array()).all();
}

/// A step is far smaller than a cell, so its variance is saved up until it is worth a blur.
void PointMassFilter::spread() {
  for (int axis = 0; axis < 3; ++axis) {
    while (unspread_variance_[axis] >= kLeastBlur * std::pow(belief_.grid.cell[axis], 2)) {
      if (belief_.grid.count() > 2 * settings_.cell_budget) {
        adaptResolution();
        continue;
      }
      const double variance =
          std::min(unspread_variance_[axis], kMostBlur * std::pow(belief_.grid.cell[axis], 2));
      belief_.blur(axis, variance);
      applied_.reset();
      unspread_variance_[axis] -= variance;
      moments_.covariance(axis, axis) += variance;
    }
  }
}

/// Each widening spreads the belief further than the last, also across runs: a belief that was only nudged to
/// the nearest explanation may soon fail again. The spread shrinks back while the plug travels.
void PointMassFilter::widen() {
  constexpr double kLeastSpread = 0.002;
  constexpr double kGrowth = 1.6;
  constexpr double kLargestSpread = 0.5;
  if (moments_.covariance.diagonal().minCoeff() > 4 * kLargestSpread * kLargestSpread)
    return;  // room-sized already
  widening_ = std::clamp(widening_ * kGrowth, kLeastSpread, kLargestSpread);
  unspread_variance_.array() += widening_ * widening_;
  spread();
  moments_ = belief_.cropAndNormalize(settings_.negligible);
}

/// Shares the budget between the axes. Depth gets most:
/// steps of a few millimetres in it tell wall from socket.
bool PointMassFilter::adaptResolution() {
  const Eigen::Array3d shares(3, 1.5, 1);
  const Grid& grid = belief_.grid;
  bool halved = false;
  while (true) {
    const Eigen::Array3d wealth = grid.size.cast<double>() / shares;
    const auto can_halve = grid.cell.array() >= 2 * settings_.finest_cell;
    int richest = 0;
    int poorest = 0;
    const double most = wealth.maxCoeff(&richest);
    const double least = can_halve.select(wealth, std::numeric_limits<double>::infinity()).minCoeff(&poorest);
    // The margins stop an axis from being halved and doubled in turn.
    const bool room = 2 * grid.count() <= settings_.cell_budget;
    if (grid.count() > 1.25 * settings_.cell_budget ||
        (!room && most > 3 * least && grid.size[richest] > 8)) {
      belief_.doubleCells(richest);
    } else if (room && can_halve.any()) {
      belief_.halveCells(poorest);
      halved = true;
    } else {
      return halved;
    }
  }
}

}  // namespace blindplug

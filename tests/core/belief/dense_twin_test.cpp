// The adaptive filter against the plainest one: a fixed fine grid, blurred at every step, with the geometry
// of one corner of the wall written out by hand.

#include "core/belief/point_mass_filter.h"
#include "core/scene/scene_json.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

// Socket A's wall, in S, as the pin tips meet it.
constexpr double kWallFace = -0.01;
constexpr double kRightmostOnWall = 0.4 + 0.0095 + 0.002;

/// Over x and y, of the offset from the path that was measured.
class DenseFilter {
 public:
  DenseFilter(const Rect& prior, double drift) : origin_(prior.min().array() - kMargin), drift_(drift) {
    const Eigen::Array2i size = ((prior.sizes().array() + 2 * kMargin) / kCell).round().cast<int>();
    mass_.setOnes(size.x(), size.y());
    keep([&](const Vec2& p) { return prior.contains(p); });
  }

  void move(const Vec2& step) {
    origin_ += step;
    const double side = drift_ * drift_ * step.norm() / (2 * kCell * kCell);
    const Eigen::Array3d kernel(side, 1 - 2 * side, side);
    const Eigen::ArrayXXd before = mass_;
    mass_.setZero();
    for (int i = 0; i < 3; ++i) {
      for (int j = 0; j < 3; ++j) {
        mass_.block(i, j, mass_.rows() - 2, mass_.cols() - 2) +=
            kernel[i] * kernel[j] * before.block(1, 1, mass_.rows() - 2, mass_.cols() - 2);
      }
    }
  }

  void feel(bool touching) {
    constexpr double kSlack = Likelihood::kTolerance + kCell / 2;
    keep([&](const Vec2& p) {
      const bool in_wall = p.x() < kWallFace - kSlack && p.y() < kRightmostOnWall - kSlack;
      const bool on_face = std::abs(p.x() - kWallFace) <= kSlack && p.y() < kRightmostOnWall + kSlack;
      return touching ? on_face : !in_wall;
    });
  }

  /// The mean and the standard deviation.
  std::pair<double, double> along(int axis) const {
    const Eigen::ArrayXd marginal =
        axis == 0 ? Eigen::ArrayXd(mass_.rowwise().sum()) : Eigen::ArrayXd(mass_.colwise().sum());
    const Eigen::ArrayXd at =
        origin_[axis] +
        kCell * Eigen::ArrayXd::LinSpaced(marginal.size(), 0.5, static_cast<double>(marginal.size()) - 0.5);
    const double mean = (marginal * at).sum();
    return {mean, std::sqrt((marginal * (at - mean).square()).sum())};
  }

 private:
  static constexpr double kCell = 0.0005;
  static constexpr double kMargin = 0.012;

  void keep(const std::function<bool(const Vec2&)>& fits) {
    for (Eigen::Index i = 0; i < mass_.rows(); ++i) {
      for (Eigen::Index j = 0; j < mass_.cols(); ++j) {
        if (!fits(origin_ + kCell * (Vec2(i, j).array() + 0.5).matrix())) mass_(i, j) = 0;
      }
    }
    mass_ /= mass_.sum();
  }

  Vec2 origin_;
  double drift_;
  Eigen::ArrayXXd mass_;
};

TEST_CASE("the adaptive filter agrees with a plain dense one from approach to falling off the wall",
          "[belief]") {
  const Scene scene = loadScene("socket-a");
  const Box prior(Vec3(0, 0.32, 0.05), Vec3(0.04, 0.39, 0.07));
  PointMassFilter filter(scene, prior);
  DenseFilter dense({prior.min().head<2>(), prior.max().head<2>()}, scene.noise.assumed_drift);

  const auto travel = [&](const Vec3& step, int steps, bool touching) {
    for (int i = 0; i < steps; ++i) {
      filter.predict({step, Vec3::Constant(std::pow(scene.noise.assumed_drift, 2) * step.norm())});
      filter.update({{touching, touching ? Sides::kAhead : std::uint8_t{0}}});
      dense.move(step.head<2>());
      dense.feel(touching);
    }
    for (const int axis : {0, 1}) {
      // The adaptive filter's cells are coarser, and a cell survives while any of it fits.
      const double tolerance = std::max(0.001, filter.belief().grid.cell[axis]);
      const auto [mean, deviation] = dense.along(axis);
      CAPTURE(axis, step, touching, tolerance);
      CHECK(tolerance < 0.005);
      CHECK_THAT(filter.mean()[axis], WithinAbs(mean, tolerance));
      CHECK_THAT(std::sqrt(filter.covariance()(axis, axis)), WithinAbs(deviation, tolerance / 2));
    }
  };
  travel({-0.001, 0, 0}, 30, false);  // the nearer half is ruled out
  travel(Vec3::Zero(), 3, true);
  travel({0, 0.001, 0}, 50, true);    // those who would have slid off are ruled out
  travel({-0.001, 0, 0}, 10, false);  // only those at the very edge are left
  CHECK(dense.along(1).second < 0.003);
}

}  // namespace
}  // namespace blindplug

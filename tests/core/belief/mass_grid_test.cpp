#include "core/belief/mass_grid.h"

#include "core/base/random.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

MassGrid randomMass(Random& random) {
  const auto count = [&] { return static_cast<int>(random.uniform(1, 9)); };
  MassGrid belief =
      MassGrid::uniform(boxAround(random.normal3(), {0.3, 0.5, 0.2}), {count(), count(), count()});
  for (float& mass : belief.mass) mass = static_cast<float>(random.uniform(0.01, 1));
  belief.mass /= belief.mass.sum();
  return belief;
}

/// Of the cells' centres.
Moments slowMoments(const MassGrid& belief) {
  Moments moments;
  const Grid& grid = belief.grid;
  for (int i = 0; i < grid.count(); ++i) moments.mean += belief.mass[i] * grid.center(grid.indexAt(i));
  for (int i = 0; i < grid.count(); ++i) {
    const Vec3 offset = grid.center(grid.indexAt(i)) - moments.mean;
    moments.covariance += belief.mass[i] * offset * offset.transpose();
  }
  return moments;
}

constexpr double kFloatRounding = 2e-6;  // masses are floats

TEST_CASE("the blur matches a direct convolution, and adds exactly its variance", "[belief]") {
  Random random(3, Stream::Filter);
  for (int trial = 0; trial < 60; ++trial) {
    const int axis = trial % 3;
    const MassGrid before = randomMass(random);
    const double side = random.uniform(0, 0.25);
    const Vec3 step = Vec3::Unit(axis) * before.grid.cell[axis];
    MassGrid after = before;
    after.blur(axis, 2 * side * step.squaredNorm());

    for (int i = 0; i < after.grid.count(); ++i) {
      const Vec3 p = after.grid.center(after.grid.indexAt(i));
      const double direct =
          side * (before.massAt(p - step) + before.massAt(p + step)) + (1 - 2 * side) * before.massAt(p);
      REQUIRE_THAT(after.mass[i], WithinAbs(direct, kFloatRounding));
    }
    CHECK(
        (slowMoments(after).covariance - slowMoments(before).covariance - 2 * side * step * step.transpose())
            .norm() < kFloatRounding);
  }
}

TEST_CASE("moments match a plain sum, and halving cells changes none of them", "[belief]") {
  Random random(4, Stream::Filter);
  for (int trial = 0; trial < 60; ++trial) {
    MassGrid belief = randomMass(random);
    Moments expected = slowMoments(belief);
    expected.covariance.diagonal() += belief.grid.cell.cwiseAbs2() / 12;  // of a uniform cell
    for (int halvings = 0; halvings < 2; ++halvings) {
      const Moments moments = belief.cropAndNormalize(0);
      CHECK((moments.mean - expected.mean).norm() < 5 * kFloatRounding);
      CHECK((moments.covariance - expected.covariance).norm() < kFloatRounding);
      belief.halveCells(trial % 3);
    }
  }
}

TEST_CASE("doubling cells gathers each cell's mass into the one that covers it", "[belief]") {
  Random random(5, Stream::Filter);
  for (int trial = 0; trial < 30; ++trial) {
    const MassGrid fine = randomMass(random);
    MassGrid coarse = fine;
    coarse.doubleCells(trial % 3);
    Eigen::ArrayXf expected = Eigen::ArrayXf::Zero(coarse.grid.count());
    for (int i = 0; i < fine.grid.count(); ++i) {
      expected[coarse.grid.offset(
          coarse.grid.overlapping(Box(fine.grid.center(fine.grid.indexAt(i)))).begin)] += fine.mass[i];
    }
    CHECK(coarse.mass.isApprox(expected));
  }
}

TEST_CASE("cropping keeps the support where it was", "[belief]") {
  MassGrid belief = MassGrid::uniform({Vec3::Zero(), Vec3::Constant(8)}, {8, 8, 8});
  belief.mass.setZero();
  belief.mass[belief.grid.offset({2, 3, 6})] = 0.1F;
  belief.mass[belief.grid.offset({4, 3, 5})] = 0.3F;
  belief.cropAndNormalize(1e-5);
  CHECK(belief.grid.bounds().isApprox(Box(Vec3(2, 3, 5), Vec3(5, 4, 7))));
  CHECK_THAT(belief.massAt({4.5, 3.5, 5.5}), WithinAbs(0.75, kFloatRounding));
}

TEST_CASE("the 99 % region leaves out the faint cells, and reaches one cell further", "[belief]") {
  MassGrid belief = MassGrid::uniform({Vec3::Zero(), Vec3(1, 6, 1)}, {1, 6, 1});
  belief.mass << 0.9F, 0.094F, 0.003F, 0.002F, 0.001F, 0;
  CHECK(belief.nearRegion({0.5, 2.9, 0.5}, 0.99));
  CHECK_FALSE(belief.nearRegion({0.5, 3.1, 0.5}, 0.99));
  CHECK(belief.nearRegion({0.5, -0.9, 0.5}, 0.99));
  CHECK_FALSE(belief.nearRegion({2.1, 0.5, 0.5}, 0.99));
}

}  // namespace
}  // namespace blindplug

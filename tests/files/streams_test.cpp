#include <Eigen/SVD>

#include "core/base/random.h"
#include "core/devices/files/correlation.h"
#include "core/devices/files/offset_estimate.h"
#include "core/devices/files/overlap.h"
#include "core/devices/files/pose_stream.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

/// Two seconds of a logger at 400 Hz, which writes `pose_in(row)`.
PoseStream logged(const std::function<Pose(int)>& pose_in) {
  RecordedBody body;
  for (int row = 0; row <= 800; ++row) body.poses.push_back({row / 400.0, pose_in(row)});
  return posesInRoom({}, body, UpAxis::Z);
}

Pose alongX(double metres) {
  return {{metres, 0, 0}};
}

/// A hand that turns the holder in the air, smoothly and without repeating itself.
class Waving {
 public:
  explicit Waving(Random& random) {
    for (auto& [axis, rate, phase] : waves_)
      std::tie(axis, rate, phase) = std::tuple<Vec3, double, double>(
          0.15 * random.normal3(), random.uniform(0.5, 7), random.uniform(0, 7));
  }

  Rotation at(double time) const {
    Vec3 turn = Vec3::Zero();
    for (const auto& [axis, rate, phase] : waves_) turn += axis * std::sin(rate * time + phase);
    return turnBy(turn);
  }

 private:
  std::array<std::tuple<Vec3, double, double>, 12> waves_;
};

std::optional<OffsetEstimate> estimateFromWeight(const Waving& tracked, const Waving& weighed, double offset,
                                                 Random& random) {
  const Rotation R_FB = turnBy(random.normal3());
  std::vector<TimedPose> poses;
  std::vector<TimedWrench> wrenches;
  poses.reserve(20UL * 120);
  for (int row = 0; row < 20 * 120; ++row)
    poses.push_back({row / 120.0, Pose{1e-4 * random.normal3(), tracked.at(row / 120.0)}});
  for (int row = 0; row < 17 * 500; ++row) {
    const Vec3 weight = R_FB * weighed.at(offset + row / 500.0).conjugate() * Vec3(0, 0, -2);
    wrenches.push_back({row / 500.0, Wrench{weight + Vec3(5, -3, 1) + 0.05 * random.normal3()}});
  }
  return estimateOffset(poses, wrenches);
}

}  // namespace

TEST_CASE("a slow tracker's repeated poses give a steady speed, not a staircase", "[streams]") {
  const int rows_per_update = GENERATE(4, 13, 40);
  const PoseStream stream =
      logged([&](int row) { return alongX(0.1 * (row - row % rows_per_update) / 400); });
  const std::vector<Reading> readings = resample(stream.poses, {}, 0, {0, 1.8});
  for (std::size_t i = 1; i < readings.size(); ++i)
    REQUIRE_THAT(readings[i].body.value().position.x() - readings[i - 1].body.value().position.x(),
                 WithinRel(0.001, 1e-6));
}

TEST_CASE("a frozen pose is a gap if it ends in a jump, and a rest if the body sets off from it",
          "[streams]") {
  const auto held = [](int row) { return row > 200 && row < 400; };
  const PoseStream lost = logged([&](int row) { return alongX(0.00025 * (held(row) ? 200 : row)); });
  CHECK(lost.frozen == 199);
  CHECK_FALSE(lost.poses[300].value);
  const PoseStream rested =
      logged([](int row) { return alongX(0.002 * (std::min(row, 200) + std::max(row - 400, 0))); });
  CHECK(rested.frozen == 0);
  CHECK(rested.poses[300].value.value().position.x() == 0.4);
}

TEST_CASE("a noisy tracker that falls exactly still has lost the body", "[streams]") {
  Random random(1, Stream::Noise);
  Pose last;
  CHECK(logged([&](int row) {
          return last = row > 600 ? last : Pose{1e-4 * random.normal3(), turnBy(1e-3 * random.normal3())};
        }).frozen == 200);
}

TEST_CASE("short holes are bridged, long ones and empty rows are gaps, and each is reported", "[streams]") {
  std::vector<TimedPose> poses;
  std::vector<TimedWrench> wrenches;
  for (int row = 0; row <= 300; ++row) {
    if (row != 100 && (row <= 150 || row >= 170)) poses.push_back({row / 100.0, alongX(row / 1000.0)});
    wrenches.push_back({row / 100.0, row == 200 ? std::nullopt : std::optional(Wrench{{1.0 * row, 0, 0}})});
  }
  const Overlap overlap = overlapOf(poses, wrenches, 0.5, {0, 2.9});
  REQUIRE(overlap.readings.size() == 241);
  CHECK_THAT(overlap.readings[50].body.value().position.x(), WithinAbs(0.1, 1e-9));
  CHECK(overlap.readings[50].wrench.value().force.x() == 50);
  CHECK(overlap.of_poses.bridged_holes == 1);
  REQUIRE(overlap.of_poses.gaps.size() == 1);
  CHECK_THAT(overlap.of_poses.gapTime(), WithinAbs(0.19, 1e-9));
  REQUIRE(overlap.of_wrenches.gaps.size() == 1);
  CHECK_THAT(overlap.of_wrenches.gaps[0].to, WithinAbs(2.5, 1e-9));
}

TEST_CASE("agreement by FFT matches the direct sums", "[streams]") {
  Random random(GENERATE(1, 2, 3), Stream::Noise);
  Signal a(3, 40);
  Signal b(3, GENERATE(7, 25, 61));
  for (Signal* signal : {&a, &b}) {
    for (auto sample : signal->colwise()) sample = random.normal3();
  }
  const std::vector<double> agreement = agreementByLag(a, b);
  for (Eigen::Index lag = 1 - b.cols(); lag < a.cols(); ++lag) {
    const Eigen::Index first = std::max<Eigen::Index>(lag, 0);
    const Eigen::Index count = std::min(a.cols(), b.cols() + lag) - first;
    const Signal of_a = a.middleCols(first, count);
    const Signal of_b = b.middleCols(first - lag, count);
    const double direct = Eigen::Matrix3d(of_a * of_b.transpose()).jacobiSvd().singularValues().sum() /
                          of_a.norm() / of_b.norm();
    REQUIRE_THAT(agreement.at(lag + b.cols() - 1),
                 WithinAbs(direct, 1e-3));  // roots of eigenvalues near zero
  }
}

TEST_CASE("the tool's weight gives the offset, whatever the sensor's mounting and bias", "[streams]") {
  const Seed seed = GENERATE(range(0, 10));
  Random random(seed, Stream::Noise);
  const Waving hand(random);
  const double offset = random.uniform(-4, 6);
  const OffsetEstimate estimate = estimateFromWeight(hand, hand, offset, random).value();
  CAPTURE(seed, estimate.agreement, estimate.rival, estimate.spread);
  CHECK(estimate.cue == Cue::Weight);
  CHECK(estimate.sure());
  CHECK_THAT(estimate.offset, WithinAbs(offset, 0.003));
}

TEST_CASE("files of different trials give no sure offset", "[streams]") {
  const Seed seed = GENERATE(range(0, 20));
  Random random(seed, Stream::Noise);
  const Waving one(random);
  const Waving another(random);
  CAPTURE(seed);
  CHECK_FALSE(estimateFromWeight(one, another, 0, random).value().sure());
}

}  // namespace blindplug

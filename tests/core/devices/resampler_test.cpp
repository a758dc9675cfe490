#include "core/devices/resampler.h"

#include "core/base/random.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

// Both are linear in time, so interpolating and averaging have closed forms.
Pose steadyMotion(double time) {
  return {Vec3(1, 2, 3) + time * Vec3(0.1, -0.2, 0.3), turnBy(time * Vec3(0, 3, 4))};
}

Wrench risingLoad(double time) {
  return {time * Vec3(10, 0, -5), time * Vec3(0, 1, 0)};
}

/// The readings at 0.1 s, 0.11 s and so on to 1.09 s, after `change` has had each message.
std::vector<Reading> resampled(double pose_rate, double wrench_rate, const auto& change) {
  Resampler resampler(0.1);
  for (int i = 0; i < 1.3 * pose_rate; ++i) {
    TimedPose message{i / pose_rate, steadyMotion(i / pose_rate)};
    if (i % 2 == 1) message.value->orientation.coeffs() *= -1;  // the same rotation
    if (change(message)) resampler.add(message);
  }
  for (int i = 0; i < 1.3 * wrench_rate; ++i) {
    TimedWrench message{i / wrench_rate, risingLoad(i / wrench_rate)};
    if (change(message)) resampler.add(message);
  }
  std::vector<Reading> readings;
  while (readings.size() < 100 && resampler.ready()) readings.push_back(resampler.next());
  REQUIRE(readings.size() == 100);
  return readings;
}

}  // namespace

TEST_CASE("streams at any rate come out at 100 Hz with their true values", "[resampler]") {
  Random random(GENERATE(range(1, 11)), Stream::Noise);
  const double wrench_rate = 7000 / std::floor(random.uniform(1, 200));
  const auto readings = resampled(random.uniform(25, 360), wrench_rate, [](const auto&) { return true; });
  for (std::size_t i = 0; i < readings.size(); ++i) {
    const double time = 0.1 + 0.01 * static_cast<double>(i);
    REQUIRE((readings[i].body.value().position - steadyMotion(time).position).norm() < 1e-6);
    REQUIRE(readings[i].body->orientation.angularDistance(steadyMotion(time).orientation) < 1e-5);
    // The mean's time is the period's middle, to within the stream's spacing.
    REQUIRE_THAT(readings[i].wrench.value().force.x(),
                 WithinAbs(risingLoad(time - 0.005).force.x(), 5.01 / wrench_rate));
  }
}

TEST_CASE("one bad message makes a gap of its period", "[resampler]") {
  const auto readings = resampled(1000, 7000, [](auto& message) {
    if (std::abs(message.time - 0.505) < 1e-9) message.value.reset();
    return true;
  });
  for (std::size_t i = 0; i < readings.size(); ++i) {
    CHECK(readings[i].body.has_value() == (i != 41));
    CHECK(readings[i].wrench.has_value() == (i != 41));
  }
}

TEST_CASE("a tracker's glitch is a gap for as long as it lasts", "[resampler]") {
  const Pose glitch =
      GENERATE(Pose{{0.25, 0, 0}}, Pose{{0, -0.07, 0}}, Pose{Vec3::Zero(), turnBy({3.14, 0, 0})});
  const auto pose_at = [](double time) { return Pose{{0.1 * time, 0, 0}}; };
  Resampler resampler(0.1);
  for (int i = 0; i < 120; ++i)
    resampler.add(TimedPose{i / 120.0, i >= 60 && i < 72 ? pose_at(i / 120.0) * glitch : pose_at(i / 120.0)});
  for (int i = 10; i < 90; ++i) {
    const std::optional<Pose> body = resampler.next().body;
    REQUIRE(body.has_value() == (i < 50 || i > 60));
    if (body) REQUIRE((body->position - pose_at(i / 100.0).position).norm() < 1e-9);
  }
}

TEST_CASE("a short silence is bridged, and a long one is a gap", "[resampler]") {
  const auto readings = resampled(100, 100, [](const auto& message) {
    return std::abs(message.time - 0.3) > 0.015 && std::abs(message.time - 0.7) > 0.045;
  });
  for (std::size_t i = 0; i < readings.size(); ++i) {
    const bool silent = i >= 56 && i <= 64;
    CHECK(readings[i].body.has_value() == !silent);
    CHECK(readings[i].wrench.has_value() == !silent);
  }
}

}  // namespace blindplug

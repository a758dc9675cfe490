#include "core/sensing/contact.h"

#include "core/base/random.h"
#include "core/base/table.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

ContactReading readingOfSteady(const Vec3& force) {
  ContactSensor sensor(0.3);
  sensor.update(force);
  return sensor.update(force);
}

TEST_CASE("a real holder's recording gives the right readings", "[sensing]") {
  const auto path = outsideFile("data/holder-wrench.csv");
  if (!path) return;
  const Eigen::MatrixXd forces =
      readNumberTable(*path, std::to_array<std::string_view>({"fx", "fy", "fz"})).values;
  ContactSensor sensor(0.3);
  std::vector<ContactReading> readings;
  // In the sensor's frame, pressing reads as −z.
  for (const auto& f : forces.colwise()) readings.push_back(sensor.update({-f.z(), f.y(), f.x()}));
  const auto all = [&](std::size_t first, std::size_t last, auto right) {
    return std::ranges::all_of(std::span(readings).subspan(first, last - first + 1), right);
  };
  const auto in_the_air = [](const ContactReading& r) { return r == ContactReading{}; };
  REQUIRE(readings.size() > 10350);
  CHECK(all(0, 299, in_the_air));
  CHECK(all(1750, 2149, in_the_air));
  CHECK(all(10350, readings.size() - 1, in_the_air));
  CHECK(all(330, 1499, [](const ContactReading& r) { return r.touching && r.pressing() && !r.atEdge(); }));
  CHECK(all(1600, 1659, [](const ContactReading& r) { return r.touching && r.atEdge(); }));
}

TEST_CASE("friction is never an edge, however hard the plug is pressed", "[sensing]") {
  Random random(2, Stream::Noise);
  for (int i = 0; i < 200; ++i) {
    const double press = random.uniform(2, 40);
    const Vec3 force = press * (Vec3::UnitX() + 0.3 * sideways(random.normal3()).normalized());
    CHECK(readingOfSteady(force) == ContactReading{true, Sides::kAhead});
  }
}

TEST_CASE("the blocked side is the one that the force comes from", "[sensing]") {
  CHECK(readingOfSteady({0, 4, 0}).blocked == Sides::kLeft);
  CHECK(readingOfSteady({0, -4, 0}).blocked == Sides::kRight);
  CHECK(readingOfSteady({0, 0, 4}).blocked == Sides::kBottom);
  CHECK(readingOfSteady({3, 0, -3}).blocked == (Sides::kAhead | Sides::kTop));
  CHECK(readingOfSteady({-4, 0, 0}).blocked == Sides::kBehind);
}

TEST_CASE("a force that hovers at the threshold does not make the reading chatter", "[sensing]") {
  ContactSensor sensor(0.3);
  int changes = 0;
  bool touching = false;
  for (int i = 0; i < 100; ++i) {
    const bool now = sensor.update({1 + 0.15 * std::sin(i / 2.0), 0, 0}).touching;
    changes += std::exchange(touching, now) != now ? 1 : 0;
  }
  CHECK(changes == 1);
}

}  // namespace
}  // namespace blindplug

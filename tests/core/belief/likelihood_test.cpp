#include "core/belief/likelihood.h"

#include "core/base/random.h"
#include "core/scene/scene_json.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

constexpr ContactReading kFree{};
constexpr ContactReading kPressing{true, Sides::kAhead};
constexpr ContactReading kBlockedLeft{true, Sides::kLeft};
constexpr ContactReading kBlockedRight{true, Sides::kRight};
constexpr ContactReading kBlockedBelow{true, Sides::kBottom};

bool couldGive(Likelihood& likelihood, const Box& cell, const Evidence& evidence) {
  return likelihood.evaluate({cell.min(), cell.sizes(), Index3::Ones()}, evidence)[0] > 0;
}

TEST_CASE("each place gives only the readings that the drawing of the scene allows", "[belief]") {
  // Millimetres in S. The wall's face is at x = −10, or −40 for socket C; the outer pins reach 11.5 to each
  // side.
  const auto [what, scene, place, reading, possible] =
      GENERATE(table<std::string, std::string, Vec3, ContactReading, bool>({
          {"in the air", "socket-a", {100, 0, 0}, kFree, true},
          {"in the air", "socket-a", {100, 0, 0}, kPressing, false},
          {"on the wall", "socket-a", {-10, 200, 0}, kPressing, true},
          {"on the wall", "socket-a", {-10, 200, 0}, kBlockedLeft, false},
          {"pins in the wall", "socket-a", {-13, 200, 0}, kFree, false},
          {"holder in the wall", "socket-a", {-150, 410, 0}, kFree, false},
          {"holder on the wall's right side", "socket-a", {-150, 417.5, 0}, kBlockedLeft, true},
          {"holder on the wall's right side", "socket-a", {-150, 417.5, 0}, kBlockedRight, false},
          {"wholly behind the wall", "socket-a", {-300, 0, 0}, kFree, true},
          {"holder on the table", "socket-a", {-300, 500, -182.5}, kBlockedBelow, true},
          {"against the plate's left edge", "socket-a", {-10, -46.5, 0}, kBlockedRight, true},
          {"on the plate", "socket-a", {0, 5, 5}, kPressing, true},
          {"a pin in the ring", "socket-a", {0, 12, 0}, kFree, false},
          {"a pin on the ring", "socket-a", {2, 12, 0}, kPressing, true},
          {"inside the ring, at its right", "socket-a", {0, 9, 0}, kBlockedRight, true},
          {"inside the ring, at its right", "socket-a", {0, 9, 0}, kBlockedLeft, false},
          {"in the holes", "socket-a", {-12, 0, 0}, kFree, true},
          {"beside the holes, as deep", "socket-a", {-12, 3, 0}, kFree, false},
          {"resting over the holes", "socket-a", {0, 0, 0}, kPressing, false},
          {"on the recess's floor", "socket-b", {-17, 4, 0}, kPressing, true},
          {"above the recess's floor", "socket-b", {-10, 3, 0}, kPressing, false},
          {"in the recess's wall", "socket-b", {-10, 12, 0}, kFree, false},
          {"body against the box", "socket-c", {-40, 52.5, 0}, kBlockedLeft, true},
          {"body in the box", "socket-c", {-40, 49, 0}, kFree, false},
      }));
  CAPTURE(what, scene, reading.blocked);
  Likelihood likelihood(loadScene(scene));
  CHECK(couldGive(likelihood, boxAround(place / 1000, Vec3::Constant(0.0004)), {reading}) == possible);
}

TEST_CASE("a wide cell can feel a hole's rim, but cannot be in the hole", "[belief]") {
  Likelihood likelihood(loadScene("socket-c"));
  CHECK(couldGive(likelihood, boxAround({0, 0.01, 0}, {0.001, 0.03, 0.01}), {kBlockedLeft}));
  CHECK_FALSE(couldGive(likelihood, boxAround({-0.01, 0.01, 0}, {0.001, 0.03, 0.01}), {kFree}));
}

TEST_CASE("a cell that a turned plug could lie in freely is never ruled out", "[belief]") {
  // The twin: a point of the plug is in the wall, or none is.
  const Scene scene = loadScene("socket-a");
  Likelihood likelihood(scene);
  Random random(6, Stream::Filter);
  int clear = 0;
  int ruled_out = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    const Rotation turn(Eigen::AngleAxisd(random.uniform(0, 0.5), random.normal3().normalized()));
    const Vec3 place(random.uniform(-0.22, 0.01), random.uniform(0.37, 0.46), random.uniform(0.15, 0.25));
    bool hits = false;
    for (int mm = 0; mm <= 194 && !hits; ++mm) {
      for (int k = 0; k < 32; ++k) {
        // Each part's outline, or one that encloses it: the pins and the body lie within the holder's radius.
        const Vec3 q(mm / 1000.0, 0.0175 * std::cos(k * std::numbers::pi / 16),
                     0.0175 * std::sin(k * std::numbers::pi / 16));
        hits = hits || scene.wallBox().contains(place + turn * q);
      }
    }
    const bool possible = couldGive(likelihood, boxAround(place, Vec3::Constant(0.001)), {kFree, turn});
    if (!hits) REQUIRE(possible);
    clear += hits ? 0 : 1;
    ruled_out += possible ? 0 : 1;
  }
  CHECK(clear > 300);
  CHECK(ruled_out > 0.6 * (1500 - clear));
}

TEST_CASE("a cell fits a reading if any smaller cell within it does", "[belief]") {
  const std::string name = GENERATE("socket-a", "socket-b", "socket-c");
  const ContactReading reading = GENERATE(kFree, kPressing, kBlockedLeft, kBlockedBelow);
  Likelihood likelihood(loadScene(name));
  Random random(7, Stream::Filter);
  for (int trial = 0; trial < 300; ++trial) {
    const Vec3 center(random.uniform(-0.02, 0.004), random.uniform(-0.05, 0.05), random.uniform(-0.04, 0.04));
    const Box cell = boxAround(center, Vec3::Constant(random.uniform(0.002, 0.008)));
    const bool some_part =
        likelihood.evaluate({cell.min(), cell.sizes() / 4, Index3::Constant(4)}, {reading}).any();
    CAPTURE(name, center, cell.sizes().x(), reading.blocked);
    if (some_part) REQUIRE(couldGive(likelihood, cell, {reading}));
  }
}

}  // namespace
}  // namespace blindplug

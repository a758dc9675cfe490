#include <set>

#include "core/policies/built_in.h"
#include "core/scene/scene_json.h"
#include "tests/support/test.h"
#include "ui/view/marks.h"
#include "ui/view/orbit_camera.h"

namespace blindplug {

TEST_CASE("the cloud is as dense for a 3 mm belief as for the start box, and lies where the mass is",
          "[view]") {
  const double width = GENERATE(1.2, 0.003);
  MassGrid belief = MassGrid::uniform(boxAround(Vec3::Zero(), Vec3(0.4, 1, 0.1) * width), {10, 40, 8});
  for (int cell = 0; cell < belief.grid.count(); ++cell) {
    if (belief.grid.indexAt(cell).y() < 20) belief.mass[cell] = 0;
  }
  const Vertices cloud = beliefCloud(belief);
  CHECK_THAT(static_cast<double>(cloud.size()), WithinRel(12'000, 0.02));
  CHECK(std::ranges::all_of(cloud, [&](const Vertex& dot) { return dot.position.y() > -1e-6 * width; }));
}

TEST_CASE("zooming keeps the point of the wall under the pointer", "[view]") {
  const Scene scene = loadScene(kDefaultScene);
  OrbitCamera camera;
  camera.setViewSize({800, 450});
  camera.frame(Viewpoint::Front, scene);
  const QPointF pointer(500, 200);
  const Vec3 anchor = camera.pointAt(pointer, scene.wallBox());
  CHECK_THAT(anchor.x(), WithinAbs(scene.wallBox().max().x(), 1e-9));
  CHECK(anchor.y() > 0);
  camera.zoom(0.05, anchor);
  CHECK((camera.pointAt(pointer, scene.wallBox()) - anchor).norm() < 1e-9);
}

TEST_CASE("policies differ in their dashes as well as their colours", "[view]") {
  std::vector<PathStyle> styles{policyStyle(Searcher::External)};
  for (const BuiltInPolicy& policy : builtInPolicies()) styles.push_back(policyStyle(policy.searcher));
  for (const auto& [method, name] : kNames<Method>) {
    for (int ordinal = 0; ordinal < 4; ++ordinal) styles.push_back(policyStyle(method, ordinal));
  }
  std::set<std::uint16_t> dashes;
  std::set<QRgb> colors;
  for (const PathStyle& style : styles) {
    dashes.insert(style.dashes);
    colors.insert(style.color.rgb());
  }
  CHECK(dashes.size() == styles.size());
  CHECK(colors.size() == styles.size());
}

TEST_CASE("the colour maps grow steadily lighter", "[view]") {
  const ColorMap map = GENERATE(ColorMap::Belief, ColorMap::Value);
  for (int step = 0; step < 20; ++step) {
    CHECK(qGray(colorAt(map, step / 20.0).rgb()) < qGray(colorAt(map, (step + 1) / 20.0).rgb()));
  }
}

}  // namespace blindplug

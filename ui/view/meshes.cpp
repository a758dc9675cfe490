#include "ui/view/meshes.h"

#include <numbers>

#include "core/scene/solids.h"
#include "ui/style/theme.h"

namespace blindplug {
namespace {

constexpr double kLegLength = 0.7;  // [m]
constexpr double kLegWidth = 0.045;
constexpr double kFloorReach = 5;

QColor colorOf(Part part) {
  switch (part) {
    case Part::Wall:
      return Theme::kWall;
    case Part::Table:
      return Theme::kTable;
    case Part::Block:
      return Theme::kBlock;
    case Part::Socket:
    case Part::HoleBottom:
      return Theme::kSocket;
    case Part::Ring:
      return Theme::kRing;
    case Part::Pin:
      return Theme::kPin;
    case Part::Body:
      return Theme::kPlug;
    case Part::Holder:
      break;
  }
  return Theme::kHolder;
}

/// Appends one solid's triangles to a mesh.
class MeshWriter {
 public:
  MeshWriter(Vertices& mesh, const QColor& color) : mesh_(mesh), color_(channelsOf(color)) {}

  void operator()(const Box& box) const {
    const auto loop = [&box](double x) -> std::vector<Vec3> {
      const Vec3& low = box.min();
      const Vec3& high = box.max();
      return {{x, low.y(), low.z()}, {x, high.y(), low.z()}, {x, high.y(), high.z()}, {x, low.y(), high.z()}};
    };
    (*this)(Prism{{loop(box.max().x()), loop(box.min().x())}});
  }

  void operator()(const Prism& prism) const {
    const auto& front = prism.loops.front();
    const auto& back = prism.loops.back();
    for (std::size_t i = 0; i < front.size(); ++i) {
      const std::size_t next = (i + 1) % front.size();
      for (std::size_t k = 1; k < prism.loops.size(); ++k) {
        const auto& near = prism.loops[k - 1];
        const auto& far = prism.loops[k];
        addFlat(near[i], far[i], far[next]);
        addFlat(near[i], far[next], near[next]);
      }
      if (i == 0 || next == 0) continue;
      addFlat(front[0], front[i], front[next]);
      addFlat(back[0], back[next], back[i]);
    }
  }

  void operator()(const Rod& rod) const {
    constexpr int kTipSteps = 5;
    std::vector<Station> profile;
    if (rod.round_tip) {
      for (int i = 0; i <= kTipSteps; ++i) {
        const double angle = std::numbers::pi / 2 * i / kTipSteps;
        const Vec2 normal(-std::cos(angle), std::sin(angle));
        profile.push_back({rod.radius * (Vec2::UnitX() + normal), normal});
      }
    } else {
      profile = {{{0, 0}, {-1, 0}}, {{0, rod.radius}, {-1, 0}}, {{0, rod.radius}, {0, 1}}};
    }
    profile.insert(
        profile.end(),
        {{{rod.length, rod.radius}, {0, 1}}, {{rod.length, rod.radius}, {1, 0}}, {{rod.length, 0}, {1, 0}}});
    addLathed(rod.start, profile);
  }

 private:
  /// A point of a profile, as (along x, out from the axis).
  struct Station {
    Vec2 point;
    Vec2 normal;
  };

  void add(const Vec3& position, const Vec3& normal) const {
    mesh_.push_back({position.cast<float>(), normal.cast<float>(), color_, {}});
  }

  void addFlat(const Vec3& a, const Vec3& b, const Vec3& c) const {
    const Vec3 normal = (b - a).cross(c - a).normalized();
    for (const Vec3& corner : {a, b, c}) add(corner, normal);
  }

  void addLathed(const Vec3& start, const std::vector<Station>& profile) const {
    constexpr int kSides = 28;
    constexpr std::array<std::pair<int, int>, 6> kQuad{{{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}}};
    for (std::size_t i = 0; i + 1 < profile.size(); ++i) {
      for (int side = 0; side < kSides; ++side) {
        for (const auto& [along, around] : kQuad) {
          const double angle = 2 * std::numbers::pi * (side + around) / kSides;
          const auto turned = [angle](const Vec2& v) {
            return Vec3(v.x(), v.y() * std::cos(angle), v.y() * std::sin(angle));
          };
          add(start + turned(profile[i + along].point), turned(profile[i + along].normal));
        }
      }
    }
  }

  Vertices& mesh_;
  std::array<float, 4> color_;
};

Vertices meshOf(const std::vector<Solid>& solids) {
  Vertices mesh;
  for (const Solid& solid : solids) std::visit(MeshWriter(mesh, colorOf(solid.part)), solid.shape);
  return mesh;
}

/// Little light reaches into the holes and the recess.
void shadeHollows(const Scene& scene, Vertices& mesh) {
  constexpr double kHair = 1e-5;  // [m]
  const Box socket = scene.socketBox();
  const Rect face = scene.socket.face();
  const Rect inside(face.min() + Vec2::Constant(kHair), face.max() - Vec2::Constant(kHair));
  const double bottom = scene.socket.mouthLevel() - scene.socket.hole_depth;
  for (Vertex& vertex : mesh) {
    const Vec3 p = vertex.position.cast<double>();
    const bool hole_floor =
        std::abs(p.x() - bottom) < kHair && vertex.direction.x() > 0.5F && socket.exteriorDistance(p) < kHair;
    if (!hole_floor && !inside.contains(p.tail<2>())) continue;
    const auto light = static_cast<float>(1 - 0.95 * std::clamp(p.x() / bottom, 0.0, 1.0));
    for (int channel = 0; channel < 3; ++channel) vertex.color[channel] *= light;
  }
}

}  // namespace

Vertices fixtureMesh(const Scene& scene) {
  Vertices mesh = meshOf(fixtureSolids(scene));
  shadeHollows(scene, mesh);
  const Box table = scene.tableBox();
  for (const auto corner :
       {Box::BottomLeftFloor, Box::BottomRightFloor, Box::TopLeftFloor, Box::TopRightFloor}) {
    const Vec3 inwards = (table.center() - table.corner(corner)).cwiseSign();
    const Vec3 center =
        table.corner(corner) + inwards.cwiseProduct(Vec3(kLegWidth, kLegWidth, -kLegLength / 2));
    MeshWriter(mesh, Theme::kTable.darker(170))(boxAround(center, {kLegWidth, kLegWidth, kLegLength}));
  }
  return mesh;
}

Vertices plugMesh(const Plug& plug) {
  return meshOf(plugSolids(plug));
}

Vertices floorMesh(const Scene& scene) {
  const Eigen::AlignedBox3f table = scene.tableBox().cast<float>();
  Vertices mesh;
  for (const auto& [x, y] : {std::pair{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}) {
    mesh.push_back({Vec3(x * kFloorReach, y * kFloorReach, table.min().z() - kLegLength).cast<float>(),
                    Eigen::Vector3f::UnitZ(),
                    channelsOf(Theme::kFloor),
                    {table.min().x(), table.min().y(), table.max().x(), table.max().y()}});
  }
  return mesh;
}

}  // namespace blindplug

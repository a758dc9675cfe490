#include "sim/workflow/study/maps.h"

#include "core/scene/outline.h"

namespace blindplug {
namespace {

Polyline closed(Polygon corners) {
  corners.push_back(corners.front());
  return corners;
}

/// How a point of S appears, in W's coordinates.
using View = std::function<Vec2(const Vec3&)>;

View fromFront(const Scene& scene) {
  return [scene](const Vec3& p) -> Vec2 { return scene.toWall(p).tail<2>(); };
}

/// The wall is at the top, as it is for someone facing it.
View fromAbove(const Scene& scene) {
  return [scene](const Vec3& p) { return Vec2(scene.toWall(p).y(), -scene.toWall(p).x()); };
}

Rect seen(const View& view, const Box& box) {
  return Rect(view(box.min())).extend(view(box.max()));
}

MapFigure::Panel roomPanel(const Scene& scene, const View& view, std::string title, Searcher searcher) {
  constexpr double kMargin = 0.05;
  MapFigure::Panel panel{std::move(title), searcher, {}, "y (m)", "z (m)", {}, {}, {}, {}};
  std::vector<Box> boxes = scene.blockBoxes();
  boxes.insert(boxes.begin(), {scene.wallBox(), scene.socketBox()});
  for (const Box& box : boxes)
    panel.outlines.push_back(closed(Outline::rectangle(seen(view, box)).corners()));
  const Rect room = seen(view, scene.wallBox().merged(scene.startBox()));
  panel.bounds = {room.min().array() - kMargin, room.max().array() + kMargin};
  return panel;
}

MapFigure::Panel facePanel(const Scene& scene, std::string title, Searcher searcher) {
  constexpr int kSides = 32;
  const Socket& socket = scene.socket;
  const Vec2 half = Vec2(1.25, 0.75).cwiseProduct(socket.face().sizes());
  MapFigure::Panel panel{
      std::move(title), searcher, {-half, half}, "y from the socket (m)", "z (m)", {}, {}, {}, {}};
  std::vector<Outline> shapes{Outline::rectangle(socket.face())};
  for (const Vec2& pin : scene.plug.pins) shapes.push_back(Outline::round(pin, socket.hole_radius, kSides));
  if (socket.ring) shapes.push_back(Outline::round(Vec2::Zero(), socket.ring->inner_radius, kSides));
  if (socket.recess) shapes.push_back(Outline::hexagon(socket.recess->width, socket.recess->height));
  for (const Outline& shape : shapes) panel.outlines.push_back(closed(shape.corners()));
  return panel;
}

Polyline pathOf(const Trail& trail, const View& view) {
  Polyline path;
  for (const Eigen::Vector3f& point : trail.points()) path.push_back(view(point.cast<double>()));
  return path;
}

/// The share of the trails that come to each cell while the plug is at the wall, or beyond it.
Eigen::ArrayXXd sharesOf(std::span<const Trail* const> trails, const Scene& scene, const Rect& bounds) {
  constexpr int kColumns = 44;
  const double cell = bounds.sizes().x() / kColumns;
  const Eigen::Array2i size(kColumns, std::max(1, static_cast<int>(std::lround(bounds.sizes().y() / cell))));
  const double at_wall = scene.socketBox().max().x() + 0.01;
  Eigen::ArrayXXd shares = Eigen::ArrayXXd::Zero(size.x(), size.y());
  for (const Trail* trail : trails) {
    Eigen::ArrayXXd visited = Eigen::ArrayXXd::Zero(size.x(), size.y());
    for (const Eigen::Vector3f& point : trail->points()) {
      const Vec2 place = scene.toWall(point.cast<double>()).tail<2>();
      const Eigen::Array2i index =
          ((place - bounds.min()).array() / bounds.sizes().array() * size.cast<double>()).floor().cast<int>();
      if (point.x() < at_wall && (index >= 0).all() && (index < size).all())
        visited(index.x(), index.y()) = 1;
    }
    shares += visited / trails.size();
  }
  return shares;
}

std::optional<MapFigure::Panel> panelOf(const ExperimentResults& results, MapKind kind, const Scene& scene,
                                        const std::string& policy) {
  constexpr std::size_t kMostPaths = 25;  // more hide each other
  std::vector<const ResultRow*> rows;
  std::vector<const Trail*> trails;
  for (std::size_t i = 0; i < results.rows.size(); ++i) {
    if (results.rows[i].policy != policy || results.rows[i].condition.scene != scene.name) continue;
    rows.push_back(&results.rows[i]);
    if (i < results.trails.size() && !results.trails[i].points().empty())
      trails.push_back(&results.trails[i]);
  }
  if (rows.empty()) return std::nullopt;
  const std::string title = results.experiment.scenes.size() > 1 ? scene.name + " · " + policy : policy;
  const Searcher searcher = rows.front()->searcher;
  if (kind == MapKind::SocketFace) {
    MapFigure::Panel panel = facePanel(scene, title, searcher);
    trails.resize(std::min(trails.size(), kMostPaths));
    for (const Trail* trail : trails)
      panel.paths.push_back(pathOf(*trail, [](const Vec3& p) -> Vec2 { return p.tail<2>(); }));
    return panel;
  }
  MapFigure::Panel panel = roomPanel(scene, fromFront(scene), title, searcher);
  if (kind == MapKind::Visits) {
    panel.shares = sharesOf(trails, scene, panel.bounds);
    return panel;
  }
  for (const ResultRow* row : rows) {
    if (row->first_contact) panel.points.emplace_back(row->first_contact->tail<2>());
  }
  return panel.points.empty() ? std::nullopt : std::optional(panel);
}

}  // namespace

std::string titleOf(MapKind kind) {
  if (kind == MapKind::FirstContact) return "Where the plug was at its first contact";
  return kind == MapKind::Visits ? "Where the searches went on the wall" : "Paths on the socket's face";
}

MapFigure mapOf(const ExperimentResults& results, MapKind kind) {
  MapFigure figure;
  for (const Scene& scene : results.experiment.scenes) {
    for (const std::string& policy : results.experiment.policies) {
      if (auto panel = panelOf(results, kind, scene, policy)) figure.panels.push_back(std::move(*panel));
    }
  }
  return figure;
}

MapFigure mapOf(std::span<const Shown* const> demonstrations) {
  constexpr std::size_t kMostPaths = 150;
  const Scene& scene = demonstrations.front()->demonstration.trial.scene;
  MapFigure figure;
  for (const auto& [view, title, up] : {std::tuple{fromFront(scene), "From the front", "z (m)"},
                                        {fromAbove(scene), "From above", "−x (m)"}}) {
    MapFigure::Panel panel = roomPanel(scene, view, title, Searcher::Teachers);
    panel.up = up;
    panel.bounds.extend(seen(view, boxAround(scene.wallBox().center(), {0.5, 0.1, 0.6})));  // where misses go
    panel.outlines.push_back(closed(Outline::rectangle(seen(view, scene.startBox())).corners()));
    const std::size_t stride = 1 + (demonstrations.size() - 1) / kMostPaths;
    for (std::size_t i = 0; i < demonstrations.size(); ++i) {
      panel.points.push_back(view(demonstrations[i]->demonstration.trial.start.position));
      if (i % stride == 0) panel.paths.push_back(pathOf(demonstrations[i]->trail, view));
    }
    figure.panels.push_back(std::move(panel));
  }
  return figure;
}

}  // namespace blindplug

#include "core/devices/calibration/edge_fit.h"

#include "core/devices/calibration/robust_fit.h"

namespace blindplug {
namespace {

struct EdgeTouch {
  Pose plug;     ///< X_WP, for the wall as it was known before
  Vec3 outward;  ///< the edge's normal: +z for the top, ±y for a side
};

/// Those in which the shaft reaches through the wall's whole thickness, and is pushed up or to a side.
std::vector<EdgeTouch> edgeTouches(Postures postures, const Scene& scene, const Calibration& calibration) {
  const Pose X_WR = calibration.wall_in_room.inverse();
  const double shaft_start = scene.plug.pin_length + scene.plug.body_length;
  std::vector<EdgeTouch> touches;
  for (const Posture& posture : postures) {
    const Pose plug = X_WR * posture.body * calibration.plug_in_body;
    const bool across = (plug * Vec3(shaft_start, 0, 0)).x() < -scene.wall.thickness &&
                        (plug * Vec3(shaft_start + scene.plug.holder_length, 0, 0)).x() > 0;
    if (!across || !pressed(posture, calibration.sensor)) continue;
    const Vec3 push = (X_WR.orientation * forceInRoom(posture, calibration.sensor)).normalized();
    for (const Vec3& outward : {Vec3(0, 0, 1), Vec3(0, 1, 0), Vec3(0, -1, 0)}) {
      if (push.dot(outward) > std::cos(fromDegrees(35))) touches.push_back({plug, outward});
    }
  }
  return touches;
}

/// Between the shaft and the nearer of the edge's front and back corners [m].
double clearance(const Scene& scene, const Pose& X_WP, const Vec3& outward) {
  const Vec3 axis = X_WP.orientation * Vec3::UnitX();
  const double slope = axis.dot(outward) / axis.x();
  const double edge = Vec3(0, scene.wall.width, scene.wall.height).dot(outward.cwiseAbs()) / 2;
  const double at_front = X_WP.position.dot(outward) - slope * X_WP.position.x() - edge;
  return std::min(at_front, at_front - slope * scene.wall.thickness) / std::hypot(1, slope) -
         scene.plug.holder_radius;
}

}  // namespace

Coverage coverEdges(Postures postures, const Scene& scene, const Calibration& calibration) {
  constexpr double kSlidShare = 0.5;  // of the wall's width
  constexpr double kOnTheSide = 20;
  Rect top;
  double on_top = 0;
  double on_side = 0;
  for (const EdgeTouch& touch : edgeTouches(postures, scene, calibration)) {
    if (touch.outward.z() > 0) top.extend(touch.plug.position.tail<2>());
    ++(touch.outward.z() > 0 ? on_top : on_side);
  }
  // The fit may leave out a fifth as slips, which must not be a whole edge.
  return coverageOf(
      {{top.isEmpty() ? 0 : top.sizes().x() / (kSlidShare * scene.wall.width),
        "Press the shaft down on the wall's top edge, and slide it along."},
       {on_side / std::max(kOnTheSide, on_top / 3), "Press the shaft against a side edge of the wall."},
       {on_top / std::max(1.0, on_side / 3), "Slide the shaft along the top edge again."}});
}

void fitEdges(Postures postures, const Scene& scene, Calibration& calibration, Report& report) {
  const std::vector<EdgeTouch> touches = edgeTouches(postures, scene, calibration);
  const auto move_of = [](const Eigen::VectorXd& x) { return Pose{{0, x[0], x[1]}, turnBy({x[2], 0, 0})}; };
  const RobustFit fit = fitRobustly(Eigen::VectorXd::Zero(3), [&](const Eigen::VectorXd& x) {
    const Pose back = move_of(x).inverse();
    Eigen::MatrixXd clearances(1, touches.size());
    for (int i = 0; i < clearances.size(); ++i)
      clearances(i) = clearance(scene, back * touches[i].plug, touches[i].outward);
    return clearances;
  });
  report.require(
      "The shaft's residual from the edges", fit.residual, 0.0015, kInMillimetres,
      "Keep the round shaft, not the plug, on the edge. Check that the scene has the real wall's size.");
  report.note("The wall's roll", fit.parameters[2], kInDegrees);
  calibration.wall_in_room = calibration.wall_in_room * move_of(fit.parameters);
  calibration.residuals.edges = fit.residual;
}

}  // namespace blindplug

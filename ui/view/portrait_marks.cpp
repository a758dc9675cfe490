#include "ui/view/portrait_marks.h"

#include <numbers>

#include "ui/view/strips.h"

namespace blindplug {
namespace {

constexpr int kMeridians = 32;
constexpr int kParallels = kMeridians / 4;

/// A point of the unit sphere, whose poles are on x.
Vec3 onSphere(int parallel, int meridian) {
  const double from_pole = std::numbers::pi * parallel / kParallels;
  const double around = 2 * std::numbers::pi * meridian / kMeridians;
  return {std::cos(from_pole), std::sin(from_pole) * std::cos(around),
          std::sin(from_pole) * std::sin(around)};
}

double relativeWeight(const Portrait& portrait, const Portrait::Ellipsoid& ellipsoid) {
  return ellipsoid.weight / portrait.gaussians.front().weight;
}

}  // namespace

Vertices fieldArrows(const Portrait& portrait, const QColor& color) {
  constexpr double kWidest = 1.9;        // [px]
  constexpr double kWidthPerMetre = 70;  // of spacing, so that close arrows do not run together
  Vertices strip;
  for (const Portrait::Site& site : portrait.field) {
    const QColor shade = withAlpha(color, std::lerp(kUnfamiliarOpacity, 1.0, site.familiarity));
    for (const Mode& mode : site.modes) {
      const Vec3 along = 0.8 * site.spacing * std::sqrt(mode.share) * mode.direction;
      // One that points inwards is drawn back until its tip is at the site, so that the wall does not bury
      // it.
      const Vec3 from = site.position + Vec3(std::max(0.0, -along.x()), 0, 0);
      addArrow(strip, from.cast<float>(), (from + along).cast<float>(), shade,
               static_cast<float>(std::min(kWidest, kWidthPerMetre * site.spacing)));
    }
  }
  return strip;
}

Vertices gaussianShells(const Portrait& portrait) {
  constexpr double kDensest = 0.55;
  Vertices triangles;
  for (const Portrait::Ellipsoid& ellipsoid : portrait.gaussians) {
    const auto color = channelsOf(withAlpha(kGaussianColor, kDensest * relativeWeight(portrait, ellipsoid)));
    const Eigen::Matrix3d to_normal = ellipsoid.axes.inverse().transpose();
    const auto add = [&](const Vec3& unit) {
      triangles.push_back({(ellipsoid.center + ellipsoid.axes * unit).cast<float>(),
                           (to_normal * unit).normalized().cast<float>(),
                           color,
                           {}});
    };
    for (int parallel = 0; parallel < kParallels; ++parallel) {
      for (int meridian = 0; meridian < kMeridians; ++meridian) {
        for (const auto& [down, along] : {std::pair{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}})
          add(onSphere(parallel + down, meridian + along));
      }
    }
  }
  return triangles;
}

Vertices gaussianOutlines(const Portrait& portrait) {
  Vertices strip;
  for (const Portrait::Ellipsoid& ellipsoid : portrait.gaussians) {
    std::array<Point, kMeridians + 1> equator;
    for (int meridian = 0; meridian <= kMeridians; ++meridian)
      equator[meridian] =
          (ellipsoid.center + ellipsoid.axes * onSphere(kParallels / 2, meridian)).cast<float>();
    addLine(strip, equator,
            {withAlpha(kGaussianColor, std::lerp(0.1, 1.0, relativeWeight(portrait, ellipsoid)))}, 1);
  }
  return strip;
}

}  // namespace blindplug

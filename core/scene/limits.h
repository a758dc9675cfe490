#pragma once

#include <cstddef>

namespace blindplug {

struct Limits {
  double low;
  double high;
};

/// What a scene's numbers may be, for the reader and the editor alike. Metres, radians and newtons.
struct SceneLimits {
  static constexpr double kShortest = 0.001;  ///< the physics rounds every edge by 0.2 mm

  static constexpr Limits kDetail{kShortest, 0.5};
  static constexpr Limits kFixture{kShortest, 5};  ///< the sides of wall, table, blocks and start box
  static constexpr Limits kPlace{-5, 5};
  static constexpr Limits kBlockProud{kShortest, 0.1};
  static constexpr Limits kTurn{-0.35, 0.35};
  // With more friction or noise than this, the contact reading cannot tell an edge from a face, or touch from
  // air.
  static constexpr Limits kFriction{0, 0.5};
  static constexpr Limits kForceNoise{0, 0.3};
  static constexpr Limits kDrift{0, 0.1};  ///< [m/√m]

  static constexpr std::size_t kMostPins = 16;
  static constexpr std::size_t kMostBlocks = 16;
};

}  // namespace blindplug

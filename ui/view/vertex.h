#pragma once

#include <Eigen/Core>
#include <QColor>
#include <array>
#include <vector>

namespace blindplug {

/// Which shaders draw a list of vertices, and so what its fields mean.
enum class Brush {
  Solid,   ///< lit triangles. `direction` is the normal
  Floor,   ///< triangles with a grid. `shape` is the rectangle in the table's shade: x, y, x, y
  Dots,    ///< translucent points. `shape` is diameter [m], least and most diameter [px]
  Shells,  ///< translucent triangles, densest where they turn away. `direction` is the normal
  Sights,  ///< points as for Dots, but cross-hairs that nothing hides
  Lines,   ///< a triangle strip. `direction` is the tangent; `shape` is side (±1), width [px], path [m],
           ///< dashes
  Arrows,  ///< as Lines, but nothing hides them
};

struct Vertex {
  Eigen::Vector3f position;
  Eigen::Vector3f direction;
  std::array<float, 4> color;
  std::array<float, 4> shape;
};

using Vertices = std::vector<Vertex>;

inline std::array<float, 4> channelsOf(const QColor& color) {
  return {color.redF(), color.greenF(), color.blueF(), color.alphaF()};
}

}  // namespace blindplug

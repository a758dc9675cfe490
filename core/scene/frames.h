#pragma once

// Frames and units, for the whole program. Metres, seconds, newtons and radians.
//
// W, the wall:   origin at the centre of the wall's face; x out of the wall, z up, y to the right of someone
//                facing it. Scene files and reported starts use W.
// S, the socket: W's axes, moved to the centre of the socket's face. Everything else uses S.
// P, the plug:   origin at the pin tips, on the holder's axis; x runs back along the holder. When the plug
//                points straight at the wall, P has S's axes. "The plug's position" is P's origin in S.

#include <Eigen/Geometry>

namespace blindplug {

using Vec2 = Eigen::Vector2d;  ///< (y, z): a point on a face
using Vec3 = Eigen::Vector3d;
using Rect = Eigen::AlignedBox2d;
using Box = Eigen::AlignedBox3d;
using Rotation = Eigen::Quaterniond;

inline Box boxAround(const Vec3& center, const Vec3& size) {
  return {center - size / 2, center + size / 2};
}

/// The box as someone facing the wall sees it.
inline Rect faceOf(const Box& box) {
  return {box.min().tail<2>(), box.max().tail<2>()};
}

/// `v`, shortened if it is longer than `length`.
inline Vec3 atMost(const Vec3& v, double length) {
  return v.norm() > length ? Vec3(v.normalized() * length) : v;
}

/// The part of `v` that lies along the wall.
inline Vec3 sideways(const Vec3& v) {
  return {0, v.y(), v.z()};
}

}  // namespace blindplug

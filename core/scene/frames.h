#pragma once

// Frames and units, for the whole program. Metres, seconds, newtons and radians.
//
// W, the wall:   origin at the centre of the wall's face; x out of the wall, z up, y to the right of someone
//                facing it. Scene files and reported starts use W.
// S, the socket: W's axes, moved to the centre of the socket's face. Everything else uses S.
// P, the plug:   origin at the pin tips, on the holder's axis; x runs back along the holder. When the plug
//                points straight at the wall, P has S's axes. "The plug's position" is P's origin in S.
//
// A real holder adds three, which a Calibration ties to the others:
// R, the room:   the tracker's world, turned if need be so that z is up.
// B, the body:   the rigid body that the tracker follows.
// F, the sensor: the force sensor's own axes and origin.
//
// X_AB is the pose of B in A, and R_AB its orientation, so that p_A = X_AB p_B.

#include <Eigen/Geometry>

namespace blindplug {

using Vec2 = Eigen::Vector2d;  ///< (y, z): a point on a face
using Vec3 = Eigen::Vector3d;
using Rect = Eigen::AlignedBox2d;
using Box = Eigen::AlignedBox3d;
using Rotation = Eigen::Quaterniond;

struct Pose {
  Vec3 position = Vec3::Zero();
  Rotation orientation = Rotation::Identity();

  Vec3 operator*(const Vec3& point) const { return position + orientation * point; }
  Pose operator*(const Pose& other) const {
    return {*this * other.position, orientation * other.orientation};
  }
  Pose inverse() const { return {orientation.conjugate() * -position, orientation.conjugate()}; }
};

/// The pose at `fraction` of the way, turning by the shorter arc whatever the quaternions' signs.
inline Pose between(const Pose& from, const Pose& to, double fraction) {
  return {from.position + fraction * (to.position - from.position),
          from.orientation.slerp(fraction, to.orientation).normalized()};
}

/// The turn about `rotation_vector` by its length.
inline Rotation turnBy(const Vec3& rotation_vector) {
  return Rotation(Eigen::AngleAxisd(rotation_vector.norm(), rotation_vector.normalized()));
}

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

#pragma once

#include <cstdint>
#include <optional>

#include "core/scene/frames.h"

namespace blindplug {

/// The sides on which a solid stops the plug, as someone facing the wall would name them.
struct Sides {
  static constexpr std::uint8_t kAhead = 1U << 0U;   ///< the plug is pushed towards +x
  static constexpr std::uint8_t kBehind = 1U << 1U;  ///< −x
  static constexpr std::uint8_t kLeft = 1U << 2U;    ///< +y
  static constexpr std::uint8_t kRight = 1U << 3U;   ///< −y
  static constexpr std::uint8_t kBottom = 1U << 4U;  ///< +z
  static constexpr std::uint8_t kTop = 1U << 5U;     ///< −z
  static constexpr std::uint8_t kEdges = kLeft | kRight | kBottom | kTop;
  static constexpr std::uint8_t kAll = kAhead | kBehind | kEdges;

  /// The side of a solid that pushes the plug along `axis`, in the sense of `sign`.
  static constexpr std::uint8_t pushing(int axis, double sign) {
    return 1U << (2 * axis + (sign < 0 ? 1 : 0));
  }
};

/// The binary reading. Sides are `blocked` only when friction cannot account for the force, so a light
/// contact may block none. Of two edges named together, such as left and top,
/// one may be only friction along the other.
struct ContactReading {
  bool touching = false;
  std::uint8_t blocked = 0;  ///< Sides

  bool pressing() const { return (blocked & Sides::kAhead) != 0; }
  bool atEdge() const { return (blocked & Sides::kEdges) != 0; }
  bool operator==(const ContactReading&) const = default;
};

/// Turns 100 Hz forces into contact readings, by a 20 ms average, the friction cone and hysteresis.
class ContactSensor {
 public:
  explicit ContactSensor(double friction) : friction_(friction) {}

  /// `force` acts on the plug, in S's axes [N].
  const ContactReading& update(const Vec3& force);

  /// For a period without a force. Nothing is felt, and the next average begins afresh.
  const ContactReading& skip();

  const Vec3& averageForce() const { return average_; }

 private:
  double friction_;
  std::optional<Vec3> previous_ = Vec3::Zero();
  Vec3 average_ = Vec3::Zero();
  ContactReading reading_;
};

}  // namespace blindplug

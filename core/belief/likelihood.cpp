#include "core/belief/likelihood.h"

#include "core/belief/block_contacts.h"
#include "core/belief/face_contacts.h"

namespace blindplug {

namespace {

/// A solid on any one of these sides could give the reading. Where several are blocked at once, friction on
/// one can pass for another, so no more than one is insisted on; an edge is preferred, since it says more
/// than a face.
std::uint8_t sidesThatExplain(const ContactReading& reading) {
  if (!reading.touching) return 0;
  if (reading.atEdge()) return reading.blocked & Sides::kEdges;
  return reading.blocked != 0 ? reading.blocked : Sides::kAll;
}

}  // namespace

const Eigen::ArrayXf& Likelihood::evaluate(const Grid& grid, const Evidence& evidence) {
  const ContactReading& reading = evidence.reading;
  const std::uint8_t sides = sidesThatExplain(reading);
  const Box path = reading.touching ? evidence.recent_path : Box(Vec3::Zero());
  map_.reset(grid, {path.min().array() - kTolerance, path.max().array() + kTolerance});
  const Eigen::Matrix3d R_SP = evidence.orientation.normalized().toRotationMatrix();
  markBlockContacts(scene_.plug, std::array{scene_.wallBox(), scene_.tableBox(), scene_.socketBox()}, R_SP,
                    sides, map_);
  markFaceContacts(scene_, R_SP, sides, map_);
  // Last, since the face clears marks, and the body can meet a block while the pins are on the face.
  if (!scene_.blocks.empty()) markBlockContacts(scene_.plug, scene_.blockBoxes(), R_SP, sides, map_);

  const std::uint8_t unconditional = reading.touching ? 0 : 1;
  values_.resize(grid.count());
  std::ranges::transform(map_.marks(), values_.data(), [=](std::uint8_t marks) {
    const bool explained = ((marks & sides) | unconditional) != 0;
    return static_cast<float>(static_cast<int>(explained) & static_cast<int>(marks < TouchMap::kImpossible));
  });
  return values_;
}

}  // namespace blindplug

#pragma once

// What the layouts of frames and of model definitions share.

#include "core/devices/wire/bytes.h"
#include "core/devices/wire/natnet_version.h"

namespace blindplug::natnet {

constexpr std::size_t kWordSize = 4;  ///< an integer or a float [bytes]
constexpr std::size_t kPointSize = 3 * kWordSize;
constexpr std::size_t kQuaternionSize = 4 * kWordSize;

/// Whether each section and description states its length.
inline bool hasByteCounts(NatNetVersion version) {
  return version.atLeast(4, 1);
}

/// `decode(payload, announced)`, or else in the layout of 4.0: a beta of Motive 3.5 announced 4.5 and left
/// out the byte counts.
template <typename Decode>
auto inAnnouncedLayout(Decode decode, std::string_view payload, NatNetVersion announced) {
  if (announced < kOldestNatNet) {
    throw Error("NatNet {} is older than {}", announced.text(), kOldestNatNet.text());
  }
  try {
    return decode(payload, announced);
  } catch (const Error& misfit) {
    if (!hasByteCounts(announced)) throw;
    try {
      return decode(payload, NatNetVersion{4, 0});
    } catch (const Error&) {
      throw misfit;
    }
  }
}

}  // namespace blindplug::natnet

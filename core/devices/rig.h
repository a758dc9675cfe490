#pragma once

#include <memory>
#include <stop_token>

#include "core/devices/links/link_health.h"
#include "core/devices/links/link_settings.h"
#include "core/workspace/demonstration.h"

namespace blindplug {

struct RigSettings {
  NatNetSettings motive;
  NetFtSettings sensor;
};

struct RigHealth {
  LinkHealth motive;
  LinkHealth sensor;
  std::vector<std::string> bodies;  ///< the names of the rigid bodies that Motive knows

  bool good() const { return motive.state == LinkState::Good && sensor.state == LinkState::Good; }
};

/// The live connection to a holder: Motive and the Net F/T box, on one clock and resampled to 100 Hz.
///
/// It connects, and reconnects, on a thread of its own until it is destroyed, and never throws for want of a
/// device: its health says what is wrong. Any thread may use it. It needs a QCoreApplication.
class Rig {
 public:
  /// A reading waits this long for both streams; what has not come by then is a gap [s].
  static constexpr double kLongestWait = kLongestDelay;

  explicit Rig(const RigSettings& settings);
  Rig(const Rig&) = delete;
  Rig& operator=(const Rig&) = delete;
  ~Rig();

  RigHealth health() const;

  /// What a recording keeps of the devices: Motive's version, the body and the up axis; the box's scale,
  /// units and tool transform; whether they are the emulator. It has no calibration.
  Instruments instruments() const;

  /// Every reading from now on, gaps included, each given once however late it is asked for. The source ends
  /// when `stop` is requested or the rig is destroyed, and may outlive it. A source that falls
  /// ReadingQueue::kCapacity behind, which is ten minutes, gives what it holds and then ends.
  ReadingSource listen(std::stop_token stop) const;

 private:
  class Thread;
  std::unique_ptr<Thread> thread_;
};

}  // namespace blindplug

#pragma once

#include <mutex>
#include <thread>

#include "sim/emulator/emulator.h"
#include "tests/support/event_loop.h"
#include "tests/support/test.h"

namespace blindplug {

/// A motion and a load from which the time of measuring can be read back.
inline Measurands clockwork() {
  return {[](double time) {
            return Pose{Vec3(time, 0.2, 1.1), turnBy(Vec3(0.1, 0.2, 0.3) * time)};
          },
          [](double time) {
            return Wrench{Vec3(time, -2, 3), Vec3(0.1, 0.2, -0.3)};
          }};
}

/// A rig connected to an emulator, which is served while the test waits.
class LiveBench {
 public:
  explicit LiveBench(const EmulatorSettings& settings, const std::function<void(RigSettings&)>& adjust = {})
      : emulator(settings, clockwork()) {
    RigSettings connection = emulator.rigSettings();
    if (adjust) adjust(connection);
    rig.emplace(connection);
    listener_ = std::jthread([this, source = rig->listen(stop_.get_token())] {
      while (const std::optional<Reading> reading = source()) {
        const std::scoped_lock lock(mutex_);
        readings_.push_back(*reading);
      }
    });
  }
  LiveBench(const LiveBench&) = delete;
  LiveBench& operator=(const LiveBench&) = delete;
  ~LiveBench() { stop_.request_stop(); }

  /// The first health that is `wanted`.
  template <typename Wanted>
  RigHealth await(Wanted wanted) {
    RigHealth health;
    const bool came = EventLoop::runUntil([&] { return wanted(health = rig->health()); });
    INFO("Motive: " << health.motive.headline << ". " << health.motive.advice);
    INFO("Sensor: " << health.sensor.headline << ". " << health.sensor.advice);
    REQUIRE(came);
    return health;
  }
  RigHealth await(LinkState motive, LinkState sensor) {
    return await([&](const RigHealth& health) {
      return health.motive.state == motive && health.sensor.state == sensor;
    });
  }
  RigHealth awaitGood() { return await(LinkState::Good, LinkState::Good); }

  /// The next `count` readings that `wanted` accepts.
  std::vector<Reading> take(std::size_t count, const std::function<bool(const Reading&)>& wanted = {}) {
    handOver();
    std::vector<Reading> taken;
    REQUIRE(EventLoop::runUntil([&] {
      for (const Reading& reading : handOver()) {
        if (taken.size() < count && (!wanted || wanted(reading))) taken.push_back(reading);
      }
      return taken.size() == count;
    }));
    return taken;
  }

  static bool whole(const Reading& reading) { return reading.body && reading.wrench; }

  EventLoop loop;
  Emulator emulator;
  std::optional<Rig> rig;

 private:
  std::vector<Reading> handOver() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(readings_, {});
  }

  std::mutex mutex_;
  std::vector<Reading> readings_;
  std::stop_source stop_;
  std::jthread listener_;
};

/// A busy computer can hold the emulator up, which spoils a measurement but cannot improve one. So a claim
/// about timing gets a few tries.
template <typename Claim>
bool holdsOnce(Claim claim) {
  for (int tries = 0; tries < 8; ++tries) {
    if (claim()) return true;
  }
  return false;
}

}  // namespace blindplug

#include "sim/emulator/emulator_settings.h"

#include <QHostAddress>

#include "core/base/error.h"
#include "core/devices/links/host.h"

namespace blindplug {
namespace {

void requireWithin(std::string_view what, double value, double low, double high) {
  if (!(value >= low && value <= high)) {
    throw Error("The emulator's {} is {}, but must be from {} to {}.", what, value, low, high);
  }
}

void checkMotive(const MotiveEmulation& motive) {
  constexpr NatNetVersion kNewest{4, 5};
  constexpr std::size_t kLongestName = 255;
  if (motive.version < kOldestNatNet || motive.version > kNewest) {
    throw Error("The emulator speaks NatNet {} to {}, not {}.", kOldestNatNet.text(), kNewest.text(),
                motive.version.text());
  }
  if (!QHostAddress(parseIpv4(motive.group).value_or(0)).isMulticast()) {
    throw Error("\"{}\" is not a multicast group. Give an address such as 239.255.42.99.", motive.group);
  }
  requireWithin("body name's length", static_cast<double>(motive.body.size()), 1, kLongestName);
  requireWithin("frame rate in Hz", motive.rate, 1, 2000);
  requireWithin("camera latency in seconds", motive.latency, 0, 0.1);
}

void checkBox(const BoxEmulation& box) {
  constexpr double kLargestFactor = std::numeric_limits<std::int32_t>::max();
  requireWithin("record rate in Hz", box.rate, 1, netft::kInternalRate);
  requireWithin("buffer size", box.buffer_size, 1, netft::kLargestBuffer);
  for (const double factor : {box.scaling.counts_per_force, box.scaling.counts_per_torque}) {
    requireWithin("number of counts per unit", factor, 1, kLargestFactor);
    if (factor != std::floor(factor)) throw Error("Counts per unit must be a whole number, not {}.", factor);
  }
}

}  // namespace

void check(const EmulatorSettings& settings) {
  checkMotive(settings.motive);
  checkBox(settings.sensor);
  check(settings.faults);
}

void check(const Faults& faults) {
  requireWithin("fraction to drop", faults.drop, 0, 1);
  requireWithin("fraction to reorder", faults.reorder, 0, 1);
  requireWithin("delay in seconds", faults.delay, 0, 10);
}

}  // namespace blindplug

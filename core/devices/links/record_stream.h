#pragma once

#include <functional>

#include "core/devices/links/clock_map.h"
#include "core/devices/links/link_meter.h"
#include "core/devices/readings.h"
#include "core/devices/wire/netft.h"

namespace blindplug {

/// Turns a Net F/T's datagrams into timed wrenches, without sockets or a clock of its own.
class RecordStream {
 public:
  using Deliver = std::function<void(const TimedWrench&)>;  ///< once for each fresh record

  /// The newest record that could not be used.
  struct Trouble {
    netft::Status status;
    double arrival = kLongAgo;
  };

  explicit RecordStream(Deliver deliver);

  /// Without a scale, records become messages without a value. False if the datagram is malformed.
  bool receive(std::string_view datagram, double arrival, const std::optional<CountScale>& scale);
  /// What comes next follows a new start request, and perhaps a reboot.
  void restart();
  void advance(double now) { meter_.advance(now); }

  const LinkMeter& meter() const { return meter_; }
  const Trouble& trouble() const { return trouble_; }

 private:
  struct Accepted {
    double device_time = 0;
    std::optional<Wrench> wrench;
  };

  std::optional<Accepted> accept(const netft::Record& record, double arrival,
                                 const std::optional<CountScale>& scale);

  Deliver deliver_;
  SequenceTracker sequence_;
  ClockMap clock_;
  LinkMeter meter_;
  Trouble trouble_;
  std::optional<std::uint32_t> last_sample_;  ///< the F/T sequence of the newest record
  std::int64_t samples_ = 0;                  ///< the same, unwrapped
};

}  // namespace blindplug

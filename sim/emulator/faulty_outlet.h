#pragma once

#include <deque>

#include "sim/emulator/emulator_settings.h"

namespace blindplug {

/// The way out for one stream's datagrams, on which they may be dropped, delayed or reordered.
class FaultyOutlet {
 public:
  /// Sends a datagram to whoever is listening then; false if nobody is.
  using Transmit = std::function<bool(std::string_view datagram)>;

  FaultyOutlet(Seed seed, Transmit transmit)
      : random_(seed, Stream::Emulator), transmit_(std::move(transmit)) {}

  /// Takes a datagram that is ready at `time`.
  void post(std::string datagram, double time, const Faults& faults);
  /// Sends those whose time has come, in the order in which they were posted but for reordering.
  void flush(double time);
  /// Forgets those that are waiting.
  void clear();

  const SentCounts& counts() const { return counts_; }

 private:
  struct Waiting {
    std::string datagram;
    double due = 0;
    bool overtaken = false;
  };

  Random random_;
  Transmit transmit_;
  std::deque<Waiting> queue_;
  std::optional<std::string> held_back_;
  SentCounts counts_;
};

}  // namespace blindplug

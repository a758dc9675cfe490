#pragma once

#include "core/devices/links/datagram_socket.h"
#include "sim/emulator/device_clock.h"
#include "sim/emulator/faulty_outlet.h"
#include "sim/emulator/one_answer_server.h"

namespace blindplug {

/// The emulator's Net F/T box on loopback: RDT for one client at a time, its settings page, and its
/// calibration over TCP. `time` is the emulator's, as `now` gives it [s].
class BoxServer {
 public:
  /// Throws Error if a port is taken.
  BoxServer(const EmulatorSettings& settings, std::function<Wrench(double)> wrench,
            std::function<double()> now);

  /// Sends the records that are due.
  void advance(const Faults& faults);

  void saturate(double seconds) { saturated_until_ = now_() + seconds; }
  void restart(double silence);

  Port rdtPort() const { return rdt_.port(); }
  Port httpPort() const { return http_.port(); }
  Port tcpPort() const { return tcp_.port(); }
  const SentCounts& counts() const { return outlet_.counts(); }

 private:
  /// What the last start request began.
  struct Order {
    std::uint32_t wanted = 0;  ///< records; 0 for no end
    std::size_t per_datagram = 1;
    std::int64_t next_sample = 0;  ///< counted from when the clock read zero
    std::uint32_t made = 0;
    std::vector<netft::Record> batch;
  };

  void receive(std::string_view datagram, const Endpoint& sender);
  void obey(const netft::Request& request, const Endpoint& sender);
  netft::Record measure(std::int64_t sample, netft::Status status);
  std::int64_t sampleAt(double time) const;
  std::optional<std::string> answerHttp(std::string_view request) const;
  std::optional<std::string> answerTcp(std::string_view request) const;
  netft::Configuration configuration() const;
  bool awake() const { return now_() >= silent_until_; }

  BoxEmulation settings_;
  std::function<Wrench(double)> wrench_;
  std::function<double()> now_;
  int samples_per_record_;
  Random random_;
  DeviceClock clock_;
  std::uint32_t first_sample_;  ///< the F/T sequence when the clock read zero
  FaultyOutlet outlet_;
  DatagramSocket rdt_;
  OneAnswerServer http_;
  OneAnswerServer tcp_;
  Endpoint client_;
  std::optional<Order> order_;
  Wrench bias_;
  double saturated_until_ = 0;
  double silent_until_ = 0;
};

}  // namespace blindplug

#pragma once

#include <map>

#include "core/devices/links/datagram_socket.h"
#include "sim/emulator/emulated_cameras.h"
#include "sim/emulator/faulty_outlet.h"

namespace blindplug {

/// The emulator's Motive: a NatNet server on loopback. `time` is the emulator's, as `now` gives it [s].
class MotiveServer {
 public:
  /// Throws Error if a port is taken.
  MotiveServer(const EmulatorSettings& settings, std::function<Pose(double)> body,
               std::function<double()> now);

  /// Sends the frames that are due.
  void advance(const Faults& faults);

  void loseTracking(double seconds) { lost_until_ = now_() + seconds; }
  void restart(double silence);

  Port commandPort() const { return command_.port(); }
  Port dataPort() const { return data_.port(); }
  const SentCounts& counts() const { return outlet_.counts(); }

 private:
  void receive(std::string_view datagram, const Endpoint& client);
  std::optional<std::string> answer(const natnet::Message& message, const Endpoint& client);
  std::string answerRequest(std::string_view request) const;
  natnet::ServerInfo info() const;
  bool transmit(std::string_view frame);

  MotiveEmulation settings_;
  std::function<Pose(double)> body_;
  std::function<double()> now_;
  Ipv4 group_;
  Random random_;
  EmulatedCameras cameras_;
  FaultyOutlet outlet_;
  DatagramSocket command_;
  DatagramSocket data_;
  std::map<Endpoint, double> clients_;  ///< in unicast, with when each was last heard
  std::optional<std::string> last_frame_;
  double lost_until_ = 0;
  double silent_until_ = 0;
};

}  // namespace blindplug

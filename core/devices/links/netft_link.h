#pragma once

#include "core/devices/links/datagram_socket.h"
#include "core/devices/links/host.h"
#include "core/devices/links/record_stream.h"
#include "core/devices/links/scale_reader.h"

namespace blindplug {

/// Keeps a Net F/T box streaming. It sends only Start and Stop, so it never biases or changes the box. It
/// belongs to the thread that made it, which must run an event loop.
class NetFtLink {
 public:
  NetFtLink(const NetFtSettings& settings, RecordStream::Deliver deliver);
  NetFtLink(const NetFtLink&) = delete;
  NetFtLink& operator=(const NetFtLink&) = delete;
  ~NetFtLink();

  /// Reads all that has arrived, then does what was due at `now`.
  void advance(double now);

  const NetFtStatus& status() const { return status_; }
  const LinkMeter& meter() const { return stream_.meter(); }

 private:
  void receive(std::string_view datagram, const Endpoint& sender);
  void send(netft::Command command);
  /// How long a silence means that the stream has stopped [s].
  double timeLimit() const;

  Host host_;
  NetFtStatus status_;
  RecordStream stream_;
  ScaleReader scale_reader_;
  DatagramSocket socket_;
  Periodic starts_;
  Periodic scale_readings_;
  double silent_since_ = localTime();
  double last_record_ = kLongAgo;
  double last_unreadable_ = kLongAgo;
};

}  // namespace blindplug

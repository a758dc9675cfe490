#pragma once

#include "core/devices/links/datagram_socket.h"
#include "core/devices/links/host.h"
#include "core/devices/links/natnet_client.h"

namespace blindplug {

/// A NatNetClient on its two sockets. It belongs to the thread that made it, which must run an event loop.
class NatNetLink {
 public:
  NatNetLink(const NatNetSettings& settings, NatNetClient::Deliver deliver);
  NatNetLink(const NatNetLink&) = delete;
  NatNetLink& operator=(const NatNetLink&) = delete;
  ~NatNetLink();

  /// Reads all that has arrived, then does what was due at `now`.
  void advance(double now);

  NatNetStatus status() const;
  const LinkMeter& meter() const { return client_.meter(); }

 private:
  /// Where frames may come, other than to the command socket.
  struct DataAddress {
    Port port = 0;
    std::optional<Ipv4> group;

    bool operator==(const DataAddress&) const = default;
  };

  void receive(std::string_view datagram, const Endpoint& sender);
  void send(std::string_view datagram);
  DataAddress wantedDataAddress() const;
  void openSockets(const DataAddress& wanted);

  Host host_;
  std::optional<Ipv4> typed_group_;
  NatNetClient client_;
  DatagramSocket command_;
  DatagramSocket data_;
  std::optional<DataAddress> opened_;
  std::string problem_;  ///< why opening failed, if it did
  Periodic retries_;
};

}  // namespace blindplug

#pragma once

#include <QUdpSocket>
#include <functional>

#include "core/devices/wire/endpoint.h"

namespace blindplug {

/// A UDP socket with a large receive buffer, which hands over every datagram as its thread's event loop runs.
class DatagramSocket {
 public:
  /// The bytes last only for the call, which must not rebind this socket.
  using Receiver = std::function<void(std::string_view datagram, const Endpoint& sender)>;
  enum class Sharing { Alone, Shared };

  explicit DatagramSocket(Receiver receiver);

  /// Leaves any port that it had. Address 0 is every interface, and port 0 any free one. Throws Error.
  void bind(const Endpoint& local, Sharing sharing = Sharing::Alone);
  Port port() const { return socket_.localPort(); }

  // These throw Error.
  void join(Ipv4 group, const QNetworkInterface& interface);
  /// What it sends to a group stays on this computer.
  void confineToLoopback();

  /// False if it could not leave. Like any datagram, it may still be lost if it did.
  bool send(std::string_view datagram, const Endpoint& to);

  /// Hands over what is waiting, now.
  void drain();

 private:
  Receiver receiver_;
  std::string buffer_;
  QUdpSocket socket_;
};

/// The interface with this name or address or, given none, the one that leads to `host`. Throws Error.
QNetworkInterface findInterface(const std::string& name_or_address, Ipv4 host);

}  // namespace blindplug

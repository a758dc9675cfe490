#pragma once

// For tests whose sockets are served by the test's own thread.

#include <QCoreApplication>
#include <QEventLoop>
#include <QTimer>

#include "core/devices/links/datagram_socket.h"
#include "core/devices/links/local_clock.h"

namespace blindplug {

/// Make one before any socket or Rig.
class EventLoop {
 public:
  /// Runs until `done()`. False if that takes far longer than even a busy computer needs.
  template <typename Done>
  static bool runUntil(Done done) {
    constexpr double kPatience = 30;  // [s]
    const double deadline = localTime() + kPatience;
    QTimer waker;
    waker.start(2);
    while (!done()) {
      if (localTime() > deadline) return false;
      QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return true;
  }

  static void runFor(double seconds) {
    runUntil([end = localTime() + seconds] { return localTime() > end; });
  }

 private:
  int argument_count_ = 0;
  QCoreApplication application_{argument_count_, nullptr};
};

/// A UDP socket on a free loopback port, which keeps what it hears.
struct Peer {
  static constexpr Ipv4 kAddress = 0x7F000001;

  Peer() { socket.bind({kAddress, 0}); }
  void send(std::string_view datagram, Port port) { socket.send(datagram, {kAddress, port}); }

  std::vector<std::string> heard;
  Endpoint last_sender;
  DatagramSocket socket{[this](std::string_view datagram, const Endpoint& sender) {
    heard.emplace_back(datagram);
    last_sender = sender;
  }};
};

}  // namespace blindplug

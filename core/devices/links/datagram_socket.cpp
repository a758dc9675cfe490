#include "core/devices/links/datagram_socket.h"

#include <QNetworkInterface>
#include <QNetworkProxy>

#include "core/base/error.h"

namespace blindplug {
namespace {

constexpr std::size_t kLargestDatagram = 65'536;
constexpr int kReceiveBuffer = 8 << 20;  // [bytes]; Linux grants at most net.core.rmem_max

/// Connecting a UDP socket sends nothing, but makes the system choose a route.
QHostAddress addressFacing(Ipv4 host) {
  constexpr Port kAnyPort = 9;
  QUdpSocket probe;
  probe.setProxy(QNetworkProxy::NoProxy);
  probe.connectToHost(QHostAddress(host), kAnyPort);
  return probe.localAddress();
}

}  // namespace

DatagramSocket::DatagramSocket(Receiver receiver)
    : receiver_(std::move(receiver)), buffer_(kLargestDatagram, '\0') {
  socket_.setProxy(QNetworkProxy::NoProxy);
  QObject::connect(&socket_, &QUdpSocket::readyRead, &socket_, [this] { drain(); });
}

void DatagramSocket::bind(const Endpoint& local, Sharing sharing) {
  socket_.abort();
  const QUdpSocket::BindMode mode = sharing == Sharing::Shared
                                        ? QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint
                                        : QUdpSocket::BindMode(QUdpSocket::DontShareAddress);
  if (!socket_.bind(QHostAddress(local.address), local.port, mode)) {
    throw Error("Cannot open UDP port {}: {}. Close the program that has it, or choose another port.",
                local.port, socket_.errorString().toStdString());
  }
  socket_.setSocketOption(QUdpSocket::ReceiveBufferSizeSocketOption, kReceiveBuffer);
}

void DatagramSocket::join(Ipv4 group, const QNetworkInterface& interface) {
  if (!socket_.joinMulticastGroup(QHostAddress(group), interface)) {
    throw Error("Cannot join the multicast group {} on {}: {}. Check the group and the interface.",
                dotted(group), interface.name().toStdString(), socket_.errorString().toStdString());
  }
}

void DatagramSocket::confineToLoopback() {
  socket_.setMulticastInterface(findInterface("127.0.0.1", 0));
  socket_.setSocketOption(QUdpSocket::MulticastTtlOption, 0);
}

bool DatagramSocket::send(std::string_view datagram, const Endpoint& to) {
  return socket_.writeDatagram(datagram.data(), std::ssize(datagram), QHostAddress(to.address), to.port) >= 0;
}

void DatagramSocket::drain() {
  // More than the receive buffer holds, so only a flood is cut short, to let the thread do its other work.
  constexpr int kMostAtOnce = 32'768;
  QHostAddress address;
  Port port = 0;
  for (int i = 0; i < kMostAtOnce && socket_.isValid() && socket_.hasPendingDatagrams(); ++i) {
    const qint64 size = socket_.readDatagram(buffer_.data(), std::ssize(buffer_), &address, &port);
    if (size >= 0)
      receiver_({buffer_.data(), static_cast<std::size_t>(size)}, {address.toIPv4Address(), port});
  }
}

QNetworkInterface findInterface(const std::string& name_or_address, Ipv4 host) {
  const QString wanted = QString::fromStdString(name_or_address);
  const QHostAddress address = wanted.isEmpty() ? addressFacing(host) : QHostAddress(wanted);
  QStringList names;
  for (const QNetworkInterface& interface : QNetworkInterface::allInterfaces()) {
    const bool has_address = std::ranges::any_of(
        interface.addressEntries(), [&](const QNetworkAddressEntry& entry) { return entry.ip() == address; });
    if (has_address || interface.name() == wanted) return interface;
    names.push_back(interface.name());
  }
  if (wanted.isEmpty())
    throw Error("No network interface leads to {}. Check the cable and the address.", dotted(host));
  throw Error("There is no network interface \"{}\". This computer has {}.", name_or_address,
              names.join(", ").toStdString());
}

}  // namespace blindplug

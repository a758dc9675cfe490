#include "core/devices/links/natnet_link.h"

#include <QNetworkInterface>

#include "core/base/error.h"

namespace blindplug {

NatNetLink::NatNetLink(const NatNetSettings& settings, NatNetClient::Deliver deliver)
    : host_(settings.host),
      typed_group_(parseIpv4(settings.group)),
      client_(settings, localTime(), std::bind_front(&NatNetLink::send, this), std::move(deliver)),
      command_(std::bind_front(&NatNetLink::receive, this)),
      data_(std::bind_front(&NatNetLink::receive, this)) {}

NatNetLink::~NatNetLink() {
  client_.disconnect();
}

void NatNetLink::advance(double now) {
  constexpr double kRetryPeriod = 2;  // [s]
  host_.advance(now);
  command_.drain();
  data_.drain();
  if (host_.address()) {
    // Joining again also mends a membership that went with an unplugged interface.
    const bool retry = retries_.due(now, kRetryPeriod) && client_.status().silent();
    if (const DataAddress wanted = wantedDataAddress(); retry || opened_ != wanted) openSockets(wanted);
  }
  client_.advance(now);
}

NatNetStatus NatNetLink::status() const {
  NatNetStatus status = client_.status();
  status.network_problem = host_.address() ? problem_ : host_.complaint();
  return status;
}

void NatNetLink::receive(std::string_view datagram, const Endpoint& sender) {
  // Another Motive may stream to the same group. The sender's port differs between commands and data.
  if (sender.address == host_.address()) client_.receive(datagram, localTime());
}

void NatNetLink::send(std::string_view datagram) {
  if (command_.port() != 0)
    command_.send(datagram, {*host_.address(), client_.status().settings.command_port});
}

NatNetLink::DataAddress NatNetLink::wantedDataAddress() const {
  const NatNetSettings& settings = client_.status().settings;
  const std::optional<natnet::Streaming> announced = client_.status().announced();
  // A group that is no address becomes 0.0.0.0, which joining refuses.
  if (!announced) return {settings.data_port, typed_group_.value_or(0)};
  return {announced->data_port, announced->multicast ? std::optional(announced->group) : std::nullopt};
}

void NatNetLink::openSockets(const DataAddress& wanted) {
  opened_ = wanted;
  problem_.clear();
  try {
    if (command_.port() == 0) command_.bind({});
    data_.bind({.address = 0, .port = wanted.port}, DatagramSocket::Sharing::Shared);
    if (wanted.group)
      data_.join(*wanted.group, findInterface(client_.status().settings.interface, *host_.address()));
  } catch (const Error& error) {
    problem_ = error.what();
  }
}

}  // namespace blindplug

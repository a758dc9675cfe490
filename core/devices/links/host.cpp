#include "core/devices/links/host.h"

#include <QHostInfo>

namespace blindplug {
namespace {

std::optional<Ipv4> asIpv4(const QHostAddress& address) {
  if (address.protocol() != QHostAddress::IPv4Protocol) return std::nullopt;
  return address.toIPv4Address();
}

}  // namespace

Host::Host(const std::string& name)
    : name_(QString::fromStdString(name).trimmed()), address_(parseIpv4(name)) {}

void Host::advance(double now) {
  constexpr double kRetryPeriod = 2;  // [s]
  if (address_ || looking_ || !attempts_.due(now, kRetryPeriod)) return;
  looking_ = true;
  QHostInfo::lookupHost(name_, &lookups_, [this](const QHostInfo& info) {
    looking_ = false;
    for (const QHostAddress& candidate : info.addresses()) {
      if (!address_) address_ = asIpv4(candidate);
    }
  });
}

std::string Host::complaint() const {
  return fmt::format(
      "No IPv4 address is known for \"{}\". Check its spelling, or give the address as four numbers.",
      name_.toStdString());
}

std::optional<Ipv4> parseIpv4(const std::string& text) {
  return asIpv4(QHostAddress(QString::fromStdString(text).trimmed()));
}

}  // namespace blindplug

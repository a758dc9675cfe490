#pragma once

#include <QObject>
#include <optional>

#include "core/devices/links/local_clock.h"
#include "core/devices/wire/endpoint.h"

namespace blindplug {

/// A device's address, given as four numbers or as a name that is looked up without blocking the thread.
class Host {
 public:
  explicit Host(const std::string& name);

  /// Looks a name up, again if that failed.
  void advance(double now);

  std::optional<Ipv4> address() const { return address_; }
  /// What to tell the user while there is no address.
  std::string complaint() const;

 private:
  QString name_;
  std::optional<Ipv4> address_;
  bool looking_ = false;
  Periodic attempts_;
  QObject lookups_;  ///< their results are dropped when it goes
};

/// Nothing unless the text is an IPv4 address.
std::optional<Ipv4> parseIpv4(const std::string& text);

}  // namespace blindplug

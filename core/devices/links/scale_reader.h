#pragma once

#include <QNetworkAccessManager>
#include <chrono>
#include <functional>
#include <memory>

#include "core/devices/links/netft_status.h"

namespace blindplug {

/// Asks a Net F/T box what its counts mean: by HTTP and, failing that, by TCP. It only ever reads, and never
/// blocks its thread.
class ScaleReader {
 public:
  static constexpr std::chrono::milliseconds kTimeLimit{1500};  ///< for each of the two

  using Done = std::function<void(const ScaleReport&)>;

  ScaleReader(const NetFtSettings& settings, Done done);

  /// Abandons a reading that is under way.
  void read(Ipv4 box);
  bool busy() const { return attempt_ != nullptr; }

 private:
  /// An attempt may be dropped from within one of its own signals.
  struct Abandon {
    void operator()(QObject* attempt) const;
  };

  void readPage(Ipv4 box);
  void readCalibration(Ipv4 box);
  void finish();

  Port http_port_;
  Port tcp_port_;
  Done done_;
  ScaleReport report_;
  QNetworkAccessManager http_;  ///< owns abandoned attempts until they are deleted
  std::unique_ptr<QObject, Abandon> attempt_;
};

}  // namespace blindplug

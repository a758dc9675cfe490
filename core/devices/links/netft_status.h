#pragma once

#include "core/devices/links/diagnosis.h"
#include "core/devices/links/link_settings.h"
#include "core/devices/wire/netft.h"
#include "core/devices/wire/netft_configuration.h"
#include "core/workspace/demonstration.h"

namespace blindplug {

/// What came of asking a box for its scale.
struct ScaleReport {
  bool answered = false;  ///< at all, even with nonsense
  std::optional<netft::Scaling> scaling;
  std::optional<netft::Configuration> page;
  std::string http_problem;
  std::string tcp_problem;
};

/// All that a client knows of a Net F/T box, to be put into words.
struct NetFtStatus {
  NetFtSettings settings;
  std::optional<ScaleReport> report;     ///< none until the box has been asked about the present stream
  std::optional<netft::Status> trouble;  ///< of a record within the last second

  bool streaming = false;
  bool connecting = true;       ///< it is too soon to complain of silence
  bool interrupted = false;     ///< records did come earlier
  bool unreadable = false;      ///< datagrams come, but are not records
  std::string network_problem;  ///< why a socket or an address is missing, if one is

  /// The box's own or, if it told none, the typed one.
  std::optional<CountScale> scale() const;

  LinkHealth health(const LinkMeter& meter) const;
  Instruments instruments() const;
};

}  // namespace blindplug

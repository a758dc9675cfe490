#pragma once

#include <stop_token>

#include "core/base/json_reader.h"
#include "core/devices/files/columns.h"
#include "core/devices/wire/natnet_version.h"

namespace blindplug {

struct InspectOptions {
  std::optional<NatNetVersion> natnet_version;  ///< none: the capture's own, or whichever fits
  ColumnChoices columns;                        ///< for a plain table
};

/// Says what a recording, calibration, export, log, datagram or network capture holds, recognising it by its
/// content. Poses are as the file has them. Throws Error.
Json inspectFile(const std::filesystem::path& path, const InspectOptions& options);

}  // namespace blindplug

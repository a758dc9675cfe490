#pragma once

#include <CLI/CLI.hpp>

#include "core/devices/rig.h"

namespace blindplug {

struct HolderOptions {
  RigSettings rig;
  double patience = 10;  ///< how long to wait for both streams [s]
};

/// Where the real holder's devices are, and what they may not say of themselves.
void addHolderOptions(CLI::App& command, HolderOptions& options);

void addNatNetVersionOption(CLI::App& command, std::optional<NatNetVersion>& version,
                            const std::string& help);

}  // namespace blindplug

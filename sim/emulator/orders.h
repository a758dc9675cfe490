#pragma once

#include "sim/emulator/emulated_holder.h"
#include "sim/emulator/emulator.h"

namespace blindplug {

/// Carries out one line that was typed to the emulator: an Act's name, `scene S`, `lose-tracking SECONDS`,
/// `saturate SECONDS`, `restart`, `drop FRACTION`, `delay SECONDS` or `reorder FRACTION`. An empty line does
/// nothing. Throws Error for anything else.
void obey(const std::string& line, Emulator& emulator, EmulatedHolder& holder);

}  // namespace blindplug

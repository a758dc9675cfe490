#pragma once

#include "core/devices/wire/endpoint.h"

namespace blindplug {

/// Sets `host`, and `port` if it is given, from HOST or HOST:PORT. Throws Error, and sets neither, for
/// anything else.
void readAddress(const std::string& text, std::string& host, Port& port);

}  // namespace blindplug

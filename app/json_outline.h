#pragma once

#include "core/base/json_reader.h"

namespace blindplug {

/// A JSON object as indented text for a terminal. Text that is not printable is escaped.
std::string outlineOf(const Json& object);

}  // namespace blindplug

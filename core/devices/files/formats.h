#pragma once

// A reader for each format. It fills `file` and returns true, or returns false if the text is not its own.

#include <stop_token>

#include "core/devices/files/recorded_file.h"

namespace blindplug {

bool readMotiveExport(std::string_view text, RecordedFile& file, const std::stop_token& stop);
bool readNetFtLog(std::string_view text, RecordedFile& file, const std::stop_token& stop);
bool readDaqLog(std::string_view text, RecordedFile& file, const std::stop_token& stop);

/// Any table of numbers, among them rostopic's and Blindplug's own. It takes whatever the others leave.
void readTable(std::string_view text, const ColumnChoices& choices, RecordedFile& file,
               const std::stop_token& stop);

}  // namespace blindplug

#pragma once

#include "core/base/json_reader.h"
#include "core/statistics/summary.h"

namespace blindplug {

using NamedSummary = std::pair<std::string, Summary>;

/// A row for each summary, under a first column headed `heading`.
/// The connection's figures are left out for Until::Found.
std::string summaryTable(const std::string& heading, const std::vector<NamedSummary>& rows, Until until);

/// An object with a key for each summary.
Json summariesJson(const std::vector<NamedSummary>& rows, Until until);
Json summaryJson(const Summary& summary, Until until);

}  // namespace blindplug

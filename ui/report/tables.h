#pragma once

// A study's numbers as HTML that is plain enough for Qt to show too. Users' text is escaped.

#include <QString>

#include "sim/workflow/study/study_results.h"

namespace blindplug {

QString escaped(std::string_view text);

QString settingsHtml(const StudyResults& results);
QString claimsHtml(std::span<const ClaimResult> claims);
/// Estimates beside the published medians, then paired differences.
QString statisticsHtml(const ExperimentResults& results, const Analysis& analysis);

}  // namespace blindplug

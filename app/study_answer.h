#pragma once

#include "app/options.h"
#include "sim/workflow/study/study_results.h"

namespace blindplug {

/// Each group's success and median distance, each claim's verdict, and where the report is.
Answer studyAnswer(const StudyResults& results, const std::filesystem::path& folder);

}  // namespace blindplug

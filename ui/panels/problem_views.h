#pragma once

#include <QWidget>
#include <functional>

#include "ui/state/problem_log.h"

namespace blindplug {

/// A strip that shows the newest problem until it is dismissed. Its button calls `show_all`.
QWidget* makeProblemBanner(const ProblemLog& problems, const std::function<void()>& show_all);

/// Every problem in full, as text that can be copied.
QWidget* makeProblemList(const ProblemLog& problems);

}  // namespace blindplug

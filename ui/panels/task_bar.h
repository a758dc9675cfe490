#pragma once

#include <QWidget>

#include "ui/state/task.h"

namespace blindplug {

/// A task's stage and progress, and a button to cancel it. It shows only while the task runs.
class TaskBar : public QWidget {
 public:
  explicit TaskBar(Task& task);
};

}  // namespace blindplug

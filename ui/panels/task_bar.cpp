#include "ui/panels/task_bar.h"

#include <QProgressBar>

#include "ui/style/widgets.h"

namespace blindplug {

TaskBar::TaskBar(Task& task) {
  constexpr int kSteps = 1000;
  auto* stage = new ElidedLabel(Role::Hint);
  auto* bar = new QProgressBar;
  bar->setRange(0, kSteps);
  bar->setTextVisible(false);
  auto* gauge = new QWidget;
  QVBoxLayout* column = makeColumn(gauge, 0, 3);
  column->addWidget(stage);
  column->addWidget(bar);
  QPushButton* cancel = makeButton("cancel", "Cancel", "Stop this work. What it has already saved is kept.");
  setLayout(makeRow({gauge, cancel}, 0));
  hide();

  connect(cancel, &QPushButton::clicked, &task, [&task, cancel] {
    task.cancel();
    cancel->setEnabled(false);
  });
  connect(&task, &Task::progressed, this, [stage, bar](const Progress& progress) {
    stage->setText(toQt(progress.stage));
    bar->setValue(qRound(progress.fraction * kSteps));
  });
  connect(&task, &Task::runningChanged, this, [this, stage, bar, cancel](bool running) {
    stage->setText("Starting");
    bar->setValue(0);
    cancel->setEnabled(true);
    setVisible(running);
  });
}

}  // namespace blindplug

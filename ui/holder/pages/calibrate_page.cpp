#include "ui/holder/pages/calibrate_page.h"

#include <QApplication>

#include "ui/holder/pages/amend_buttons.h"
#include "ui/style/file_dialogs.h"

namespace blindplug {
namespace {

std::vector<Finding> summaryOf(const Calibration& calibration) {
  const Residuals& residuals = calibration.residuals;
  const auto residual = [](const char* name, double value, int decimals, const char* unit) {
    const QString text = value > 0 ? QString::number(value, 'f', decimals) + unit : "not measured";
    return Finding{name, text.toStdString(), {}};
  };
  QStringList sockets;
  for (const auto& socket : calibration.sockets) sockets << toQt(socket.first);
  return {residual("Force residual", residuals.force, 3, " N"),
          residual("Torque residual", residuals.torque, 4, " N m"),
          residual("Wall residual", 1000 * residuals.wall, 2, " mm"),
          residual("Edge residual", 1000 * residuals.edges, 2, " mm"),
          {"Sockets located", sockets.empty() ? "none" : sockets.join(", ").toStdString(), {}}};
}

}  // namespace

CalibratePage::CalibratePage(Context& context, Lab& lab)
    : lab_(lab),
      scene_(new ScenePicker(context)),
      card_(new StepCard(lab.guide)),
      report_(new FindingsTable),
      present_(new FindingsTable),
      amend_(makeAmendButtons(lab, [&lab] { return lab.guide.scene(); })),
      load_(makeButton("load calibration", "Load a calibration…",
                       "Use a calibration from a file, such as another workspace's calibration.json. A saved "
                       "one that it replaces moves to the trash.")),
      go_on_(primary(makeButton("go on", "Go on to Record", "The holder is calibrated."))) {
  QFormLayout* form = makeForm();
  addSetting(form, "Scene", scene_, "The wall, and the socket that is on it while you calibrate.");
  QVBoxLayout* column = makeColumn(this, 12, 8);
  column->addLayout(form);
  column->addLayout(makeStepButtons());
  for (QWidget* part : std::initializer_list<QWidget*>{card_, report_, present_, amend_, load_, go_on_})
    column->addWidget(part);
  column->addStretch();

  connect(scene_, &ScenePicker::picked, this, [this] { lab_.guide.setScene(scene_->choice()); });
  connect(load_, &QPushButton::clicked, this, [this] {
    askForFile(this, "Load a calibration", "Calibrations (*.json)",
               [this](const QString& file) { lab_.guide.load(toPath(file)); });
  });
  connect(go_on_, &QPushButton::clicked, this, &CalibratePage::finished);
  connect(&lab.guide, &CalibrationGuide::judged, &QApplication::beep);  // the person is looking at the holder
  connect(&lab.experiment, &Experimenter::changed, this, &CalibratePage::refresh);
  refresh();
}

QLayout* CalibratePage::makeStepButtons() {
  QHBoxLayout* row = makeRow({});
  row->setSpacing(2);
  for (const CalibrationStep step : kFullCalibration) {
    QToolButton* button = makeSegment(
        toQt(nameOf(step)), {},
        toQt(textOf(step).title) + ". If you do a step again, those after it must be done again too.");
    connect(button, &QToolButton::clicked, this, [this, step] { lab_.guide.choose(step); });
    row->addWidget(button, 1);
    steps_[step] = button;
  }
  return row;
}

void CalibratePage::refresh() {
  const CalibrationGuide& guide = lab_.guide;
  const bool free = !guide.busy() && !lab_.experiment.underWay();
  int number = 0;
  for (const auto& [step, button] : steps_) {
    ++number;
    const QString mark = guide.done(step) ? "✓" : QString::number(number);
    button->setText(mark + ' ' + capitalized(toQt(nameOf(step))));
    button->setChecked(guide.step() == step);
    button->setEnabled(guide.step() == step || (free && guide.reached(step)));
  }
  setEnabledKeepingFocus(scene_, free);
  card_->setVisible(guide.step().has_value());
  const auto& report = guide.report();
  report_->setFindings(report ? "✓ " + toQt(textOf(report->step).title) : "",
                       report ? report->findings : std::vector<Finding>());

  const std::optional<Calibration>& present = lab_.calibrations.present();
  const bool settled = present && !guide.step();
  present_->setFindings(
      lab_.connection.emulated() ? "The emulator's calibration, not saved" : "This workspace's calibration",
      settled ? summaryOf(*present) : std::vector<Finding>());
  amend_->setVisible(settled);
  go_on_->setVisible(settled);
  load_->setHidden(lab_.connection.emulator().running());
  load_->setEnabled(free);
}

}  // namespace blindplug

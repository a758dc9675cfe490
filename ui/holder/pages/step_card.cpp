#include "ui/holder/pages/step_card.h"

namespace blindplug {
namespace {

constexpr int kCoverageSteps = 100;

}  // namespace

StepCard::StepCard(CalibrationGuide& guide)
    : guide_(guide),
      start_(makeKeyAction(this, "start step", {}, Qt::Key_Space,
                           "Start this step after a short countdown, or cancel it.")),
      title_(makeLabel({}, Role::Heading)),
      sketch_(new StepSketch),
      instruction_(makeLabel({})),
      bar_(new QProgressBar),
      prompt_(makeLabel({}, Role::Prompt)),
      trouble_(makeLabel({}, Role::Alert)),
      leave_(makeButton("leave step", "Back", "Leave the calibration as it is.")) {
  setProperty("role", "card");
  bar_->setRange(0, kCoverageSteps);
  bar_->setTextVisible(false);
  trouble_->setObjectName("step trouble");
  leave_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
  addAction(start_);
  QVBoxLayout* column = makeColumn(this, 10, 6);
  for (QWidget* part :
       std::initializer_list<QWidget*>{title_, sketch_, instruction_, bar_, prompt_, trouble_})
    column->addWidget(part);
  column->addLayout(makeRow({primary(makeButton(start_)), leave_}, 0));

  connect(start_, &QAction::triggered, &guide,
          [&guide] { guide.busy() ? guide.interrupt() : guide.begin(); });
  connect(leave_, &QPushButton::clicked, &guide, &CalibrationGuide::leave);
  connect(&guide, &CalibrationGuide::changed, this, &StepCard::refresh);
  refresh();
}

void StepCard::refresh() {
  const std::optional<CalibrationStep> step = guide_.step();
  if (!step) return;
  const StepText text = textOf(*step);
  title_->setText(toQt(text.title));
  instruction_->setText(toQt(text.instruction));
  sketch_->setStep(*step);
  bar_->setVisible(guide_.phase() == CalibrationGuide::Phase::Measuring);
  bar_->setValue(qRound(guide_.progress().fraction * kCoverageSteps));
  setMessage(prompt_, promptText());

  const QString obstacle = guide_.obstacle();
  const bool refused = !guide_.refusal().isEmpty();
  setMessage(trouble_, refused && obstacle.isEmpty() ? "Refused. " + guide_.refusal() : obstacle);
  const bool again = refused || guide_.done(*step);
  start_->setText(guide_.busy() ? "Cancel  (Space)" : again ? "Do it again  (Space)" : "Start  (Space)");
  start_->setEnabled(guide_.busy() || obstacle.isEmpty());
  leave_->setVisible(!guide_.busy() && guide_.outOfTurn());
}

QString StepCard::promptText() const {
  if (guide_.phase() == CalibrationGuide::Phase::Countdown) {
    return guide_.secondsLeft() > 0 ? QString("Starting in %1 s").arg(guide_.secondsLeft())
                                    : "The emulator's hand is on its way";
  }
  if (!guide_.busy()) return {};
  return guide_.progress().stage.empty() ? "Measuring" : toQt(guide_.progress().stage);
}

}  // namespace blindplug

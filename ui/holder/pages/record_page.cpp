#include "ui/holder/pages/record_page.h"

#include "ui/holder/pages/amend_buttons.h"

namespace blindplug {
namespace {

QString lastTrialText(const std::optional<Demonstration>& last) {
  if (!last) return "None yet.";
  if (!last->outcome) return "It was interrupted. What was written is kept, but does not count.";
  if (!last->outcome->decided() && last->excluded)
    return QString("It was stopped after %1, and does not count.").arg(secondsText(last->outcome->duration));
  return outcomeText(*last->outcome) + (last->excluded ? " It is excluded." : "");
}

}  // namespace

RecordPage::RecordPage(Context& context, Lab& lab)
    : lab_(lab),
      plan_(new PlanForm(context, lab.experiment)),
      trial_(new TrialCard(context.session, lab)),
      amendment_(new StepCard(lab.guide)),
      amended_(makeLabel({}, Role::Good)),
      last_(makeLabel({})),
      warnings_(makeLabel({}, Role::Alert)),
      redo_(makeButton("redo trial", "Discard and redo",
                       "Move the last trial to the workspace's trash, so that it is due again.")),
      undo_(makeButton("undo trial", "Undo the discard", "Bring back the trial that was discarded last.")) {
  QVBoxLayout* column = makeColumn(this, 12, 8);
  column->addWidget(plan_);
  column->addWidget(trial_);
  column->addWidget(amendment_);
  column->addWidget(makeAmendButtons(lab, [&lab] { return lab.experiment.scene(); }));
  column->addWidget(amended_);
  column->addSpacing(4);
  column->addWidget(makeLabel("Last trial", Role::Heading));
  column->addWidget(last_);
  column->addWidget(warnings_);
  column->addLayout(makeRow({redo_, undo_}));
  column->addStretch();
  amended_->hide();

  connect(redo_, &QPushButton::clicked, &lab.experiment.ledger(), &TrialLedger::discardLast);
  connect(undo_, &QPushButton::clicked, &lab.experiment.ledger(), &TrialLedger::undo);
  connect(&lab.experiment, &Experimenter::changed, this, &RecordPage::refresh);
  connect(&lab.guide, &CalibrationGuide::judged, this, [this] {
    const auto& report = lab_.guide.report();
    if (!lab_.guide.refusal().isEmpty() || !amends(report->step)) return;
    setMessage(amended_,
               report->step == CalibrationStep::Zero ? "✓ The sensor is zeroed" : "✓ The socket is located");
  });
  refresh();
}

void RecordPage::refresh() {
  Experimenter& experiment = lab_.experiment;
  const TrialLedger& ledger = experiment.ledger();
  const bool amending = lab_.guide.step() && amends(*lab_.guide.step());
  const bool free = !experiment.underWay() && !lab_.guide.busy();
  setEnabledKeepingFocus(plan_, free);
  trial_->setHidden(amending);
  amendment_->setVisible(amending);
  if (!free || !lab_.guide.report()) amended_->hide();
  // In the workspace, a trial that is still running looks like an interrupted one.
  if (!experiment.underWay() && ledger.upToDate()) last_->setText(lastTrialText(ledger.last()));
  setMessage(warnings_, experiment.underWay() ? "" : linesText(experiment.lastWarnings()));
  redo_->setEnabled(free && ledger.upToDate() && ledger.last());
  undo_->setEnabled(free && ledger.canUndo());
}

}  // namespace blindplug

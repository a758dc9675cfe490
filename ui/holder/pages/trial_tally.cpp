#include "ui/holder/pages/trial_tally.h"

#include <QPainter>

#include "ui/style/text.h"

namespace blindplug {
namespace {

constexpr int kTallyRowHeight = 18;  // [px]
constexpr int kTallyNameWidth = 62;
constexpr int kTallyCountWidth = 40;

}  // namespace

TrialTally::TrialTally(const TrialLedger& ledger) : ledger_(ledger) {
  setFixedHeight(2 * kTallyRowHeight);
  setToolTip(plainTip("Trials that were decided and are not excluded, counted from the workspace."));
  connect(&ledger, &TrialLedger::changed, this, qOverload<>(&QWidget::update));
}

void TrialTally::paintEvent(QPaintEvent* /*event*/) {
  const Protocol& protocol = ledger_.protocol();
  const ProtocolProgress& progress = ledger_.progress();
  const double pitch =
      static_cast<double>(width() - kTallyNameWidth - kTallyCountWidth) / protocol.trials_each;
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  for (const int half : {0, 1}) {
    const QRect row(0, half * kTallyRowHeight, width(), kTallyRowHeight);
    const int done = progress.done.at(half);
    painter.setPen(progress.half == half ? Theme::kText : Theme::kMuted);
    painter.drawText(
        row, Qt::AlignVCenter,
        fontMetrics().elidedText(socketText(protocol.sceneOf(half)), Qt::ElideMiddle, kTallyNameWidth - 4));
    painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight,
                     QString("%1/%2").arg(done).arg(protocol.trials_each));
    for (int trial = 0; trial < protocol.trials_each; ++trial) {
      const bool due = progress.half == half && trial == done;
      painter.setPen(due ? QPen(Theme::kText, 1.2) : Qt::NoPen);
      painter.setBrush(trial < done ? Theme::kAccent : Theme::kRaised);
      const double gap = std::min(3.0, pitch / 4);
      painter.drawRoundedRect(QRectF(kTallyNameWidth + trial * pitch, row.top() + 4, pitch - gap, 10), 2, 2);
    }
  }
}

}  // namespace blindplug

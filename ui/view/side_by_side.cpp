#include "ui/view/side_by_side.h"

#include "ui/style/widgets.h"
#include "ui/view/touch_dial.h"

namespace blindplug {
namespace {

constexpr int kPaneColumns = 2;

QString standingText(const Snapshot& snapshot) {
  const Outcome& outcome = snapshot.reality->outcome;
  const QString search = metresText(outcome.search_path);
  const QString connection = metresText(outcome.connection_path);
  if (!outcome.found) {
    if (!snapshot.finished) return "Searching, " + search;
    return (outcome.decided() ? "✗ Not found after " : "Stopped after ") + search;
  }
  const QString found = "Found after " + search;
  if (outcome.connected) return "✓ " + found + ", connected in " + connection;
  if (!snapshot.finished) return found + ", connecting " + connection;
  return outcome.decided() ? "✗ " + found + ", not connected" : found;
}

}  // namespace

SideBySide::SideBySide(const Session& session, MakeView make_view)
    : session_(session), make_view_(std::move(make_view)), grid_(new QGridLayout(this)) {
  setObjectName("side by side");
  grid_->setContentsMargins({});
  grid_->setSpacing(3);
  for (int column = 0; column < kPaneColumns; ++column) grid_->setColumnStretch(column, 1);
  connect(&session, &Session::stateChanged, this, &SideBySide::arrange);
  connect(&session, &Session::snapshotChanged, this, &SideBySide::showSnapshot);
}

SideBySide::Pane SideBySide::makePane(std::size_t lane) const {
  Pane pane{new QWidget, new QLabel, new ElidedLabel(Role::Heading), new ElidedLabel(Role::Body)};
  pane.standing->setObjectName(QString("standing %1").arg(lane + 1));
  pane.standing->setToolTip(plainTip(
      "The length of the pin tips' true path: to the first touch of the socket, and from there on."));
  auto* caption = new QFrame;
  caption->setObjectName("caption");
  caption->setLayout(makeRow({pane.swatch, pane.name, pane.standing}, 1));
  caption->layout()->setContentsMargins(6, 4, 8, 4);
  caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  if (!make_view_) pane.dial = new TouchDial(TouchDial::Aspect::FacingWall);
  QVBoxLayout* column = makeColumn(pane.whole, 0, 0);
  column->addWidget(caption);
  column->addWidget(make_view_ ? make_view_(lane) : pane.dial, 1);
  return pane;
}

void SideBySide::arrange() {
  if (!session_.sideBySide()) return;
  const std::vector<Session::Lane>& lanes = session_.subject()->lanes;
  const int count = static_cast<int>(lanes.size());
  while (panes_.size() < lanes.size()) panes_.push_back(makePane(panes_.size()));
  for (int lane = 0; lane < std::ssize(panes_); ++lane) {
    const Pane& pane = panes_[lane];
    grid_->removeWidget(pane.whole);
    if (lane < count) {
      const int column = lane % kPaneColumns;
      const int span = lane == count - 1 ? kPaneColumns - column : 1;  // the last fills its row
      grid_->addWidget(pane.whole, lane / kPaneColumns, column, 1, span);
      pane.swatch->setPixmap(lineSwatch(lanes[lane].style));
      pane.name->setText(lanes[lane].name);
      pane.standing->clear();
    }
    pane.whole->setVisible(lane < count);
  }
}

void SideBySide::showSnapshot() {
  if (!session_.snapshot()) return;
  const auto& lanes = session_.snapshot()->lanes;
  for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
    panes_[lane].standing->setText(standingText(*lanes[lane]));
    if (panes_[lane].dial != nullptr) panes_[lane].dial->setTouch(lanes[lane]->touch);
  }
}

}  // namespace blindplug

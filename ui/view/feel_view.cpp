#include "ui/view/feel_view.h"

#include <QMouseEvent>
#include <QtMath>

#include "ui/style/widgets.h"

namespace blindplug {
namespace {

QLabel* centered(QLabel* label) {
  label->setAlignment(Qt::AlignCenter);
  return label;
}

}  // namespace

FeelView::FeelView()
    : contact_(centered(new ElidedLabel(Role::Title))),
      force_(centered(new ElidedLabel(Role::Hint))),
      facing_(new TouchDial(TouchDial::Aspect::FacingWall)),
      above_(new TouchDial(TouchDial::Aspect::FromAbove)) {
  setObjectName("feel");
  contact_->setObjectName("contact");
  QVBoxLayout* column = makeColumn(this, 12, 4);
  column->addWidget(contact_);
  column->addWidget(force_);
  column->addLayout(makeRow({facing_, above_}), 1);
  column->addLayout(makeRow({centered(makeLabel("Facing the wall")), centered(makeLabel("From above"))}));

  QHBoxLayout* legend = makeRow({});
  legend->addStretch();
  for (const auto& [color, text] : {std::pair{Theme::kContact, "Blocked side"},
                                    {Theme::kForce, "Force on the plug"},
                                    {Theme::kAccent, "Your last 2 s"}}) {
    legend->addWidget(makeLegendLine(lineSwatch({color}), text));
    legend->addSpacing(12);
  }
  legend->addStretch();
  column->addSpacing(4);
  column->addLayout(legend);
  setTouch({});
}

void FeelView::setTouch(const Snapshot::Touch& touch) {
  const double turn = qRadiansToDegrees(touch.orientation.angularDistance(Rotation::Identity()));
  // In free air the number would only be the sensor's noise.
  const double force = touch.reading.touching ? touch.force.norm() : 0;
  contact_->setText(contactText(touch.reading));
  force_->setText(QString("Force %1 · plug turned %2°").arg(newtonsText(force)).arg(qRound(turn)));
  facing_->setTouch(touch);
  above_->setTouch(touch);
}

void FeelView::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton) emit clicked();
}

}  // namespace blindplug

#include "ui/panels/demonstrate_step.h"

#include <QSettings>
#include <QStackedWidget>
#include <QToolButton>

#include "ui/holder/pages/holder_panel.h"
#include "ui/panels/demonstrate_panel.h"

namespace blindplug {
namespace {

constexpr auto kRealHolderSetting = "real_holder";

}  // namespace

QWidget* makeDemonstrateStep(Context& context, SearchActions& search, Lab& lab) {
  QToolButton* simulation = makeSegment(
      "simulation", "Simulation", "Search with the keyboard, the mouse or a gamepad, in the simulated room.");
  QToolButton* real =
      makeSegment("real holder", "Real holder",
                  "Record with a holder that OptiTrack tracks and an ATI sensor feels, or try "
                  "that with the emulator.");
  auto* panels = new QStackedWidget;
  panels->addWidget(scrolling(new DemonstratePanel(context, search)));
  panels->addWidget(new HolderPanel(context, lab));

  auto* step = new QWidget;
  QHBoxLayout* choice = makeRow({});
  choice->setContentsMargins(12, 10, 12, 0);
  choice->setSpacing(2);
  for (QToolButton* button : {simulation, real}) {
    button->setAutoExclusive(true);
    choice->addWidget(button, 1);
  }
  QVBoxLayout* column = makeColumn(step, 0, 0);
  column->addLayout(choice);
  column->addWidget(panels, 1);

  QObject::connect(real, &QToolButton::toggled, panels, [panels](bool chosen) {
    panels->setCurrentIndex(chosen ? 1 : 0);
    QSettings().setValue(kRealHolderSetting, chosen);
  });
  QObject::connect(&context.session, &Session::stateChanged, step, [&context, simulation, real] {
    if (context.session.teaching()) simulation->setChecked(true);
    real->setDisabled(context.session.teaching());
  });
  (QSettings().value(kRealHolderSetting).toBool() ? real : simulation)->setChecked(true);
  return step;
}

}  // namespace blindplug

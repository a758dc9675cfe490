#include "ui/holder/pages/amend_buttons.h"

#include "ui/style/widgets.h"

namespace blindplug {

QWidget* makeAmendButtons(Lab& lab, const std::function<SceneChoice()>& scene) {
  QPushButton* zero =
      makeButton("zero", "Zero the sensor",
                 "Measure the sensor's bias again, with the holder still and touching nothing. "
                 "The bias drifts as the sensor warms up.");
  QPushButton* locate =
      makeButton("locate", "Locate this socket",
                 "Measure where this socket is on the wall, with the plug pushed home in it.");
  auto* buttons = new QWidget;
  buttons->setLayout(makeRow({zero, locate}));
  for (const auto& [button, step] :
       {std::pair{zero, CalibrationStep::Zero}, {locate, CalibrationStep::Socket}}) {
    QObject::connect(button, &QPushButton::clicked, &lab.guide,
                     [&lab, scene, step = step] { lab.guide.amend(step, scene()); });
  }
  const auto enable = [&lab, buttons] {
    buttons->setEnabled(lab.connection.isOpen() && lab.calibrations.present() && !lab.guide.busy() &&
                        !lab.experiment.underWay());
  };
  enable();
  QObject::connect(&lab.experiment, &Experimenter::changed, buttons, enable);
  return buttons;
}

}  // namespace blindplug

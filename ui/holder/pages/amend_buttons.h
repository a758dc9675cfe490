#pragma once

#include <QWidget>

#include "ui/holder/lab.h"

namespace blindplug {

/// "Zero the sensor" and "Locate this socket", for the scene that `scene` gives when they are pressed.
QWidget* makeAmendButtons(Lab& lab, const std::function<SceneChoice()>& scene);

}  // namespace blindplug

#pragma once

class QWidget;

namespace blindplug {

class Senses;

/// Sound, its volume and rumble, over a line that says which devices there are.
QWidget* makeSensesForm(Senses& senses);

}  // namespace blindplug

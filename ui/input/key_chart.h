#pragma once

class QWidget;

namespace blindplug {

enum class KeyGroup { Keyboard, Mouse, Gamepad, Searches, View, Sounds, Rumble };

/// A heading, then key caps beside what they do.
QWidget* makeKeyChart(KeyGroup group);

}  // namespace blindplug

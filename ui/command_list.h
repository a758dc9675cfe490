#pragma once

class QMainWindow;
class QWidget;

namespace blindplug {

/// Every action in the window's menus, and every other that has a shortcut, with the keys that reach it. It
/// is read from the window, so it cannot fall behind.
QWidget* makeCommandList(const QMainWindow& window);

}  // namespace blindplug

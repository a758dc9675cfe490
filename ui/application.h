#pragma once

#include <QApplication>
#include <memory>

namespace blindplug {

/// The QApplication, with Blindplug's names, theme, icon and graphics settings. Throws Error if there is no
/// display.
std::unique_ptr<QApplication> makeApplication();

}  // namespace blindplug

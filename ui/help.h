#pragma once

class QMainWindow;
class QWidget;

namespace blindplug {

void showKeys(QMainWindow* window);
void showAbout(QWidget* parent);

}  // namespace blindplug

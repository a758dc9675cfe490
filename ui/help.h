#pragma once

class QWidget;

namespace blindplug {

void showKeys(QWidget* parent);
void showAbout(QWidget* parent);

}  // namespace blindplug

#pragma once

#include <QLineEdit>

#include "core/devices/rig.h"
#include "ui/style/widgets.h"

namespace blindplug {

/// Where the devices are and how to read them. It opens as it was last remembered.
class DeviceForm : public QWidget {
  Q_OBJECT

 public:
  DeviceForm();

  /// Throws Error, naming the field, if one cannot be understood.
  RigSettings settings() const;
  void remember() const;

  /// While connected, only the body can be changed.
  void setConnected(bool connected);
  void offerBodies(const std::vector<std::string>& names);

 signals:
  void bodyChosen();
  /// Enter was pressed in an address.
  void submitted();

 private:
  QWidget* makeExpertSettings();
  /// Adds a setting, and gives it the value that it had when it was last remembered.
  void add(QFormLayout* form, const QString& label, QWidget* field, const QString& tip);

  QLineEdit* motive_;
  ComboBox* body_;
  QLineEdit* sensor_;
  ComboBox* up_;
  QLineEdit* version_;
  QLineEdit* interface_;
  QLineEdit* group_;
  QSpinBox* data_port_;
  QSpinBox* http_port_;
  QSpinBox* tcp_port_;
  QDoubleSpinBox* force_scale_;
  QDoubleSpinBox* torque_scale_;
  std::vector<QWidget*> fields_;
  std::vector<std::string> bodies_;
};

}  // namespace blindplug

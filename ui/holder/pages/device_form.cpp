#include "ui/holder/pages/device_form.h"

#include <QMetaProperty>
#include <QSettings>

#include "core/base/error.h"
#include "core/devices/address.h"

namespace blindplug {
namespace {

QLineEdit* makeTextField(const std::string& placeholder) {
  auto* field = new QLineEdit;
  field->setPlaceholderText(toQt(placeholder));
  return field;
}

QSpinBox* makePortBox(Port port) {
  return makeSpinBox(1, std::numeric_limits<Port>::max(), port);
}

QDoubleSpinBox* makeScaleBox(const QString& unit) {
  QDoubleSpinBox* box = makeDecimalBox(0, 1e10, 1000, 2, 0);
  box->setSpecialValueText("From the box");
  box->setSuffix(" / " + unit);
  box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  return box;
}

std::string typedOr(const QString& text, const std::string& fallback) {
  return text.trimmed().isEmpty() ? fallback : text.trimmed().toStdString();
}

/// Changes only what the field gives.
void readAddressIn(const QLineEdit& field, std::string& host, Port& port) {
  try {
    readAddress(typedOr(field.text(), host), host, port);
  } catch (const Error& error) {
    throw Error("{}: {}", field.accessibleName().toStdString(), error.what());
  }
}

QString settingOf(const QWidget& field) {
  return "devices/" + field.objectName().remove('/');
}

}  // namespace

DeviceForm::DeviceForm()
    : motive_(makeTextField(NatNetSettings().host)),
      body_(new ComboBox),
      sensor_(makeTextField(NetFtSettings().host)),
      up_(new ComboBox),
      version_(makeTextField("As announced")),
      interface_(makeTextField("The one that faces Motive")),
      group_(makeTextField(NatNetSettings().group)),
      data_port_(makePortBox(NatNetSettings().data_port)),
      http_port_(makePortBox(NetFtSettings().http_port)),
      tcp_port_(makePortBox(NetFtSettings().tcp_port)),
      force_scale_(makeScaleBox("N")),
      torque_scale_(makeScaleBox("N m")) {
  body_->setEditable(true);
  body_->setCompleter(nullptr);
  body_->setInsertPolicy(QComboBox::NoInsert);
  body_->lineEdit()->setPlaceholderText(toQt(NatNetSettings().body));
  QFormLayout* form = makeForm();
  add(form, "Motive", motive_,
      QString("The computer that runs Motive, as HOST or HOST:PORT. The port is its command port, %1 unless "
              "you give another.")
          .arg(NatNetSettings().command_port));
  add(form, "Body", body_,
      "The holder's rigid body in Motive, by name or streaming ID. Once Motive answers, its bodies are "
      "listed.");
  add(form, "Net F/T", sensor_,
      QString("The force sensor's box, as HOST or HOST:PORT. The port is its RDT port, %1 unless you give "
              "another.")
          .arg(NetFtSettings().rdt_port));
  QVBoxLayout* column = makeColumn(this, 0, 4);
  column->addLayout(form);
  column->addWidget(folded("Expert settings", makeExpertSettings()));

  connect(body_, &QComboBox::activated, this, &DeviceForm::bodyChosen);
  connect(body_->lineEdit(), &QLineEdit::editingFinished, this, [this] {
    if (!body_->lineEdit()->isModified()) return;
    body_->lineEdit()->setModified(false);
    emit bodyChosen();
  });
  for (const QLineEdit* address : {motive_, sensor_})
    connect(address, &QLineEdit::returnPressed, this, &DeviceForm::submitted);
}

RigSettings DeviceForm::settings() const {
  RigSettings settings;
  auto& [motive, sensor] = settings;
  readAddressIn(*motive_, motive.host, motive.command_port);
  readAddressIn(*sensor_, sensor.host, sensor.rdt_port);
  motive.body = typedOr(body_->currentText(), motive.body);
  motive.up = fromName<UpAxis>(up_->currentText().toStdString());
  if (const std::string version = typedOr(version_->text(), {}); !version.empty()) {
    motive.version = parseNatNetVersion(version);
    if (!motive.version) throw Error("NatNet: “{}” is not a version from 2.5 on, such as 3.0.", version);
  }
  motive.interface = typedOr(interface_->text(), motive.interface);
  motive.group = typedOr(group_->text(), motive.group);
  motive.data_port = static_cast<Port>(data_port_->value());
  sensor.http_port = static_cast<Port>(http_port_->value());
  sensor.tcp_port = static_cast<Port>(tcp_port_->value());
  if ((force_scale_->value() > 0) != (torque_scale_->value() > 0))
    throw Error("Give the counts for both force and torque, or for neither.");
  if (force_scale_->value() > 0) sensor.typed_scale = {force_scale_->value(), torque_scale_->value()};
  return settings;
}

void DeviceForm::remember() const {
  QSettings settings;
  for (const QWidget* field : fields_)
    settings.setValue(settingOf(*field), field->metaObject()->userProperty().read(field));
}

void DeviceForm::setConnected(bool connected) {
  for (QWidget* field : fields_) field->setEnabled(!connected || field == body_);
}

void DeviceForm::offerBodies(const std::vector<std::string>& names) {
  if (names.empty() || std::exchange(bodies_, names) == names) return;
  const QString typed = body_->currentText();
  body_->clear();
  for (const std::string& name : names) body_->addItem(toQt(name));
  body_->setCurrentIndex(body_->findText(typed));
  body_->setEditText(typed);
}

QWidget* DeviceForm::makeExpertSettings() {
  up_->addItems({"As Motive says", "Y", "Z"});
  QFormLayout* form = makeForm();
  add(form, "Up axis", up_, "Motive's streaming setting. If Motive cannot be asked, Y is assumed.");
  add(form, "NatNet", version_,
      "The version to read frames as, such as 3.0, if Motive announces it wrongly.");
  add(form, "Interface", interface_,
      "The name or address of this computer's network interface on which to join the multicast group.");
  add(form, "Group", group_, "The multicast group, for a Motive that does not announce it.");
  add(form, "Data port", data_port_, "The port of Motive's frames, for a Motive that does not announce it.");
  add(form, "HTTP port", http_port_, "Where the box serves the page that gives its scale and units.");
  add(form, "TCP port", tcp_port_, "Where the box is asked for its scale if HTTP fails.");
  add(form, "Force", force_scale_, "Counts per newton. Used only if the box does not tell its scale.");
  add(form, "Torque", torque_scale_,
      "Counts per newton metre. Used only if the box does not tell its scale.");
  auto* fields = new QWidget;
  fields->setLayout(form);
  return fields;
}

void DeviceForm::add(QFormLayout* form, const QString& label, QWidget* field, const QString& tip) {
  addSetting(form, label, field, tip);
  fields_.push_back(field);
  const QVariant remembered = QSettings().value(settingOf(*field));
  if (remembered.isValid()) field->metaObject()->userProperty().write(field, remembered);
}

}  // namespace blindplug

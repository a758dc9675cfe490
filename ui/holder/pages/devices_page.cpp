#include "ui/holder/pages/devices_page.h"

#include "core/base/error.h"

namespace blindplug {

DevicesPage::DevicesPage(const Session& session, Lab& lab)
    : session_(session),
      lab_(lab),
      form_(new DeviceForm),
      emulator_note_(makeLabel("The emulator runs on this computer and speaks both devices' protocols. Its "
                               "scripted hand does whatever you would do with the holder.",
                               Role::Hint)),
      mistake_(makeLabel({}, Role::Alert)),
      connect_(
          primary(makeButton("connect", "Connect",
                             "Listen to both devices. A connection that breaks is made again by itself."))),
      emulate_(makeButton("emulate", "Try with the emulator",
                          "Start a simulated holder as a separate program, and connect to it. It needs no "
                          "hardware, and leaves your addresses and your calibration alone.")),
      disconnect_(makeButton("disconnect", {}, "Stop listening. Not while a trial is being recorded.")),
      motive_(new StreamCard(StreamCard::Stream::Motive)),
      sensor_(new StreamCard(StreamCard::Stream::Sensor)),
      go_on_(primary(makeButton("go on", {}, "Both streams are good."))) {
  mistake_->hide();
  QVBoxLayout* column = makeColumn(this, 12, 8);
  column->addWidget(form_);
  column->addWidget(emulator_note_);
  column->addWidget(mistake_);
  column->addLayout(makeRow({connect_, emulate_, disconnect_}));
  column->addWidget(motive_);
  column->addWidget(sensor_);
  column->addWidget(go_on_);
  column->addStretch();
  emulate_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);

  connect(connect_, &QPushButton::clicked, this, &DevicesPage::connectToDevices);
  connect(form_, &DeviceForm::submitted, this, &DevicesPage::connectToDevices);
  connect(form_, &DeviceForm::bodyChosen, this, [this] {
    if (lab_.connection.isOpen() && !lab_.connection.emulator().running() && !session_.recording())
      connectToDevices();
  });
  connect(emulate_, &QPushButton::clicked, &lab.connection, &Connection::openEmulator);
  connect(emulate_, &QPushButton::clicked, mistake_, &QWidget::hide);
  connect(disconnect_, &QPushButton::clicked, &lab.connection, &Connection::close);
  connect(go_on_, &QPushButton::clicked, this, &DevicesPage::finished);
  connect(&lab.connection, &Connection::healthChanged, this, &DevicesPage::refresh);
  connect(&session, &Session::stateChanged, this, &DevicesPage::refresh);
  refresh();
}

void DevicesPage::connectToDevices() {
  try {
    lab_.connection.open(form_->settings());
    form_->remember();
    mistake_->hide();
  } catch (const Error& error) {
    setMessage(mistake_, error.what());
  }
}

void DevicesPage::refresh() {
  Connection& connection = lab_.connection;
  const bool open = connection.isOpen();
  const bool own_emulator = connection.emulator().running();
  form_->setHidden(own_emulator);
  form_->setDisabled(session_.recording());
  form_->setConnected(open);
  emulator_note_->setVisible(own_emulator);
  connect_->setHidden(open);
  emulate_->setHidden(open);
  disconnect_->setVisible(open);
  disconnect_->setDisabled(session_.recording());
  disconnect_->setText(own_emulator ? "Stop the emulator" : "Disconnect");
  go_on_->setVisible(connection.health().good());
  go_on_->setText(lab_.calibrations.present() ? "Go on to Record" : "Go on to Calibrate");
  if (!open) {
    motive_->setUnconnected();
    return sensor_->setUnconnected();
  }
  motive_->setHealth(connection.health().motive);
  sensor_->setHealth(connection.health().sensor);
  if (!own_emulator) form_->offerBodies(connection.health().bodies);
}

}  // namespace blindplug

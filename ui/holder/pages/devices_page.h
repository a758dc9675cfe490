#pragma once

#include "ui/holder/lab.h"
#include "ui/holder/pages/device_form.h"
#include "ui/holder/pages/stream_card.h"

namespace blindplug {

/// Connects to the holder's two devices, or to the emulator, and shows how each stream is doing.
class DevicesPage : public QWidget {
  Q_OBJECT

 public:
  DevicesPage(const Session& session, Lab& lab);

 signals:
  /// The user is ready for the next stage.
  void finished();

 private:
  void connectToDevices();
  void refresh();

  const Session& session_;
  Lab& lab_;
  DeviceForm* form_;
  QLabel* emulator_note_;
  QLabel* mistake_;
  QPushButton* connect_;
  QPushButton* emulate_;
  QPushButton* disconnect_;
  StreamCard* motive_;
  StreamCard* sensor_;
  QPushButton* go_on_;
};

}  // namespace blindplug

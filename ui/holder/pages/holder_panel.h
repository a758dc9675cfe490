#pragma once

#include <QTabWidget>

#include "ui/holder/lab.h"

namespace blindplug {

/// The real holder's stages: Devices, Calibrate, Record and Review. While one of the first three is on the
/// screen, the 3D view shows the holder live.
class HolderPanel : public QTabWidget {
 public:
  HolderPanel(Context& context, Lab& lab);

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  enum Page { kDevices, kCalibrate, kRecord, kReview };

  void aimLiveView();

  Lab& lab_;
};

}  // namespace blindplug

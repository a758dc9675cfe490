#pragma once

#include "core/devices/files/traces.h"
#include "sim/workflow/exchange/import.h"
#include "ui/plots/plot.h"
#include "ui/style/widgets.h"

namespace blindplug {

/// Speed and force on one time axis, with the offset and the trimming that the user sets by them.
class TimingView : public QWidget {
  Q_OBJECT

 public:
  TimingView();

  /// Until the next present().
  void explain(const QString& text);
  /// An offset that the user has set stays, as long as the files do.
  void present(const FilePair& pair, Traces traces);
  void showGaps(const Alignment& alignment);

  /// It has no offset unless the user has set one.
  Timing timing() const;
  bool needsOffset() const { return !trusted_ && !by_hand_; }

 signals:
  void edited();

 private:
  void setByHand(bool by_hand);
  void draw();

  Plot* plot_;
  QWidget* settings_;
  QDoubleSpinBox* offset_;
  QPushButton* confirm_;
  QPushButton* restore_;
  QLabel* advice_;
  QDoubleSpinBox* from_;
  QDoubleSpinBox* to_;
  std::array<std::weak_ptr<const RecordedFile>, 2> files_;
  Traces traces_;
  double suggested_offset_ = 0;
  bool trusted_ = false;  ///< the suggested offset will do without the user's word
  bool by_hand_ = false;
  std::vector<TimeSpan> pose_gaps_;
  std::vector<TimeSpan> force_gaps_;
};

}  // namespace blindplug

#pragma once

#include <QDoubleSpinBox>

#include "core/scene/limits.h"
#include "ui/editor/scene_edits.h"

namespace blindplug {

/// How one kind of number is shown.
struct ShownUnit {
  const char* suffix;
  double per_si;  ///< how many make the scene's own unit
  int decimals;
  double step;
};

/// Shows one number of the document, and edits it as it is typed. It is disabled while there is none. Its
/// object name is what the history calls it.
class NumberField : public QDoubleSpinBox {
 public:
  NumberField(SceneDocument& document, const ShownUnit& unit, const Limits& limits, SceneNumber number);

  /// For when `number` has come to mean another.
  void showNumber();

 protected:
  bool event(QEvent* event) override;

 private:
  double inSi(double shown) const;
  void beginVisit();

  SceneDocument& document_;
  double per_si_;
  SceneNumber number_;
  int visit_ = 0;
};

}  // namespace blindplug

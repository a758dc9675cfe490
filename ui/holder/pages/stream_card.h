#pragma once

#include <QFrame>
#include <QLabel>

#include "core/devices/links/link_health.h"

namespace blindplug {

/// One stream's state, its figures, and what to check.
class StreamCard : public QFrame {
 public:
  enum class Stream { Motive, Sensor };

  explicit StreamCard(Stream stream);

  void setHealth(const LinkHealth& health);
  void setUnconnected();

 private:
  Stream stream_;
  QLabel* state_;
  QLabel* device_;
  QLabel* rate_;
  QLabel* loss_;
  QLabel* delay_;
  QLabel* quality_;
  QLabel* advice_;
};

}  // namespace blindplug

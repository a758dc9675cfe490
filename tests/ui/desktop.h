#pragma once

#include <QProcess>

#include "tests/support/test.h"

namespace blindplug {

/// An X server of its own, 1366 × 768, with empty settings. While it lives, it is this process's display.
class Desktop {
 public:
  enum class Graphics { OpenGl, None };

  /// The USB vendor and product of the only gamepads that it admits.
  static constexpr std::uint16_t kGamepadId = 0xb11d;

  explicit Desktop(Graphics graphics);
  ~Desktop();

  /// Sends real input events through the server, by running xdotool with these arguments.
  void input(const QStringList& arguments) const;

 private:
  ScratchFolder home_;
  QProcess server_;
  QByteArray display_;
};

}  // namespace blindplug

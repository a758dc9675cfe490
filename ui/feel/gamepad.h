#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ui/feel/rumbler.h"
#include "ui/feel/sticks.h"

namespace blindplug {

/// Named as on an Xbox pad.
enum class PadButton { A, B, X, Y };

/// The first gamepad that SDL knows, as they come and go. With none it is at rest, and ignores rumble.
class Gamepad {
 public:
  Gamepad();
  ~Gamepad();

  /// Notices plugging and unplugging, and returns the buttons that went down since the last call.
  std::vector<PadButton> poll();

  /// None if there is no gamepad.
  std::optional<std::string> name() const;
  /// As of the last poll.
  Sticks sticks() const;
  /// Lasts a moment, so it must be renewed at each poll.
  void rumble(const Rumble& rumble);

 private:
  struct Device;
  std::unique_ptr<Device> device_;
};

}  // namespace blindplug

#pragma once

#include <QCoreApplication>

#include "app/device_options.h"

namespace blindplug {

/// The real holder, for a command. From when it is made, Ctrl+C ends its readings rather than the program.
class LiveHolder {
 public:
  /// Waits for both streams to be healthy. Throws Error that says what is wrong with which, and what to
  /// check.
  explicit LiveHolder(const HolderOptions& options);

  const Rig& rig() const { return rig_; }
  ReadingSource listen() const;

 private:
  int argc_ = 0;
  QCoreApplication application_{argc_, nullptr};
  Rig rig_;
};

}  // namespace blindplug

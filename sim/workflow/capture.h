#pragma once

#include "core/devices/frame_maker.h"
#include "core/workspace/recording.h"

namespace blindplug {

/// What to make of a real holder's readings, live or imported.
struct CaptureRequest {
  Scene scene;
  std::string teacher;
  Source source = Source::Holder;
  Sight sight = Sight::Blindfold;
  Instruments instruments;
  std::optional<Group> group;
};

/// Takes readings until the plug has rested in the start box for a second. False if they end before.
bool awaitStart(const CaptureRequest& request, const ReadingSource& readings);

/// One demonstration being recorded from readings. They run through the same loop as a simulated search, with
/// the start box as the prior, and are written as they come. Failures throw Error.
class Capture {
 public:
  /// Takes readings until the body is first tracked; that is the start. Throws Cancelled if they end before.
  Capture(const Workspace& workspace, const CaptureRequest& request, ReadingSource readings);
  Capture(const Capture&) = delete;
  Capture& operator=(const Capture&) = delete;
  ~Capture() = default;

  /// Records the next reading; false if there is none. Once the outcome is decided, readings are still
  /// written, but the episode stands still.
  bool step();
  /// It is saved as excluded if it has no calibration, began at the socket, or is a third gaps.
  Demonstration finish();

  const Episode& episode() const { return episode_; }
  /// What is amiss so far, each as a sentence for the experimenter: no calibration, a start outside the start
  /// box, a force in free air, long gaps, a socket that has moved.
  std::vector<std::string> warnings() const;

 private:
  Capture(const Workspace& workspace, const CaptureRequest& request, ReadingSource& readings,
          const Pose& first);

  bool beganAtSocket() const;
  bool mostlyGaps() const;

  ReadingSource readings_;
  FrameMaker maker_;
  Recorder recorder_;
  Frame frame_;
  Episode episode_;
  // Up to the outcome.
  int untracked_ = 0;
  int without_force_ = 0;
  Vec3 first_force_ = Vec3::Zero();  ///< summed over the first few samples
};

}  // namespace blindplug

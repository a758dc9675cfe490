#pragma once

#include <memory>

#include "core/devices/readings.h"
#include "core/sensing/calibration.h"

namespace blindplug {

/// What the person does with the holder, in order. Together they make a Calibration.
enum class CalibrationStep {
  Air,     ///< turns it every way: the sensor's axes and bias, the tool's weight and centre of mass
  Seat,    ///< pushes it home in the socket: the plug's axes
  Wall,    ///< rocks and slides the pins on the wall: the plug's tip, the wall's plane
  Edges,   ///< slides the shaft along the wall's top and one side: the wall's pose, the socket's place on it
  Zero,    ///< holds it still in the air: a new bias for a finished calibration
  Socket,  ///< pushes it home in another socket: that socket's place, for a finished calibration
};

template <>
inline constexpr auto kNames<CalibrationStep> =
    std::to_array<Named<CalibrationStep>>({{CalibrationStep::Air, "air"},
                                           {CalibrationStep::Seat, "seat"},
                                           {CalibrationStep::Wall, "wall"},
                                           {CalibrationStep::Edges, "edges"},
                                           {CalibrationStep::Zero, "zero"},
                                           {CalibrationStep::Socket, "socket"}});

inline constexpr std::array kFullCalibration{CalibrationStep::Air, CalibrationStep::Seat,
                                             CalibrationStep::Wall, CalibrationStep::Edges};

struct StepText {
  std::string_view title;        ///< such as "Turn in the air"
  std::string_view instruction;  ///< what to do, in two or three sentences
};

StepText textOf(CalibrationStep step);

/// How much of what a step needs has been seen.
struct Coverage {
  double fraction = 0;
  std::string hint;  ///< what is most lacking, as an instruction
};

/// One line of what a step found, such as {"Force residual", "0.02 N", "at most 0.1 N"}.
struct Finding {
  std::string name;
  std::string value;
  std::string limit;  ///< empty where there is none
};

/// A calibration in the making. It is a value: a copy may go to another thread, and a refused step changes
/// nothing.
class Calibrator {
 public:
  /// For the full calibration.
  explicit Calibrator(Scene scene);
  /// For CalibrationStep::Zero and CalibrationStep::Socket, which amend a finished one.
  Calibrator(Scene scene, const Calibration& finished);

  /// Takes readings until it has seen enough for `step`, telling `on_coverage` several times a second, then
  /// fits. Any step that was reached may be done again; those after it must then be done again too. Throws
  /// Error, with the reason and what to change, for a poor fit, and Cancelled if the readings end first.
  void perform(CalibrationStep step, const ReadingSource& readings,
               const std::function<void(const Coverage&)>& on_coverage);

  /// The first step of the full calibration that is still to do.
  std::optional<CalibrationStep> nextStep() const;
  /// Empty for a step that has not been done.
  std::vector<Finding> findings(CalibrationStep step) const;
  /// Complete once there is no next step.
  const Calibration& calibration() const;

 private:
  struct Work;
  std::shared_ptr<const Work> work_;
};

}  // namespace blindplug

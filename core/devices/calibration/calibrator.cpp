#include "core/devices/calibration/calibrator.h"

#include "core/devices/calibration/edge_fit.h"
#include "core/devices/calibration/sensor_fit.h"
#include "core/devices/calibration/still_fit.h"
#include "core/devices/calibration/wall_fit.h"

namespace blindplug {

StepText textOf(CalibrationStep step) {
  switch (step) {
    case CalibrationStep::Air:
      return {"Turn in the air",
              "Hold the holder by its handle, with nothing touching the plug. Turn it slowly: nose up, nose "
              "down, "
              "onto each side, and everything between."};
    case CalibrationStep::Seat:
      return {"Plug in",
              "Push the plug fully home, with its face flat on the socket, and keep pushing gently."};
    case CalibrationStep::Wall:
      return {"Rock and slide on the wall",
              "Press the pins on the wall, clear of the socket. At one spot, lean the handle 25° to 40° in a "
              "full "
              "circle. Then hold it square, and slide it across half the wall's width and half its height."};
    case CalibrationStep::Edges:
      return {"Trace the edges",
              "Reach over the wall and rest the holder's round shaft on the top edge. Slide it along most of "
              "that "
              "edge, then press it against one side edge."};
    case CalibrationStep::Zero:
      return {"Zero the sensor", "Hold the holder still in the air, with nothing touching the plug."};
    case CalibrationStep::Socket:
      break;
  }
  return {"Locate this socket", textOf(CalibrationStep::Seat).instruction};
}

struct Calibrator::Work {
  Coverage cover(CalibrationStep step, Postures postures) const {
    switch (step) {
      case CalibrationStep::Air:
        return coverTurning(postures);
      case CalibrationStep::Wall:
        return coverWall(postures, scene, calibration.sensor, seated);
      case CalibrationStep::Edges:
        return coverEdges(postures, scene, calibration);
      case CalibrationStep::Zero:
        return coverAtRest(postures, scene, calibration);
      case CalibrationStep::Seat:
      case CalibrationStep::Socket:
        break;
    }
    return coverSeated(postures, calibration.sensor);
  }

  void fit(CalibrationStep step, std::vector<Posture> postures) {
    Report& report = reports[step] = {};
    switch (step) {
      case CalibrationStep::Air:
        calibration = {};
        return fitSensor(postures, calibration, report);
      case CalibrationStep::Seat:
        seated = fitSeated(postures, calibration.sensor, report);
        return;
      case CalibrationStep::Wall:
        on_wall = std::move(postures);
        return fitWall(on_wall, scene, seated, Vec3::UnitZ(), calibration, report);
      case CalibrationStep::Edges:
        return finishWith(postures, report);
      case CalibrationStep::Zero:
        return fitBias(postures, calibration.sensor, report);
      case CalibrationStep::Socket:
        return placeSocket(scene, fitSeated(postures, calibration.sensor, report), calibration, report);
    }
  }

  /// The wall's roll is also the seated plug's, so the wall is fitted again once the edges have shown it.
  void finishWith(Postures on_edges, Report& report) {
    fitEdges(on_edges, scene, calibration, report);
    Report again;
    fitWall(on_wall, scene, seated, calibration.wall_in_room.orientation * Vec3::UnitZ(), calibration, again);
    fitEdges(on_edges, scene, calibration, again);
    calibration.sockets.clear();
    placeSocket(scene, seated, calibration, report);
  }

  Scene scene;
  Calibration calibration;
  std::size_t steps_done = 0;  ///< of the full calibration
  std::map<CalibrationStep, Report> reports;
  Pose seated;  ///< X_RB
  std::vector<Posture> on_wall;
};

Calibrator::Calibrator(Scene scene)
    : work_(std::make_shared<Work>(Work{std::move(scene), {}, 0, {}, {}, {}})) {}

Calibrator::Calibrator(Scene scene, const Calibration& finished)
    : work_(std::make_shared<Work>(Work{std::move(scene), finished, kFullCalibration.size(), {}, {}, {}})) {}

void Calibrator::perform(CalibrationStep step, const ReadingSource& readings,
                         const std::function<void(const Coverage&)>& on_coverage) {
  const std::size_t place = std::ranges::find(kFullCalibration, step) - kFullCalibration.begin();
  const bool amends = place == kFullCalibration.size();
  // One that came finished has kept nothing that a later step could build on.
  const std::size_t reached = amends || work_->reports.contains(CalibrationStep::Air) ? work_->steps_done : 0;
  if (place > reached) throw Error("First do the step \"{}\".", textOf(kFullCalibration.at(reached)).title);

  const auto work = std::make_shared<Work>(*work_);
  if (!amends) {
    work->steps_done = place + 1;
    std::erase_if(work->reports, [&](const auto& report) { return report.first > step; });
  }
  const auto cover = [&](Postures postures) { return work->cover(step, postures); };
  work->fit(step, gatherPostures(readings, cover, on_coverage));
  work_ = work;
}

std::optional<CalibrationStep> Calibrator::nextStep() const {
  if (work_->steps_done == kFullCalibration.size()) return std::nullopt;
  return kFullCalibration.at(work_->steps_done);
}

std::vector<Finding> Calibrator::findings(CalibrationStep step) const {
  return work_->reports.contains(step) ? work_->reports.at(step).findings : std::vector<Finding>();
}

const Calibration& Calibrator::calibration() const {
  return work_->calibration;
}

}  // namespace blindplug

#pragma once

// What a Net F/T box tells of its settings: all of them on an XML page, and its scale over TCP too. A decoder
// throws Error on bytes that do not fit, an unknown unit or a factor that is not positive.

#include <vector>

#include "core/devices/wire/count_scale.h"
#include "core/devices/wire/netft_units.h"

namespace blindplug::netft {

/// What a count means, in the units that the box is set to.
struct Scaling {
  ForceUnit force_unit = ForceUnit::Newton;
  TorqueUnit torque_unit = TorqueUnit::NewtonMetre;
  double counts_per_force = 1'000'000;
  double counts_per_torque = 1'000'000;

  CountScale scale() const {
    return {counts_per_force / inSi(force_unit), counts_per_torque / inSi(torque_unit)};
  }
  bool operator==(const Scaling&) const = default;
};

/// The active configuration. Only the scaling is required of a page; what else it lacks is empty.
struct Configuration {
  Scaling scaling;
  std::string product;
  std::string firmware;
  std::string name;
  std::string calibration_serial;
  std::vector<double> ranges;  ///< rated, for Fx to Tz, in the box's units
  /// dx, dy, dz, rx, ry, rz. The box has already applied it to every record.
  std::vector<double> tool_transform;
  std::string distance_unit;
  std::string angle_unit;
  std::vector<double> bias;   ///< gauge offsets that the box subtracts; all zero unless someone biased it
  std::optional<int> filter;  ///< the low-pass filter's code; 0 is off
  std::optional<bool> rdt_enabled;
  std::optional<int> rate;         ///< of records [Hz]
  std::optional<int> buffer_size;  ///< records in a buffered datagram

  bool operator==(const Configuration&) const = default;
};

constexpr std::string_view kPagePath = "/netftapi2.xml";

Configuration decodePage(std::string_view xml);
std::string encodePage(const Configuration& configuration);

constexpr std::size_t kTcpCommandSize = 20;
constexpr std::size_t kCalibrationAnswerSize = 24;

/// The TCP command that asks for the scaling.
std::string encodeCalibrationRequest();
Scaling decodeCalibrationAnswer(std::string_view bytes);
std::string encodeCalibrationAnswer(const Scaling& scaling);

}  // namespace blindplug::netft

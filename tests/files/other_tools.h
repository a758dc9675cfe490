#pragma once

// Files as other tools write them.

#include <fmt/ranges.h>

#include "core/devices/readings.h"

namespace blindplug {

struct MotiveTake {
  std::string version = "1.23";
  std::string rotation = "Quaternion";
  std::string unit = "Meters";
  double rate = 120;
  std::vector<std::string> bodies{"holder"};

  /// Each body is followed by a marker of its own.
  std::string header() const {
    const bool euler = rotation != "Quaternion";
    const bool labelled = version != "1.21";
    std::string types = labelled ? ",Type" : ",";
    std::string names = labelled ? ",Name" : ",";
    std::string ids = labelled ? ",ID" : ",";
    std::string quantities = ",";
    std::string axes = labelled ? "Frame,Time (Seconds)" : "Frame,Time";
    const auto add = [&](std::string_view type, const std::string& name, std::string_view quantity,
                         std::string_view letters) {
      for (const char axis : letters) {
        types += fmt::format(",{}", type);
        names += fmt::format(",\"{}\"", name);
        ids += fmt::format(",\"{:X}\"", std::hash<std::string>()(name));
        quantities += fmt::format(",{}", quantity);
        axes += fmt::format(",{}", axis);
      }
    };
    for (const std::string& body : bodies) {
      add("Rigid Body", body, "Rotation", euler ? "XYZ" : "XYZW");
      add("Rigid Body", body, "Position", "XYZ");
      add("Rigid Body Marker", body, "Position", "XYZ");
    }
    return fmt::format(
        "Format Version,{},Take Name,trial,Take Notes,,Capture Frame Rate,360.000000,Export Frame "
        "Rate,{:f},Capture Start Time,2024-03-14 02.05.09.330 下午,"
        "Total Exported Frames,7,Rotation Type,{},Length Units,{},Coordinate "
        "Space,Global\r\n\r\n{}\r\n{}\r\n{}\r\n{}{}\r\n{}\r\n",
        version, rate, rotation, unit, types, names, ids, version == "1.25" ? ",Parent\r\n" : "", quantities,
        axes);
  }

  /// With quaternions, and the time to the millisecond.
  std::string row(int frame, const std::vector<std::optional<Pose>>& poses) const {
    std::string text = fmt::format("{},{:.3f}000", frame, frame / rate);
    for (const std::optional<Pose>& pose : poses) {
      const Vec3 position = pose.value_or(Pose()).position * (unit == "Meters" ? 1 : 1000);
      text += pose ? fmt::format(",{:f},{:f},9,9,9", fmt::join(pose->orientation.coeffs(), ","),
                                 fmt::join(position, ","))
                   : ",,,,,,,,,,";
    }
    return text + "\r\n";
  }
};

inline std::string netFtHeader(std::string_view force_unit = "N", std::string_view torque_unit = "Nm") {
  return fmt::format(
      "Start Time: 3/14/24 2:05 PM\nRDT Sample Rate: 100\n\"PLEASE NOTE: the rate, as read at the "
      "start\"\nForce Units: {}\n"
      "Counts per Unit Force: 1000000.0\nTorque Units: {}\nCounts per Unit Torque: 2.0E6\n"
      "Status (hex), RDT Sequence, F/T Sequence, Fx, Fy, Fz, Tx, Ty, Tz, Time\n",
      force_unit, torque_unit);
}

/// In counts.
inline std::string netFtRow(std::uint32_t record, std::uint32_t sample, const Wrench& wrench,
                            std::uint32_t status = 0) {
  const Vec3 force = wrench.force * 1e6;
  const Vec3 torque = wrench.torque * 2e6;
  return fmt::format("\"{:#x}\",\"{}\",\"{}\",\"{:.0f}\",\"{:.0f}\",\"Mar 14, 2024 2:05:09 PM\"\n", status,
                     record, sample, fmt::join(force, "\",\""), fmt::join(torque, "\",\""));
}

}  // namespace blindplug

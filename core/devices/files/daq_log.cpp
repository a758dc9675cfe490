// The log of ATI's DAQ F/T program. It has no times: its header gives the rate.

#include <algorithm>

#include "core/base/error.h"
#include "core/devices/files/data_rows.h"
#include "core/devices/files/formats.h"

namespace blindplug {
namespace {

/// The value of the header's cell "`key` = value".
std::optional<std::string_view> daqSetting(const RowSplitter& header, std::string_view key) {
  for (const std::string_view cell : header.cells()) {
    const std::size_t equals = cell.find('=');
    if (equals != std::string_view::npos && columnKey(cell.substr(0, equals)) == columnKey(key))
      return withoutPadding(cell.substr(equals + 1));
  }
  return std::nullopt;
}

double positiveSetting(const RowSplitter& header, std::string_view key, const std::string& file) {
  const std::optional<double> number = typedNumber(daqSetting(header, key).value_or(""));
  if (number > 0) return *number;
  throw Error(
      "{}: line {}: the header needs \"{} = N\" with a positive number, since it gives the rows their times.",
      file, header.line(), key);
}

}  // namespace

bool readDaqLog(std::string_view text, RecordedFile& file, const std::stop_token& stop) {
  const std::optional<RowSplitter> header = findRow(text, [](const RowSplitter& row) {
    return row.cells().size() > kWrenchFields.size() && daqSetting(row, "Frequency") &&
           daqSetting(row, "Averaging Level");
  });
  if (!header) return false;
  file.format = FileFormat::DaqLog;
  const Cells names = header->cells().first(kWrenchFields.size());
  if (columnKey(names[0]).starts_with("g0")) {
    throw Error(
        "{}: holds the gauges' raw voltages, which mean nothing without the sensor's calibration matrix. Log "
        "resolved forces and torques instead.",
        file.name);
  }
  const ColumnMap columns = mapColumns(names, {}, {}, file.name);
  if (columns.missing() != std::vector{Field::Time} || !columns.units.contains(Dimension::Force) ||
      !columns.units.contains(Dimension::Torque)) {
    throw Error(
        "{}: line {}: the header must begin with Force X to Torque Z, each with its unit in brackets.",
        file.name, header->line());
  }
  const double period = positiveSetting(*header, "Averaging Level", file.name) /
                        positiveSetting(*header, "Frequency", file.name);
  const Unit force = columns.unit(Dimension::Force);
  const Unit torque = columns.unit(Dimension::Torque);
  file.facts = {{"force_unit", std::string(force.name)},
                {"torque_unit", std::string(torque.name)},
                {"stated_rate_hz", 1 / period}};
  for (const auto& [key, name] :
       {std::pair{"F/T Serial Number", "serial_number"}, {"Time Started", "started"}}) {
    if (const auto value = daqSetting(*header, key)) file.facts.push_back({name, std::string(*value)});
  }

  DataRows rows(*header, names, file, stop);
  rows.forEach([&, places = columns.placesOf(kWrenchFields)] {
    const std::optional<Wrench> wrench = rows.wrench(places);
    if (const auto time = rows.admit(static_cast<double>(file.rows) * period, 1))
      file.wrenches.push_back({*time, wrench});
  });
  scaleWrenches(file.wrenches, force.in_si, torque.in_si);
  file.notes.emplace_back("It has no status, so saturation cannot be seen in it.");
  return true;
}

}  // namespace blindplug

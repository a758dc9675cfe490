// Tables of time, pose and wrench: anyone's, rostopic's and Blindplug's own.

#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/devices/files/column_names.h"
#include "core/devices/files/data_rows.h"
#include "core/devices/files/formats.h"
#include "core/devices/files/table_layout.h"

namespace blindplug {
namespace {

constexpr std::string_view kRosBagTime = "%time";
constexpr std::string_view kRosStamp = "field.header.stamp";

FileFormat formatOf(Cells header) {
  const auto has = [&](std::string_view name) { return findCell(header, name).has_value(); };
  if (has(kRosBagTime) &&
      std::ranges::any_of(header, [](auto name) { return lowerCase(name).starts_with("field."); }))
    return FileFormat::Rostopic;
  return has("true_x") && has("true_on_socket") && has("dx") ? FileFormat::Recording : FileFormat::Table;
}

/// What a known format says in the user's place.
ColumnChoices choicesOf(FileFormat format, Cells header) {
  if (format == FileFormat::Recording) return parseColumnChoices("x=true_x,y=true_y,z=true_z");
  return parseColumnChoices(
      fmt::format("t={},time=ns", findCell(header, kRosStamp) ? kRosStamp : kRosBagTime));
}

std::string askForColumns(const RecordedFile& file, const std::vector<Field>& missing) {
  constexpr std::size_t kMostListed = 40;
  if (std::ranges::all_of(file.header, &std::string::empty) && file.columns.places.empty()) {
    return fmt::format(
        "{}: has {} but no header to say what they hold. Map them by number; or, if it is from Motive, "
        "export it again with headers.",
        file.name, counted(file.header.size(), "column"));
  }
  std::vector<std::string_view> fields(missing.size());
  std::ranges::transform(missing, fields.begin(), nameOf<Field>);
  std::vector<std::string> columns;
  for (std::size_t i = 0; i < std::min(file.header.size(), kMostListed); ++i)
    columns.push_back(fmt::format("{} {}", i + 1, inQuotes(file.header[i])));
  return fmt::format(
      "{}: its header does not make clear which column holds {}. Complete the mapping{}. The columns are {}.",
      file.name, fmt::join(fields, ", "),
      std::ranges::count(missing, Field::Qw) > 0
          ? ", minding that tools differ on whether qw comes first or last"
          : "",
      fmt::join(columns, ", "));
}

/// Whether so many seconds since 1970 fall between 2001 and 2096.
bool isDate(double seconds) {
  return seconds >= 1e9 && seconds < 4e9;
}

/// Reads times. Whole numbers have the first row's subtracted before they become doubles, which cannot hold a
/// date to the nanosecond.
class TableClock {
 public:
  TableClock(DataRows& rows, RecordedFile& file, std::optional<std::size_t> fallback)
      : rows_(rows), file_(file), column_(file.columns.places.at(Field::Time)), fallback_(fallback) {}

  /// Since the first row [s].
  double now() {
    const std::size_t column = fallback_ && rows_.row().cell(column_) == "0" ? *fallback_ : column_;
    const Stamp stamp{rows_.number(column), plainNumber<std::int64_t>(rows_.row().cell(column)).value_or(-1),
                      file_.columns.places.contains(Field::Nanoseconds)
                          ? rows_.number(file_.columns.places.at(Field::Nanoseconds))
                          : 0};
    if (file_.rows == 0) start(stamp);
    const double ticks = stamp.whole >= 0 && first_.whole >= 0
                             ? static_cast<double>(stamp.whole - first_.whole)
                             : stamp.value - first_.value;
    return ticks * tick_ + (stamp.nanoseconds - first_.nanoseconds) * 1e-9;
  }

 private:
  struct Stamp {
    double value = 0;
    std::int64_t whole = -1;  ///< the same, unless it is negative or has a fraction
    double nanoseconds = 0;
  };

  void start(const Stamp& stamp) {
    first_ = stamp;
    for (const Unit& unit : unitsOf(Dimension::Time)) {
      if (isDate(stamp.value * unit.in_si)) file_.columns.units.emplace(Dimension::Time, unit);
    }
    tick_ = file_.columns.unit(Dimension::Time).in_si;
    const double seconds = stamp.value * tick_ + stamp.nanoseconds * 1e-9;
    if (file_.format == FileFormat::Rostopic && stamp.whole >= 0) {
      file_.first_stamp = stamp.whole;
    } else if (isDate(seconds)) {
      file_.first_stamp = std::llround(seconds * 1e9);
    }
  }

  DataRows& rows_;
  RecordedFile& file_;
  std::size_t column_;
  std::optional<std::size_t> fallback_;  ///< for rows whose own time is 0
  Stamp first_;
  double tick_ = 1;  ///< [s]
};

void readTableRows(const TableLayout& layout, RecordedFile& file, const std::stop_token& stop) {
  const ColumnMap& columns = file.columns;
  const auto pose_columns =
      columns.hasAny(kPoseFields) ? std::optional(columns.placesOf(kPoseFields)) : std::nullopt;
  const auto wrench_columns =
      columns.hasAny(kWrenchFields) ? std::optional(columns.placesOf(kWrenchFields)) : std::nullopt;
  if (pose_columns) file.bodies.push_back({"", "", std::ranges::min(*pose_columns), {}});
  DataRows rows(layout.before_data, layout.header, file, stop);
  TableClock clock(rows, file,
                   file.format == FileFormat::Rostopic ? findCell(layout.header, kRosBagTime) : std::nullopt);
  rows.forEach([&] {
    // Between spaces, an empty cell would move all that follow it.
    if (rows.row().separator() == ' ' && rows.row().cells().size() != layout.header.size()) {
      rows.fail(fmt::format(
          "has {} but the table has {}. Write nan for a missing number, and no spaces in a column's name.",
          counted(rows.row().cells().size(), "cell"), counted(layout.header.size(), "column")));
    }
    const std::optional<Pose> pose = pose_columns ? rows.pose(*pose_columns) : std::nullopt;
    const std::optional<Wrench> wrench = wrench_columns ? rows.wrench(*wrench_columns) : std::nullopt;
    const std::optional<double> time =
        rows.admit(clock.now(), (pose_columns ? 1 : 0) + (wrench_columns ? 1 : 0));
    if (time && pose_columns) file.bodies.front().poses.push_back({*time, pose});
    if (time && wrench_columns) file.wrenches.push_back({*time, wrench});
  });
  file.length_unit = columns.unit(Dimension::Length);
  scaleWrenches(file.wrenches, columns.unit(Dimension::Force).in_si, columns.unit(Dimension::Torque).in_si);
}

/// A recording has its wrenches in the room's axes.
void turnBackIntoSensor(RecordedFile& file) {
  if (file.bodies.empty()) return;
  for (std::size_t row = 0; row < file.wrenches.size(); ++row) {
    const std::optional<Pose>& pose = file.bodies.front().poses[row].value;
    std::optional<Wrench>& wrench = file.wrenches[row].value;
    if (!pose || !wrench) {
      wrench.reset();
      continue;
    }
    const Rotation R_BR = pose->orientation.normalized().conjugate();
    wrench = Wrench{R_BR * wrench->force, R_BR * wrench->torque};
  }
}

}  // namespace

void readTable(std::string_view text, const ColumnChoices& choices, RecordedFile& file,
               const std::stop_token& stop) {
  const TableLayout layout = findLayout(text, file.name);
  file.header.assign(layout.header.begin(), layout.header.end());
  file.format = formatOf(layout.header);
  if (file.format != FileFormat::Table) {
    file.columns = mapColumns(layout.header, {}, choicesOf(file.format, layout.header), file.name);
  }
  if (!file.columns.missing().empty()) {  // also a known format with unusual columns
    file.format = FileFormat::Table;
    file.columns = mapColumns(layout.header, layout.unit_row, choices, file.name);
  }
  if (const std::vector<Field> missing = file.columns.missing(); !missing.empty()) {
    file.question = askForColumns(file, missing);
    return;
  }
  readTableRows(layout, file, stop);
  if (file.format == FileFormat::Recording) turnBackIntoSensor(file);
  if (std::ranges::any_of(layout.header, [](auto name) { return name.starts_with(kOrocosPose); }))
    file.usual_up = UpAxis::Y;
  file.facts.push_back({"columns", file.columns.text()});
}

}  // namespace blindplug

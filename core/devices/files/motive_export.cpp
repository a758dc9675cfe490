// Motive's CSV export, in formats 1.21 to 1.25.

#include <algorithm>
#include <numbers>
#include <set>

#include "core/base/error.h"
#include "core/devices/files/data_rows.h"
#include "core/devices/files/formats.h"
#include "core/devices/files/motive_header.h"

namespace blindplug {
namespace {

using Asset = MotiveHeader::Asset;

/// The axes of Euler angles, in the order of turning.
using EulerOrder = std::array<int, 3>;

/// None for quaternions.
std::optional<EulerOrder> eulerOrder(const MotiveHeader& header, const std::string& file) {
  const std::string type = lowerCase(header.setting("Rotation Type"));
  if (type == "quaternion") return std::nullopt;
  if (!std::ranges::is_permutation(type, std::string_view("xyz"))) {
    throw Error(
        "{}: its Rotation Type is {}, not Quaternion or an order such as XYZ. Export it again, with "
        "quaternions.",
        file, inQuotes(header.setting("Rotation Type")));
  }
  return EulerOrder{type[0] - 'x', type[1] - 'x', type[2] - 'x'};
}

/// Each turn is about the body's own axis, as it stands after the turns before.
Rotation fromEuler(const Vec3& degrees, const EulerOrder& order) {
  Rotation rotation = Rotation::Identity();
  for (const int axis : order) rotation *= turnBy(Vec3::Unit(axis) * degrees[axis] * std::numbers::pi / 180);
  return rotation;
}

/// The first of x, y, z, and the rotation's x, y, z, w.
template <std::size_t Count>
std::array<std::size_t, Count> columnsOfAsset(const Asset& asset, const std::string& file) {
  constexpr std::array kKeys{"positionx", "positiony", "positionz", "rotationx",
                             "rotationy", "rotationz", "rotationw"};
  std::array<std::size_t, Count> columns{};
  for (std::size_t i = 0; i < Count; ++i) {
    const auto found = asset.columns.find(kKeys.at(i));
    if (found == asset.columns.end()) {
      throw Error("{}: {} has no column for its {} in {}. Export it again, with positions and rotations.",
                  file, inQuotes(asset.name), i < 3 ? "position" : "rotation",
                  std::string_view(kKeys.at(i)).back());
    }
    columns.at(i) = found->second;
  }
  return columns;
}

std::function<std::optional<Pose>(DataRows&)> poseReader(const Asset& body,
                                                         const std::optional<EulerOrder>& order,
                                                         const std::string& file) {
  if (!order) return [columns = columnsOfAsset<7>(body, file)](DataRows& rows) { return rows.pose(columns); };
  return [columns = columnsOfAsset<6>(body, file), order = *order](DataRows& rows) -> std::optional<Pose> {
    const auto values = rows.numbers(columns);
    if (!values) return std::nullopt;
    return Pose{values->head<3>(), fromEuler(values->tail<3>(), order)};
  };
}

void describeTake(const MotiveHeader& header, RecordedFile& file) {
  for (const auto& [key, name] : {std::pair{"Format Version", "format_version"},
                                  {"Take Name", "take"},
                                  {"Capture Start Time", "started"},
                                  {"Rotation Type", "rotation_type"},
                                  {"Length Units", "length_units"},
                                  {"Coordinate Space", "coordinate_space"}}) {
    if (!header.setting(key).empty()) file.facts.push_back({name, std::string(header.setting(key))});
  }
  for (const auto& [key, name] :
       {std::pair{"Capture Frame Rate", "capture_rate_hz"}, {"Export Frame Rate", "export_rate_hz"}}) {
    if (const auto rate = typedNumber(header.setting(key))) file.facts.push_back({name, *rate});
  }
  if (const auto total = plainNumber<std::int64_t>(header.setting("Total Exported Frames")))
    file.facts.push_back({"rows_claimed", *total});
}

/// The time column may be rounded to the millisecond, which would show as noise in the speed. Frame numbers
/// are exact, if the column bears them out.
void timeByFrames(const std::vector<double>& times, std::optional<double> rate, RecordedFile& file) {
  constexpr double kRounding = 0.0015;  // [s]
  if (!rate || *rate <= 0 ||
      std::ranges::adjacent_find(file.frames, std::greater_equal()) != file.frames.end())
    return;
  const auto exact = [&](std::size_t row) {
    return (static_cast<double>(file.frames[row]) - static_cast<double>(file.frames.front())) / *rate;
  };
  for (std::size_t row = 0; row < times.size(); ++row) {
    if (std::abs(exact(row) - (times[row] - times.front())) > kRounding) return;
  }
  for (RecordedBody& body : file.bodies) {
    for (std::size_t row = 0; row < times.size(); ++row) body.poses[row].time = exact(row);
  }
  file.duration = exact(times.size() - 1);
}

class MotiveReader {
 public:
  MotiveReader(const MotiveHeader& header, const RowSplitter& axes, RecordedFile& file,
               const std::stop_token& stop)
      : rows_(axes, axes.cells(), file, stop), file_(file), width_(filledWidth(axes.cells())) {
    const std::optional<EulerOrder> order = eulerOrder(header, file.name);
    for (const Asset& asset : header.assets) {
      asset_starts_.insert(asset.first_column);
      if (asset.type == "rigidbody") {
        bodies_.push_back(poseReader(asset, order, file.name));
        file.bodies.push_back({std::string(asset.name), std::string(asset.id), asset.first_column, {}});
      } else if (asset.type == "marker") {
        markers_.push_back(columnsOfAsset<3>(asset, file.name));
        file.markers.push_back({std::string(asset.name), std::nullopt, 0});
      }
    }
    poses_.resize(bodies_.size());
  }

  /// Gives each row's time as written.
  std::vector<double> read() {
    rows_.forEach([this] { readRow(); });
    return std::move(times_);
  }

 private:
  void readRow() {
    const RowSplitter& row = rows_.row();
    // Spreadsheets drop the empty cells at a row's end, but then whole bodies or markers go.
    const std::size_t width = row.cells().size();
    if (width < width_ && (row.unfinished() || !asset_starts_.contains(width)))
      rows_.fail(fmt::format("has {} but the header has {}. Correct or remove the row.",
                             counted(width, "cell"), width_));
    const auto frame = static_cast<std::int64_t>(rows_.number(0));
    const double written = rows_.number(1);
    for (std::size_t i = 0; i < bodies_.size(); ++i) poses_[i] = bodies_[i](rows_);
    for (std::size_t i = 0; times_.empty() && i < markers_.size(); ++i)
      file_.markers[i].first = rows_.numbers(markers_[i]);

    const std::optional<double> time = rows_.admit(written, bodies_.size());
    if (!time) return;
    times_.push_back(written);
    file_.frames.push_back(frame);
    for (std::size_t i = 0; i < bodies_.size(); ++i) file_.bodies[i].poses.push_back({*time, poses_[i]});
    for (std::size_t i = 0; i < markers_.size() && markers_[i][0] < width; ++i)
      file_.markers[i].seen_rows += row.cell(markers_[i][0]).empty() ? 0 : 1;
  }

  DataRows rows_;
  RecordedFile& file_;
  std::size_t width_;
  std::set<std::size_t> asset_starts_;
  std::vector<std::function<std::optional<Pose>(DataRows&)>> bodies_;
  std::vector<std::array<std::size_t, 3>> markers_;
  std::vector<std::optional<Pose>> poses_;  ///< of the row in hand
  std::vector<double> times_;
};

}  // namespace

bool readMotiveExport(std::string_view text, RecordedFile& file, const std::stop_token& stop) {
  std::optional<RowSplitter> rows =
      findRow(text, [](const RowSplitter& row) { return columnKey(row.cell(0)) == "formatversion"; });
  if (!rows) return false;
  const MotiveHeader header(*rows, file.name);
  file.format = FileFormat::Motive;
  file.usual_up = UpAxis::Y;
  file.length_unit =
      requireUnit(Dimension::Length, header.setting("Length Units"), file.name + ": Length Units");
  describeTake(header, file);

  const std::vector<double> times = MotiveReader(header, *rows, file, stop).read();
  timeByFrames(times, typedNumber(header.setting("Export Frame Rate")), file);
  file.facts.insert(file.facts.end(), {{"cells_in_a_row", std::ssize(rows->cells())},
                                       {"first_frame", file.frames.front()},
                                       {"last_frame", file.frames.back()},
                                       {"first_time_s", times.front()},
                                       {"last_time_s", times.back()}});
  if (file.bodies.empty()) {
    file.notes.emplace_back(
        "It holds no rigid body. To import it, make one in Motive and export with Rigid Bodies on.");
  } else if (eulerOrder(header, file.name)) {
    file.notes.emplace_back(
        "Its Euler angles are taken as turns about the body's own axes, in the order named. Quaternions "
        "leave no doubt.");
  }
  return true;
}

}  // namespace blindplug

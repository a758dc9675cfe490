#pragma once

#include <variant>
#include <vector>

#include "core/devices/files/columns.h"
#include "core/devices/readings.h"

namespace blindplug {

enum class FileFormat { Motive, NetFtLog, DaqLog, Rostopic, Recording, Table };

template <>
inline constexpr auto kNames<FileFormat> =
    std::to_array<Named<FileFormat>>({{FileFormat::Motive, "Motive CSV export"},
                                      {FileFormat::NetFtLog, "ATI Net F/T log"},
                                      {FileFormat::DaqLog, "ATI DAQ F/T log"},
                                      {FileFormat::Rostopic, "rostopic CSV"},
                                      {FileFormat::Recording, "Blindplug recording"},
                                      {FileFormat::Table, "table"}});

/// Something that a file says of itself, such as a version or a rate. It is kept for people.
struct Fact {
  std::string name;
  std::variant<std::int64_t, double, std::string> value;
};

/// A rigid body, with a pose for each row of its file. The poses are as written: in the file's axes and unit
/// of length, and not normalised.
struct RecordedBody {
  std::string name;  ///< empty if the format has no names
  std::string id;
  std::size_t first_column = 0;  ///< counting from 0
  std::vector<TimedPose> poses;
};

/// A single marker of a Motive export. Only a summary is kept.
struct RecordedMarker {
  std::string name;
  std::optional<Vec3> first;  ///< in the first row, as written
  std::int64_t seen_rows = 0;
};

/// What another tool's file holds. Times are in seconds from its first row, and rise.
struct RecordedFile {
  // Anything larger is refused.
  static constexpr std::uintmax_t kMostBytes = 4'000'000'000;
  static constexpr double kLongestDuration = 3600;         ///< [s]
  static constexpr std::int64_t kMostValues = 15'000'000;  ///< poses and wrenches together

  std::string name;
  FileFormat format = FileFormat::Table;
  std::vector<Fact> facts;
  std::vector<std::string> notes;  ///< what was assumed or left out, as sentences

  std::int64_t rows = 0;
  double duration = 0;
  /// The first row's time, if the clock is one that other files may share: ROS's, or the date [ns].
  std::optional<std::int64_t> first_stamp;
  std::vector<std::int64_t> frames;  ///< Motive's number for each row

  std::vector<RecordedBody> bodies;
  std::vector<RecordedMarker> markers;
  Unit length_unit = {"m", 1};
  UpAxis usual_up = UpAxis::Z;        ///< the custom of its format; no file says
  std::vector<TimedWrench> wrenches;  ///< in N and N m

  /// For a plain table: its columns' names, which are empty without a header, and how they were read.
  std::vector<std::string> header;
  ColumnMap columns;
  /// Why a plain table could not be read without being told its columns. Its rows are then of no use.
  std::optional<std::string> question;
};

}  // namespace blindplug

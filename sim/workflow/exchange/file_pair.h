#pragma once

#include <filesystem>
#include <memory>

#include "core/devices/files/offset_estimate.h"
#include "core/devices/files/overlap.h"
#include "core/devices/files/pose_stream.h"

namespace blindplug {

/// Files are large, and shared between threads once they are read.
using SharedFile = std::shared_ptr<const RecordedFile>;

/// Throws Error or Cancelled.
SharedFile loadRecordedFile(const std::filesystem::path& path, const ColumnChoices& choices,
                            const std::stop_token& stop);

/// When the forces' first row was taken, in seconds from the poses' first row, and how that is known.
struct Offset {
  enum class Basis { SameFile, Stamps, Estimate, Given };

  double seconds = 0;
  Basis basis = Basis::Given;
};

template <>
inline constexpr auto kNames<Offset::Basis> =
    std::to_array<Named<Offset::Basis>>({{Offset::Basis::SameFile, "one file"},
                                         {Offset::Basis::Stamps, "shared stamps"},
                                         {Offset::Basis::Estimate, "estimated"},
                                         {Offset::Basis::Given, "given"}});

/// What no file says.
struct BodyChoice {
  std::optional<std::string> body;  ///< by name or ID; needed if there are several
  std::optional<UpAxis> up;         ///< none: the custom of the format
};

/// The poses of one body and the wrenches that go with them, from one file or two.
struct FilePair {
  SharedFile pose_file;
  SharedFile wrench_file;
  std::string body;
  UpAxis up = UpAxis::Z;
  PoseStream stream;
  std::optional<OffsetEstimate> estimate;
  std::optional<Offset> default_offset;  ///< none unless it can be trusted

  /// Where the default comes from and how sure it is, or why there is none.
  std::string offsetAdvice() const;
};

/// Of two files that both have poses and wrenches, the first gives the poses. Throws Error or Cancelled.
FilePair pairFiles(std::span<const SharedFile> files, const BodyChoice& choice,
                   const std::stop_token& stop = {});

/// Which of the files pairFiles takes the poses from; null if none has any.
SharedFile poseFileAmong(std::span<const SharedFile> files);

}  // namespace blindplug

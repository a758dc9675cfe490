#pragma once

#include <fstream>

#include "core/workspace/workspace.h"

namespace blindplug {

/// Writes one demonstration: its description at once, then its samples as they arrive. If the program dies,
/// the demonstration still opens, with no outcome. Failures throw Error.
class Recorder {
 public:
  // A recording with more than these is refused when it is read.
  static constexpr double kLongestStep = 0.1;  ///< [m]: 10 m/s
  static constexpr double kLargestValue = 1e4;

  /// Gives the demonstration a new ID.
  Recorder(Workspace workspace, Demonstration demonstration);

  /// At most 0.1 s of samples wait in memory, and none of a real holder's.
  void append(const Frame& frame);
  /// One that was stopped before it was decided is saved as excluded: it shows neither success nor failure.
  Demonstration finish(const Outcome& outcome);

  /// For what is learned of it before it is finished.
  Demonstration& described() { return demonstration_; }
  const Demonstration& described() const { return demonstration_; }
  const std::string& id() const { return demonstration_.id; }

 private:
  void flush();

  Workspace workspace_;
  Demonstration demonstration_;
  std::ofstream file_;
  std::string waiting_;
  int rows_ = 0;
};

/// A demonstration's samples, exactly as they were recorded, from the very first to the end of any trim.
/// Throws Error naming the file and the cause.
std::vector<Frame> readFrames(const Workspace& workspace, const Demonstration& demonstration);
std::vector<Frame> readFrames(const std::filesystem::path& path, const Demonstration& demonstration);

}  // namespace blindplug

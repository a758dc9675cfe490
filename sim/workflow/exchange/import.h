#pragma once

// Other tools' files become a demonstration in three steps, so that the user can look after each:
// pairFiles, alignFiles, importDemonstration. Failures throw Error.

#include "sim/workflow/capture.h"
#include "sim/workflow/exchange/file_pair.h"
#include "sim/workflow/job.h"

namespace blindplug {

/// What the user says of time. All are in seconds from the poses' first row.
struct Timing {
  std::optional<double> offset;  ///< when the forces' first row was taken; none: the pair's default
  TimeSpan wanted{0, RecordedFile::kLongestDuration};
};

struct Alignment {
  Offset offset;
  Overlap overlap;
  std::vector<std::string> notes;  ///< the gaps and bridged holes, as sentences
};

/// Refuses if there is no offset to go by, or nothing that both files measured.
Alignment alignFiles(const FilePair& pair, const Timing& timing);

struct ImportRequest {
  Scene scene;
  std::string teacher = "imported";
  Sight sight = Sight::Blindfold;
  std::optional<std::filesystem::path> calibration;  ///< none: the workspace's, if it has one
  bool dry_run = false;                              ///< do all but save it
};

struct Imported {
  Demonstration demonstration;
  std::vector<std::string> warnings;
};

/// The workspace gains a whole demonstration, or nothing.
Imported importDemonstration(const Workspace& workspace, const FilePair& pair, const Alignment& alignment,
                             const ImportRequest& request, const Job& job);

}  // namespace blindplug

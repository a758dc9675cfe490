#include "core/workspace/trim.h"

#include "core/base/error.h"
#include "core/workspace/recording.h"

namespace blindplug {
namespace {

Outcome outcomeAfter(const Workspace& workspace, const Demonstration& whole, int samples) {
  std::vector<Frame> frames = readFrames(workspace, whole);
  if (samples >= whole.outcome->samples()) return *whole.outcome;
  frames.resize(samples);
  Episode episode = replay(whole.trial, std::move(frames));
  while (episode.step()) continue;
  return episode.outcome();
}

/// An end that is not given stays where it is.
void moveTrim(const Workspace& workspace, const std::string& id, std::optional<int> new_begin,
              std::optional<int> new_end) {
  const Demonstration before = workspace.demonstration(id);
  if (!before.outcome || !before.calibrated())
    throw Error("{}: cannot be trimmed, since it is {}.", id, before.outcome ? "uncalibrated" : "unfinished");
  Demonstration after = before.untrimmed();
  const Outcome whole = *after.outcome;
  const int recorded = whole.samples() + after.samples_after_outcome;
  const int begin = new_begin.value_or(before.firstKept());
  const int end = new_end.value_or(before.trim ? before.trim->end : recorded);
  if (begin < 0 || end > recorded || begin >= std::min(end, whole.samples())) {
    throw Error(
        "{}: cannot be trimmed to run from {:.2f} s to {:.2f} s. The start must come before the end, and "
        "before the search was over, at {:.2f} s.",
        id, begin * kSamplePeriod, end * kSamplePeriod, whole.duration);
  }
  if (begin > 0 || end < recorded) {
    after.trim = {begin, end, whole, false};
    if (new_end) {
      after.outcome = outcomeAfter(workspace, before.untrimmed(), end);
      after.trim->excludes = !after.excluded && whole.decided() && !after.outcome->decided();
      after.excluded = after.excluded || after.trim->excludes;
    } else {
      after.outcome = before.outcome;
      after.trim->excludes = before.trim && before.trim->excludes;
      after.excluded = before.excluded;
    }
  }
  workspace.saveTrim(after);
}

}  // namespace

void trimStart(const Workspace& workspace, const std::string& id, int samples) {
  moveTrim(workspace, id, samples, std::nullopt);
}

void trimEnd(const Workspace& workspace, const std::string& id, int samples) {
  moveTrim(workspace, id, std::nullopt, samples);
}

void untrim(const Workspace& workspace, const std::string& id) {
  workspace.saveTrim(workspace.demonstration(id).untrimmed());
}

}  // namespace blindplug

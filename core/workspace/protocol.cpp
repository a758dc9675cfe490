#include "core/workspace/protocol.h"

namespace blindplug {

ProtocolProgress progressOf(const Protocol& protocol, std::span<const Demonstration> demonstrations) {
  ProtocolProgress progress;
  for (const Demonstration& trial : demonstrations) {
    if (trial.teacher != protocol.participant || !trial.group || !trial.outcome || trial.excluded) continue;
    if (trial.group != protocol.group) {
      progress.in_other_group = true;
      continue;
    }
    for (const int half : {0, 1})
      progress.done.at(half) += trial.trial.scene.name == protocol.sceneOf(half) ? 1 : 0;
  }
  for (const int half : {1, 0}) {
    if (progress.done.at(half) < protocol.trials_each) progress.half = half;
  }
  progress.at_break = progress.half == 1 && progress.done[1] == 0;
  return progress;
}

}  // namespace blindplug

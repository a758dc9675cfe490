#pragma once

#include <span>

#include "core/workspace/demonstration.h"

namespace blindplug {

/// The paper's recording protocol for one participant: 15 trials on one socket, a break, then 15 on the
/// other.
struct Protocol {
  static constexpr double kBreak = 600;  ///< [s]

  std::string participant;
  Group group = Group::A;
  std::array<std::string, 2> scenes{"socket-a", "socket-b"};  ///< by name, in group A's order
  int trials_each = 15;

  /// The scene of the first or the second half.
  const std::string& sceneOf(int half) const { return scenes.at(group == Group::A ? half : 1 - half); }
};

/// How far a participant has come. It is counted from the workspace, so a protocol resumes after any
/// interruption.
struct ProtocolProgress {
  std::array<int, 2> done{};  ///< trials in each half that were decided and are not excluded
  std::optional<int> half;    ///< that of the next trial; none when both are complete
  bool at_break = false;      ///< the first half is complete and the second has not begun
  /// The participant already has trials in the other group: the code or the group is mistyped.
  bool in_other_group = false;
};

ProtocolProgress progressOf(const Protocol& protocol, std::span<const Demonstration> demonstrations);

}  // namespace blindplug

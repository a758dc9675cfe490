#include "core/workspace/protocol.h"

#include "tests/support/test.h"

namespace blindplug {

TEST_CASE("group B does socket B, has a break, and then does socket A", "[protocol]") {
  const Protocol protocol{.participant = "p07", .group = Group::B};
  std::vector<Demonstration> done;
  const auto add = [&](const std::string& scene) -> Demonstration& {
    Demonstration& trial = done.emplace_back();
    trial.teacher = "p07";
    trial.group = Group::B;
    trial.trial.scene.name = scene;
    trial.outcome.emplace();
    return trial;
  };
  add("socket-b").excluded = true;
  add("socket-b").outcome.reset();
  add("socket-b").teacher = "p08";
  add("socket-b").group.reset();  // practice
  for (int trial = 0; trial < 30; ++trial) {
    const ProtocolProgress progress = progressOf(protocol, done);
    CHECK(progress.done == std::array{std::min(trial, 15), std::max(trial - 15, 0)});
    CHECK(progress.at_break == (trial == 15));
    CHECK(add(protocol.sceneOf(progress.half.value())).trial.scene.name ==
          (trial < 15 ? "socket-b" : "socket-a"));
  }
  CHECK_FALSE(progressOf(protocol, done).half);
  CHECK_FALSE(progressOf(protocol, done).in_other_group);
  CHECK(progressOf({.participant = "p07", .group = Group::A}, done).in_other_group);
}

}  // namespace blindplug

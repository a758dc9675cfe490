#include "sim/workflow/teach.h"

#include <set>

#include "core/base/error.h"
#include "core/teachers/synthetic_teacher.h"
#include "core/workspace/recording.h"
#include "sim/bullet_holder.h"

namespace blindplug {
namespace {

static_assert(kRoster.size() == TeachRequest::kTeachers);

struct Assignment {
  const TeacherStyle* teacher;
  Seed seed;
};

/// Each teacher has an endless series of seeds, and takes the first that the workspace
/// has not yet seen on this scene.
std::vector<Assignment> assign(const Workspace& workspace, const TeachRequest& request) {
  std::set<Seed> done;
  for (const Demonstration& demonstration : workspace.demonstrations().items) {
    if (demonstration.outcome && demonstration.trial.scene.name == request.scene.name)
      done.insert(demonstration.trial.seed);
  }
  std::vector<Assignment> assignments;
  for (int teacher = 0; teacher < request.teachers; ++teacher) {
    Random seeds(request.seed, Stream::Demonstration, teacher);
    for (int given = 0; given < request.episodes;) {
      const Seed seed = seeds.seed();
      const bool is_new = !done.contains(seed);
      if (is_new) assignments.push_back({&kRoster.at(teacher), seed});
      if (is_new || request.top_up) ++given;
    }
  }
  return assignments;
}

}  // namespace

std::vector<Demonstration> teach(const Workspace& workspace, const TeachRequest& request, const Job& job) {
  const std::vector<Assignment> assignments = assign(workspace, request);
  std::vector<Demonstration> demonstrations(assignments.size());
  runAll(job, "Synthetic teachers are demonstrating", static_cast<int>(assignments.size()), [&](int i) {
    const auto& [teacher, seed] = assignments[i];
    const Trial trial{request.scene, makeStart(request.scene, StartKind::Random, 0, seed), seed,
                      Until::Connected};
    Episode episode = simulate(trial, std::make_unique<SyntheticTeacher>(*teacher, trial.scene, seed));
    std::vector<Frame> frames;
    while (episode.step()) {
      throwIfCancelled(job.stop);
      frames.push_back(episode.frame());
    }
    Recorder recorder(
        workspace, {"", std::string(teacher->name), Source::Synthetic, Sight::Blindfold, trial, std::nullopt,
                    false, std::nullopt, teacher < &kRoster[kRoster.size() / 2] ? Group::A : Group::B});
    for (const Frame& frame : frames) recorder.append(frame);
    demonstrations[i] = recorder.finish(episode.outcome());
  });
  return demonstrations;
}

}  // namespace blindplug

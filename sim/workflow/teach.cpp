#include "sim/workflow/teach.h"

#include <set>

#include "core/base/error.h"
#include "core/teachers/synthetic_teacher.h"
#include "core/workspace/recording.h"
#include "core/workspace/scene_names.h"
#include "sim/bullet_holder.h"

namespace blindplug {
namespace {

static_assert(kRoster.size() == TeachRequest::kTeachers);

struct Assignment {
  int teacher;  ///< its place in the roster; a policy has the one after the last
  Seed seed;
};

/// Each teacher has an endless series of seeds, and takes the first that the workspace
/// has not yet seen on this scene.
std::vector<Assignment> assign(const Workspace& workspace, const TeachRequest& request) {
  const std::vector<Demonstration> recorded = workspace.demonstrations().items;
  if (const auto reason = whyPooled(request.scene, recorded, {}))
    throw Error("{}: {}", workspace.folder().string(), *reason);
  std::set<Seed> done;
  for (const Demonstration& demonstration : recorded) {
    if (demonstration.outcome && demonstration.trial.scene.name == request.scene.name)
      done.insert(demonstration.trial.seed);
  }
  std::vector<Assignment> assignments;
  const int first = request.policy ? TeachRequest::kTeachers : 0;
  for (int teacher = first; teacher < first + (request.policy ? 1 : request.teachers); ++teacher) {
    Random seeds(request.seed, Stream::Demonstration, teacher);
    for (int given = 0; given < request.episodes;) {
      const Seed seed = seeds.seed();
      const bool is_new = !done.contains(seed);
      if (is_new) assignments.push_back({teacher, seed});
      if (is_new || request.top_up) ++given;
    }
  }
  return assignments;
}

std::unique_ptr<Agent> makeTeacher(const TeachRequest& request, const Assignment& assignment) {
  if (request.policy) return request.policy->make_agent(request.scene, assignment.seed, {});
  return std::make_unique<SyntheticTeacher>(kRoster.at(assignment.teacher), request.scene, assignment.seed);
}

Demonstration describeLesson(const TeachRequest& request, const Assignment& assignment) {
  const auto& [teacher, seed] = assignment;
  Demonstration described;
  described.trial = {request.scene, makeStart(request.scene, StartKind::Random, 0, seed), seed,
                     Until::Connected};
  described.teacher = request.policy ? request.policy->name : kRoster.at(teacher).name;
  if (!request.policy) described.group = teacher < TeachRequest::kTeachers / 2 ? Group::A : Group::B;
  return described;
}

}  // namespace

std::vector<Demonstration> teach(const Workspace& workspace, const TeachRequest& request, const Job& job) {
  const std::vector<Assignment> assignments = assign(workspace, request);
  std::vector<Demonstration> demonstrations(assignments.size());
  runAll(job, "Synthetic teachers are demonstrating", static_cast<int>(assignments.size()), [&](int i) {
    const Demonstration described = describeLesson(request, assignments[i]);
    Episode episode = simulate(described.trial, makeTeacher(request, assignments[i]));
    std::vector<Frame> frames;
    while (episode.step()) {
      throwIfCancelled(job.stop);
      frames.push_back(episode.frame());
    }
    Recorder recorder(workspace, described);
    for (const Frame& frame : frames) recorder.append(frame);
    demonstrations[i] = recorder.finish(episode.outcome());
  });
  return demonstrations;
}

}  // namespace blindplug

#include "sim/workflow/train.h"

#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/policies/exploring.h"
#include "core/policies/greedy.h"
#include "core/scene/scene_json.h"
#include "sim/bullet_holder.h"
#include "sim/workflow/experience_cache.h"
#include "sim/workflow/policy_iteration.h"

namespace blindplug {
namespace {

/// Leaves out broken recordings with a warning, and lists the rest in `used`.
Experience gather(const Workspace& workspace, const std::vector<Demonstration>& demonstrations,
                  std::vector<std::string>& used, const Job& job) {
  std::vector<Experience> parts(demonstrations.size());
  std::vector<std::string> problems(demonstrations.size());
  runAll(job, "Replaying the demonstrations", static_cast<int>(parts.size()), [&](int i) {
    try {
      parts[i] = cachedExperience(workspace, demonstrations[i], job.stop);
    } catch (const Error& error) {
      problems[i] = error.what();
    }
  });
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (problems[i].empty()) {
      used.push_back(demonstrations[i].id);
    } else {
      job.warn(problems[i]);
    }
  }
  if (used.empty())
    throw Error(
        "There is nothing to train on: in each of the {} chosen demonstrations the recording is broken or "
        "the plug never moves.",
        parts.size());
  return concatenate(parts);
}

/// Noisy searches by Greedy, which end, and are rewarded, when the socket is found.
Experience exploreGreedily(const Scene& scene, Seed seed, const Job& job) {
  std::vector<Experience> parts(TrainRequest::kGreedySearches);
  runAll(job, "Greedy is exploring", TrainRequest::kGreedySearches, [&](int i) {
    const Seed own = Random(seed, Stream::Exploration, i).seed();
    auto policy = std::make_unique<Exploring>(std::make_unique<Greedy>(scene, own), own);
    Episode episode = simulate({scene, makeStart(scene, StartKind::Random, i, own), own, Until::Found},
                               withController(std::move(policy), scene));
    parts[i] = experienceOf(episode, job.stop);
  });
  return concatenate(parts);
}

Scene commonScene(const std::vector<Demonstration>& demonstrations) {
  const Scene& first = demonstrations.front().trial.scene;
  for (const Demonstration& demonstration : demonstrations) {
    const Scene& other = demonstration.trial.scene;
    if (other.name != first.name) {
      throw Error(
          "Further rounds practise in the demonstrations' scene, but some are on {} and some on {}. Choose "
          "one scene, or train a single round.",
          first.name, other.name);
    }
    if (toJson(other) != toJson(first)) {
      throw Error(
          "Further rounds practise in the demonstrations' scene, but {} and {} are on different scenes that "
          "are both named {}. Exclude those on one of them, or train a single round.",
          demonstrations.front().id, demonstration.id, first.name);
    }
  }
  return first;
}

}  // namespace

bool Selection::takes(const Demonstration& demonstration) const {
  return demonstration.outcome && !demonstration.excluded && demonstration.calibrated() &&
         (open_eyes || demonstration.sight != Sight::OpenEyes) &&
         (!scene || *scene == demonstration.trial.scene.name) &&
         (teachers.empty() || std::ranges::count(teachers, demonstration.teacher) > 0) &&
         (ids.empty() || std::ranges::count(ids, demonstration.id) > 0);
}

std::vector<Demonstration> chooseDemonstrations(const Workspace& workspace, const Selection& selection,
                                                const Job& job) {
  Listing<Demonstration> listing = workspace.demonstrations();
  for (const std::string& problem : listing.problems) job.warn(problem);
  const std::string folder = workspace.folder();
  if (listing.items.empty())
    throw Error("{}: has no demonstrations. Record some, or add synthetic ones with `teach`.", folder);
  for (const std::string& teacher : selection.teachers) {
    if (std::ranges::count(listing.items, teacher, &Demonstration::teacher) == 0) {
      throw Error("{}: has no demonstrations by the teacher \"{}\".", folder, teacher);
    }
  }
  const std::size_t total = listing.items.size();
  std::erase_if(listing.items,
                [&](const Demonstration& demonstration) { return !selection.takes(demonstration); });
  if (listing.items.empty()) {
    throw Error(
        "{}: none of its {} demonstrations is chosen. Each is on another scene, by another teacher, "
        "excluded, interrupted, uncalibrated or made with open eyes.",
        folder, total);
  }
  // IDs hold the time of day; this order lets the same seeds give the same policy.
  std::ranges::stable_sort(listing.items, {},
                           [](const Demonstration& d) { return std::tie(d.trial.seed, d.trial.scene.name); });
  return std::move(listing.items);
}

Gathered gatherExperience(const Workspace& workspace, const TrainRequest& request, const Job& job) {
  Gathered gathered;
  if (request.settings.method == Method::Qgreedy) {
    gathered.scene = request.greedy_scene.value_or(loadScene(kDefaultScene));
    gathered.experience = exploreGreedily(*gathered.scene, request.settings.seed, job);
    return gathered;
  }
  const std::vector<Demonstration> chosen = chooseDemonstrations(workspace, request.selection, job);
  if (request.settings.rounds > 1) gathered.scene = commonScene(chosen);
  gathered.experience = gather(workspace, chosen, gathered.demonstrations, job);
  return gathered;
}

Trained train(const Workspace& workspace, const TrainRequest& request, const Job& job,
              const CurvesViewer& on_curves) {
  const double replayed =
      request.settings.rounds > 1 ? 0.1 / request.settings.rounds : 0.4;  // of the progress
  checkPolicyName(request.name);
  Gathered gathered = gatherExperience(workspace, request, job.part(0, replayed));
  Trained trained = iteratePolicy(gathered, request.settings, job.part(replayed, 1), on_curves);
  trained.policy.name = request.name;
  trained.policy.demonstrations = std::move(gathered.demonstrations);
  throwIfCancelled(job.stop);
  workspace.save(trained.policy);
  job.report("Saved", 1);
  return trained;
}

}  // namespace blindplug

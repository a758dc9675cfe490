#include "sim/workflow/policy_iteration.h"

#include "core/base/error.h"
#include "core/policies/improver.h"
#include "core/policies/mixture_policy.h"
#include "core/policies/rollout.h"
#include "core/statistics/summary.h"
#include "sim/bullet_holder.h"
#include "sim/workflow/compare.h"
#include "sim/workflow/learner.h"

namespace blindplug {
namespace {

/// Shares a job's progress among pieces of work, one after another.
class Agenda {
 public:
  Agenda(const Job& job, double whole) : job_(job), whole_(whole) {}

  /// For the next piece, which is shown as `stage`.
  Job next(double work, const std::string& stage) {
    const double begin = std::exchange(done_, done_ + work);
    const auto report = [this, stage, begin, work](const Progress& progress) {
      job_.report(stage, std::min(1.0, (begin + work * progress.fraction) / whole_));
    };
    return {job_.stop, report, job_.on_problem};
  }

 private:
  const Job& job_;
  double whole_;
  double done_ = 0;
};

RoundScore validateRound(const LearnedPolicy& policy, const TrialSeries& series, const Job& job) {
  std::vector<Outcome> outcomes;
  for (const ResultRow& row : compare({{contenderOf(policy)}}, series, job).rows)
    outcomes.push_back(row.outcome);
  const Summary summary = summarize(outcomes);
  return {summary.found, summary.connected, summary.distance_to_find.median, summary.distance_to_find.mean};
}

/// One batch of rollouts, from starts of its own, and the step that it gives.
void practiseBatch(Improver& improver, const Scene& scene, Seed seed, const Job& job) {
  constexpr double kSeconds = 55;  // four times a usual search
  const TrialSeries series{.scene = scene, .until = Until::Found, .seed = seed, .seconds = kSeconds};
  std::vector<Transitions> rollouts(improver.batchSize());
  runAll(job, "Practising", improver.batchSize(), [&](int i) {
    const Trial trial = series.trial(i / 2);
    Episode episode = simulate(
        trial, withController(std::make_unique<MixturePolicy>(improver.explorer(i), trial.seed), scene));
    rollouts[i] = rolloutOf(episode, job.stop);
  });
  improver.improve(rollouts, job.stop);
}

}  // namespace

Trained iteratePolicy(const Gathered& gathered, const TrainingSettings& settings, const Job& job,
                      const CurvesViewer& on_curves) {
  if (settings.rounds == 1) return learn(gathered.experience, settings, job, on_curves);
  if (settings.method == Method::Gmm)
    throw Error("A GMM only copies the demonstrations, so it has one round, not {}. Use Q-EM.",
                settings.rounds);

  constexpr int kLargestBatch = 300;
  constexpr int kRolloutsForEachStart = 7;
  constexpr int kFewestStarts = 4;
  const Scene& scene = gathered.scene.value();
  Random seeds(settings.seed, Stream::Practice);
  const TrialSeries validation{.scene = scene,
                               .episodes = std::max(kFewestStarts, settings.rollouts / kRolloutsForEachStart),
                               .seed = seeds.seed()};
  const int batches = (settings.rollouts + kLargestBatch - 1) / kLargestBatch;
  const int pairs = settings.rollouts / batches / 2;

  // Work is counted in rollouts.
  constexpr double kLearning = 50;
  const double validating = 1.5 * validation.episodes;
  Agenda agenda(job,
                kLearning + settings.rounds * validating + (settings.rounds - 1) * 2.0 * batches * pairs);
  const auto stage = [&](int round, const char* what) {
    return fmt::format("Round {} of {}: {}", round, settings.rounds, what);
  };

  Trained trained =
      learn(gathered.experience, settings, agenda.next(kLearning, stage(1, "learning")), on_curves);
  LearnedPolicy latest = trained.policy;
  Improver improver(latest.model, pairs, seeds.seed());
  LearningCurve curve{scene.name, validation.episodes, {}};
  for (int round = 1; round <= settings.rounds; ++round) {
    if (round > 1) {
      for (int batch = 0; batch < batches; ++batch)
        practiseBatch(improver, scene, seeds.seed(), agenda.next(2 * pairs, stage(round, "practising")));
      latest.model = improver.model();
    }
    curve.rounds.push_back(
        validateRound(latest, validation, agenda.next(validating, stage(round, "validating"))));
    if (curve.best() == round) trained.policy.model = latest.model;
    trained.policy.learning_curve = trained.curves.learning_curve = curve;
    if (on_curves) on_curves(trained.curves);
  }
  return trained;
}

}  // namespace blindplug

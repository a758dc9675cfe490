#include "sim/workflow/learner.h"

#include "core/learning/bic.h"
#include "core/learning/policy_evaluation.h"
#include "core/policies/insertion.h"

namespace blindplug {
namespace {

/// The finest detail worth a component, in [direction, most likely state, entropy]. Without it EM spends its
/// components on the flatness of the wall and on plateaus of entropy,
/// and the policy is lost just beside them.
Eigen::VectorXd finestDetail() {
  return Eigen::Vector<double, 7>(0.4, 0.2, 0.2, 0.004, 0.0005, 0.0005, 0.6);
}

std::vector<double> percentiles(const Eigen::VectorXd& values) {
  std::vector<double> sorted(values.begin(), values.end());
  std::ranges::sort(sorted);
  std::vector<double> picked;
  for (std::size_t percent = 0; percent <= 100; ++percent)
    picked.push_back(sorted[percent * (sorted.size() - 1) / 100]);
  return picked;
}

void addWithShare(Gmm& mixture, const Gmm& part, double share) {
  for (Gaussian gaussian : part.components) {
    gaussian.weight *= share;
    mixture.components.push_back(std::move(gaussian));
  }
}

/// The stages of learning, each of which adds to the curves as it goes.
class Learner {
 public:
  Learner(const Transitions& experience, const TrainingSettings& settings, const Job& job,
          const CurvesViewer& on_curves)
      : experience_(experience),
        samples_(experience.joint()),
        settings_(settings),
        job_(job),
        on_curves_(on_curves) {
    curves_.samples = static_cast<int>(experience.size());
  }

  Evaluation evaluate() {
    constexpr auto kStage = "Fitting the value function";
    constexpr double kNatsPerMetre = 16;  // a kernel of 2.5 cm spans 0.4 nats of entropy
    constexpr int kNeighbours = 50;
    const Kernel kernel{settings_.kernel_width * Eigen::Vector4d(1, 1, 1, kNatsPerMetre), kNeighbours};
    const auto plot = [&](int /*iteration*/, double residual) {
      curves_.bellman_residual.push_back(residual);
      publish(kStage, 0.1);
    };
    publish(kStage, 0);
    return evaluatePolicy(experience_, {.kernel = kernel, .discount = settings_.discount}, plot, job_.stop);
  }

  /// The squared rank of the advantage relative to V, by default.
  Eigen::VectorXd weigh(const Evaluation& evaluation) {
    const Eigen::VectorXd advantage =
        advantages(experience_, evaluation.values, {settings_.discount, settings_.lambda, /*relative=*/true});
    Eigen::VectorXd weights = sampleWeights(advantage, {.weighting = settings_.weighting, .rank_power = 2});
    curves_.advantage_quantiles = percentiles(advantage);
    curves_.weight_quantiles = percentiles(weights);
    curves_.effective_sample_fraction = effectiveSampleSize(weights) / curves_.samples;
    return weights;
  }

  /// Pools several fits, since one EM seed can matter more than the method. With `weights`, Q-EM carries on
  /// from each plain fit. The curves show the first.
  Gmm fit(const std::optional<Eigen::VectorXd>& weights) {
    constexpr double kBroadShare = 0.2;
    curves_.components = settings_.components ? *settings_.components : chooseCount();
    Gmm mixture;
    Random seeds(settings_.seed, Stream::Learning);
    for (int fit = 0; fit < settings_.fits; ++fit) {
      EmSettings em{.components = curves_.components, .seed = seeds.seed(), .smoothing = finestDetail()};
      Gmm model = fitGmm(samples_, em, plotting(fit, curves_.gmm_log_likelihood, "Fitting the mixture by EM"),
                         job_.stop)
                      .model;
      if (weights) {
        em.start = model;
        model = fitWeightedGmm(samples_, *weights, em,
                               plotting(fit, curves_.qem_log_likelihood, "Improving it by Q-EM"), job_.stop)
                    .model;
      }
      addWithShare(mixture, model, (1 - kBroadShare) / settings_.fits);
    }
    addWithShare(mixture, broadGaussian(), kBroadShare);
    return mixture;
  }

  const TrainingCurves& curves() const { return curves_; }

 private:
  static constexpr double kBeforeFits = 0.3;  // of the progress

  int chooseCount() {
    const BicSettings bic{.em = {.seed = settings_.seed, .smoothing = finestDetail()}};
    const auto plot = [&](const BicScore& score) {
      curves_.bic.push_back({score.components, score.bic});
      publish("Choosing the number of components",
              std::lerp(0.15, kBeforeFits, 1.0 * score.components / bic.candidates.back()));
    };
    return chooseComponents(samples_, bic, plot, job_.stop).components;
  }

  /// One widened Gaussian over all the samples. It takes over far from every demonstration, where a narrow
  /// component's extrapolation can lead away for ever, and its regression leads back to them.
  Gmm broadGaussian() const {
    constexpr double kWidening = 1.5;
    Gmm broad = fitGmm(samples_, {.components = 1, .smoothing = finestDetail()}, {}, job_.stop).model;
    broad.components.front().covariance *= kWidening;
    return broad;
  }

  EmProgress plotting(int fit, std::vector<double>& curve, const char* stage) {
    return [this, fit, &curve, stage](int /*iteration*/, double log_likelihood) {
      if (fit == 0) curve.push_back(log_likelihood);
      publish(stage, std::lerp(kBeforeFits, 1.0, (fit + 0.5) / settings_.fits));
    };
  }

  void publish(const std::string& stage, double fraction) const {
    job_.report(stage, fraction);
    if (on_curves_) on_curves_(curves_);
  }

  const Transitions& experience_;
  Eigen::MatrixXd samples_;
  const TrainingSettings& settings_;
  const Job& job_;
  const CurvesViewer& on_curves_;
  TrainingCurves curves_;
};

}  // namespace

Trained learn(const Experience& experience, const TrainingSettings& settings, const Job& job,
              const CurvesViewer& on_curves) {
  Learner learner(experience.search, settings, job, on_curves);
  LearnedPolicy policy;
  policy.settings = settings;
  std::optional<Eigen::VectorXd> weights;
  const bool qem = settings.method != Method::Gmm;
  if (qem || std::ranges::any_of(experience.search.episodes,
                                 [](const EpisodeRange& episode) { return episode.reward > 0; })) {
    const Evaluation evaluation = learner.evaluate();
    policy.value = evaluation.function.thinned();
    if (qem) weights = learner.weigh(evaluation);
  }
  policy.model = learner.fit(weights);
  if (settings.insertion) policy.insertion = fitInsertion(experience.insertion, settings.seed, job.stop);
  return {std::move(policy), learner.curves()};
}

}  // namespace blindplug

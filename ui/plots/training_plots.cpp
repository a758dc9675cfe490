#include "ui/plots/training_plots.h"

#include <algorithm>

#include "ui/style/text.h"

namespace blindplug {
namespace {

/// Those with shorter searches than the kept one, counting from 1. Only connecting less often rules one out.
std::vector<int> rejectedRounds(const LearningCurve& curve) {
  const double kept = curve.rounds[curve.best() - 1].mean_to_find;
  std::vector<int> rejected;
  for (int round = 1; round <= std::ssize(curve.rounds); ++round) {
    if (curve.rounds[round - 1].mean_to_find < kept) rejected.push_back(round);
  }
  return rejected;
}

/// Wide enough that chance does not look like learning, and with room for the legend above the curve.
Plot::Range learningCurveRange(const std::vector<double>& means) {
  constexpr double kLeastSpan = 0.2;  // [m]
  const auto [low, high] = std::ranges::minmax(means);
  const double span = std::max(kLeastSpan, high - low);
  const double middle = (low + high) / 2;
  return {std::max(0.0, middle - 0.6 * span), middle + 1.1 * span};
}

}  // namespace

QString keptRoundText(const LearningCurve& curve) {
  QString kept = QString("Round %1 of %2 was kept.").arg(curve.best()).arg(curve.rounds.size());
  QStringList rejected;
  for (const int round : rejectedRounds(curve)) rejected << QString::number(round);
  if (rejected.empty()) return kept;
  return QString("%1 %2 %3 had shorter searches, but connected less often than round 1.")
      .arg(kept, rejected.size() == 1 ? "Round" : "Rounds", rejected.join(", "));
}

TrainingPlots::TrainingPlots()
    : bic_(new Plot("BIC", "components",
                    "The Bayesian information criterion of mixtures of each size. The lowest is chosen.")),
      likelihood_(new Plot(
          "Log-likelihood", "EM iteration",
          "The mean per sample, in nats. Q-EM's is weighted, so the two curves are not on one scale.")),
      residual_(new Plot(
          "Bellman residual", "iteration",
          "The most that any value changed in one iteration of policy evaluation, in units of reward.")),
      weights_(new Plot("Weights", "advantage",
                        "The weight that Q-EM gives a step for turning out better or worse than expected.\n"
                        "Near an effective sample size of 100 %, Q-EM is ordinary EM.")),
      rounds_(new Plot("Learning curve", "round",
                       "The mean distance to find the socket, in metres, from validation starts that are the "
                       "same in\nevery round. The shortest is kept, but one that connects less often than "
                       "round 1 is rejected.")) {
  arrangePlots(this, {bic_, likelihood_, residual_, weights_, rounds_});
  for (Plot* plot : {bic_, likelihood_, residual_, rounds_}) plot->useWholeNumbersOnX();
  residual_->useLogarithmicY();
  rounds_->putLegendOnTop();
  reset();
}

void TrainingPlots::reset() {
  bic_->explain("BIC chooses how many Gaussians to use.");
  likelihood_->explain("EM then fits them to the demonstrations.");
  residual_->explain("Policy evaluation finds the value of each belief.");
  weights_->explain("Q-EM fits again, favouring steps that gained value.");
  rounds_->explain("Further rounds practise, and the best is kept.");
  rounds_->hide();
}

void TrainingPlots::plot(const TrainingCurves& curves, const TrainingSettings& settings) {
  if (settings.components)
    bic_->explain(QString("Not needed: you asked for %1.").arg(countText(*settings.components, "component")));
  if (settings.method == Method::Gmm) weights_->explain("A plain GMM weighs every step alike.");
  if (!curves.bic.empty()) plotBic(curves);
  if (!curves.gmm_log_likelihood.empty()) plotLikelihood(curves, settings.method);
  if (!curves.bellman_residual.empty()) plotResidual(curves);
  if (!curves.weight_quantiles.empty()) plotWeights(curves, settings.method);
  rounds_->setVisible(settings.rounds > 1);
  if (curves.learning_curve) plotRounds(*curves.learning_curve, settings);
}

void TrainingPlots::plotBic(const TrainingCurves& curves) {
  QPolygonF points;
  for (const auto& [components, bic] : curves.bic) points << QPointF(components, bic);
  const auto best = std::ranges::min(curves.bic, {}, &TrainingCurves::Candidate::bic);
  bic_->clear();
  bic_->addCurve(points, {Theme::kAccent}, Plot::Mark::Dots);
  bic_->setReadout("lowest at " + countText(best.components, "component"));
  bic_->finish();
}

void TrainingPlots::plotLikelihood(const TrainingCurves& curves, Method method) {
  const std::vector<double>& plain = curves.gmm_log_likelihood;
  const std::vector<double>& weighted = curves.qem_log_likelihood;
  likelihood_->clear();
  likelihood_->addCurve(numbered(plain), policyStyle(Method::Gmm), Plot::Mark::Line, methodText(Method::Gmm));
  if (method != Method::Gmm)
    likelihood_->addCurve(numbered(weighted, plain.size() + 1), policyStyle(method), Plot::Mark::Line,
                          methodText(method));
  likelihood_->setReadout(QString::number((weighted.empty() ? plain : weighted).back(), 'f', 2) + " nats");
  likelihood_->finish();
}

void TrainingPlots::plotResidual(const TrainingCurves& curves) {
  QPolygonF points = numbered(curves.bellman_residual);
  points.removeIf(
      [](const QPointF& point) { return point.y() <= 0; });  // a logarithmic axis has no place for them
  residual_->clear();
  residual_->addCurve(points, {Theme::kAccent});
  residual_->setReadout(QString::number(curves.bellman_residual.back(), 'g', 2));
  residual_->finish();
}

void TrainingPlots::plotWeights(const TrainingCurves& curves, Method method) {
  QPolygonF points;
  // Without the outermost percentiles, whose extremes would squeeze the rest into a line.
  for (std::size_t i = 2; i + 2 < curves.weight_quantiles.size(); ++i) {
    points << QPointF(curves.advantage_quantiles[i], curves.weight_quantiles[i]);
  }
  weights_->clear();
  weights_->addCurve(points, policyStyle(method), Plot::Mark::Area);
  weights_->setReadout(percentText(curves.effective_sample_fraction) + " effective samples");
  weights_->finish({}, {{0, 1.03}});
}

void TrainingPlots::plotRounds(const LearningCurve& curve, const TrainingSettings& settings) {
  std::vector<double> means(curve.rounds.size());
  std::ranges::transform(curve.rounds, means.begin(), &RoundScore::mean_to_find);
  rounds_->clear();
  rounds_->addCurve(numbered(means), policyStyle(settings.method), Plot::Mark::Dots);
  const auto mark = [&](int round, const QColor& color, const QString& name) {
    rounds_->addCurve({QPointF(round, means[round - 1])}, {color}, Plot::Mark::Dots, name);
  };
  mark(curve.best(), Theme::kAccent, "kept");
  const std::vector<int> rejected = rejectedRounds(curve);
  for (const int round : rejected) mark(round, Theme::kMuted, round == rejected.front() ? "rejected" : "");
  rounds_->setReadout(QString("kept %1 m").arg(means[curve.best() - 1], 0, 'f', 2));
  rounds_->finish({{0.5, settings.rounds + 0.5}}, learningCurveRange(means));
}

}  // namespace blindplug

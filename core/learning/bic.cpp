#include "core/learning/bic.h"

#include <algorithm>

#include "core/base/error.h"

namespace blindplug {
namespace {

Eigen::Index freeParameters(Eigen::Index components, Eigen::Index d) {
  return components * (1 + d + d * (d + 1) / 2) - 1;
}

}  // namespace

BicResult chooseComponents(const Eigen::MatrixXd& samples, const BicSettings& settings,
                           const BicProgress& progress, const std::stop_token& stop) {
  if (settings.stride < 1) throw Error("The stride for BIC is {} but must be at least 1.", settings.stride);
  if (settings.candidates.empty() || !std::ranges::is_sorted(settings.candidates)) {
    throw Error("BIC needs at least one component count to try, in rising order.");
  }
  const Eigen::Index n = (samples.cols() + settings.stride - 1) / settings.stride;
  const Eigen::MatrixXd thinned = samples(Eigen::all, Eigen::seqN(0, n, settings.stride));

  constexpr int kPatience = 2;  // one worse score may be only an unlucky start of EM
  BicResult result;
  EmSettings em = settings.em;
  em.start = {};
  for (const int components : settings.candidates) {
    if (!result.scores.empty() && freeParameters(components, samples.rows()) > thinned.size()) break;
    em.components = components;
    const EmResult fit = fitGmm(thinned, em, {}, stop);
    const double penalty = freeParameters(fit.model.size(), samples.rows()) * std::log(n);
    result.scores.push_back({components, penalty - 2 * fit.log_likelihood * n});
    if (progress) progress(result.scores.back());

    const auto best = std::ranges::min_element(result.scores, {}, &BicScore::bic);
    result.components = best->components;
    if (result.scores.end() - best > kPatience) break;
  }
  return result;
}

}  // namespace blindplug

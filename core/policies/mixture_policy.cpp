#include "core/policies/mixture_policy.h"

namespace blindplug {

ModeBlend::ModeBlend(const Eigen::VectorXd& weights, const Eigen::MatrixXd& means,
                     const Vec3& last_direction) {
  constexpr double kNegligible = 1e-6;
  for (Eigen::Index k = 0; k < weights.size(); ++k) {
    if (weights[k] < kNegligible) continue;
    const Vec3 mode = Vec3(means.col(k)).normalized();
    const double eta = weights[k] * std::exp(-std::acos(std::clamp(mode.dot(last_direction), -1.0, 1.0)));
    direction += eta * mode;
    support += eta;
  }
  direction.normalize();
}

MixturePolicy::MixturePolicy(const Gmm& model, Seed seed)
    : conditional_(model, kDirectionRows), random_(seed, Stream::Agent) {}

Vec3 MixturePolicy::direction(const Observation& observation, const MassGrid& /*belief*/) {
  constexpr double kVanished = 0.15;  // the support of a single mode 109° away
  conditional_.condition(observation.features.vector());
  if (const auto escape = escape_.next(observation.sample.displacement,
                                       [this] { return Vec3(conditional_.draw(random_)).normalized(); })) {
    direction_ = *escape;
  } else {
    const ModeBlend blend(conditional_.weights(), conditional_.means(), direction_);
    const bool vanished = direction_.isZero() || blend.support < kVanished;
    direction_ = vanished ? Vec3(conditional_.means().col(conditional_.drawComponent(random_))).normalized()
                          : blend.direction;
  }
  return direction_;
}

}  // namespace blindplug

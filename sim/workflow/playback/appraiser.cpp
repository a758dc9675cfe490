#include "sim/workflow/playback/appraiser.h"

#include "core/learning/conditional.h"
#include "core/policies/policy.h"
#include "core/policies/portrait.h"

namespace blindplug {

std::optional<Vec3> Critic::advice(const Features& features) const {
  if (!model) return std::nullopt;
  Conditional conditional(*model, kDirectionRows);
  conditional.condition(features.vector());
  const std::vector<Mode> modes = strongModes(conditional.weights(), conditional.means());
  return modes.empty() ? std::nullopt : std::optional(modes.front().direction);
}

Snapshot::Values Appraiser::valuesUpTo(int sample, const Tape& tape,
                                       const std::shared_ptr<const Critic>& critic) {
  constexpr int kStride = kSampleRate / 10;  // about a pixel of the plot
  if (std::exchange(critic_, critic) != critic) known_.clear();
  Snapshot::Values values{critic->policy, critic->value.values().maxCoeff(), {}};
  const auto add = [&](int at) {
    const auto [known, is_new] = known_.try_emplace(at);
    if (is_new) known->second = critic->value(tape.featuresAt(at).vector());
    values.history.emplace_back(static_cast<double>(at) / kSampleRate, known->second);
  };
  for (int at = std::max(0, sample - Snapshot::kHistorySamples) / kStride * kStride; at < sample;
       at += kStride)
    add(at);
  add(sample);
  return values;
}

}  // namespace blindplug

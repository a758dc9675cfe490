#include "core/episode/referee.h"

namespace blindplug {

Referee::Referee(const Scene& scene, Vec3 start, Until until, const Allowances& allowances)
    : socket_(scene.socket),
      pins_(scene.plug.pins),
      until_(until),
      allowances_(allowances),
      chord_start_(std::move(start)) {}

void Referee::judge(const Frame& frame, const Tracker& tracker) {
  constexpr double kRegion = 0.99;
  if (const double chord = (frame.truth.position - chord_start_).norm();
      chord >= allowances_.shortest_chord) {
    (outcome_.found ? outcome_.connection_path : outcome_.search_path) += chord;
    chord_start_ = frame.truth.position;
  }
  outcome_.found = outcome_.found || frame.truth.touching_socket;
  outcome_.connected = outcome_.connected || (outcome_.found && pinsAreIn(frame));

  ++steps_;
  steps_in_belief_ += tracker.belief().nearRegion(frame.truth.position, kRegion) ? 1 : 0;
  outcome_.duration = static_cast<double>(steps_) / kSampleRate;
  outcome_.truth_in_belief = static_cast<double>(steps_in_belief_) / steps_;
  outcome_.peak_force = std::max(outcome_.peak_force, tracker.observation().force.norm());
  outcome_.final_entropy = tracker.observation().features.entropy;
}

bool Referee::finished() const {
  return outcome_.decided() || outcome_.reached(until_);
}

bool Referee::pinsAreIn(const Frame& frame) const {
  const double reach = socket_.hole_radius + allowances_.hole_slack;
  return std::ranges::all_of(pins_, [&](const Vec2& pin) {
    const Vec3 tip = frame.truth.position + frame.sample.orientation * Vec3(0, pin.x(), pin.y());
    const double depth = socket_.mouthLevel() - tip.x();
    return depth >= Scene::kConnectedDepth && depth <= socket_.hole_depth + reach &&
           (tip.tail<2>() - pin).norm() < reach;
  });
}

}  // namespace blindplug

#include "sim/emulator/emulated_cameras.h"

namespace blindplug {
namespace {

constexpr std::string_view kDecoyName = "decoy";
constexpr std::size_t kMarkersOnABody = 4;
constexpr double kMarkerError = 0.0003;  // [m]

}  // namespace

EmulatedCameras::EmulatedCameras(MotiveEmulation settings, double time, Random& random)
    : settings_(std::move(settings)),
      clock_(time, random),
      tick_rate_(static_cast<std::uint64_t>(random.uniform(2e6, 1e7))),
      uptime_(random.uniform(1e3, 1e6)),
      first_number_(static_cast<std::int32_t>(random.uniform(1, 1e6))),
      body_id_(static_cast<std::int32_t>(random.uniform(1, 500))),
      decoy_id_(static_cast<std::int32_t>(random.uniform(500, 1000))) {}

std::uint64_t EmulatedCameras::ticksAt(double time) const {
  return static_cast<std::uint64_t>((uptime_ + clock_.readingAt(time)) * static_cast<double>(tick_rate_));
}

natnet::Models EmulatedCameras::models() const {
  using natnet::Kind;
  natnet::Models models;
  const auto add = [&](Kind kind, std::string_view name, std::optional<std::int32_t> id,
                       std::size_t markers) {
    models.descriptions.push_back({kind, std::string(name), id, markers, std::nullopt});
  };
  if (settings_.version.atLeast(3, 0)) add(Kind::Camera, "Camera 1", std::nullopt, 0);
  if (settings_.decoy) add(Kind::Body, kDecoyName, decoy_id_, kMarkersOnABody);
  add(Kind::MarkerSet, settings_.body, std::nullopt, kMarkersOnABody);
  add(Kind::Body, settings_.body, body_id_, kMarkersOnABody);
  return models;
}

std::optional<natnet::Frame> EmulatedCameras::nextFrame(double time, const std::function<Pose(double)>& body,
                                                        double lost_until) {
  exposures_ = std::max(exposures_,
                        static_cast<std::int32_t>(clock_.readingAt(time - kLongestCatchUp) * settings_.rate));
  const double exposed = clock_.timeOf(exposures_ / settings_.rate);
  if (exposed + settings_.latency > time) return std::nullopt;

  const bool tracked = exposed >= lost_until;
  // Asked even when its answer is not used, so that whatever is behind it keeps pace.
  const Pose X_RB = body(exposed);
  if (tracked || !last_seen_) last_seen_ = inRoom({}, settings_.up).inverse() * X_RB;

  natnet::Frame frame;
  frame.number = first_number_ + exposures_++;
  frame.marker_sets = {{settings_.body, kMarkersOnABody}};
  frame.labelled_markers = kMarkersOnABody;
  if (settings_.decoy)
    frame.bodies.push_back({decoy_id_, {Vec3(1, 0.5, -2), Rotation::Identity()}, kMarkerError, true});
  frame.bodies.push_back({body_id_, *last_seen_, kMarkerError, tracked});
  frame.timestamp = frame.number / settings_.rate;
  frame.legacy_latency = frame.timestamp;
  frame.ticks = {ticksAt(exposed), ticksAt(exposed + settings_.latency / 2),
                 ticksAt(exposed + settings_.latency)};
  return frame;
}

}  // namespace blindplug

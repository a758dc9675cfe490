#include "sim/emulator/hand/scripted_hand.h"

namespace blindplug {

ScriptedHand::ScriptedHand(Scene scene, Seed seed)
    : scene_(std::move(scene)),
      random_(seed, Stream::Trial),
      trial_(drawTrial()),
      grip_{{trial_.start.position}, {}} {}

const Grip& ScriptedHand::step() {
  if (plan_.empty() && repeating_) perform(Act::Trials);
  while (!plan_.empty()) {
    if (!motion_) motion_ = plan_.front().begin(grip_);
    if (const std::optional<Grip> next = motion_()) return grip_ = *next;
    motion_ = nullptr;
    plan_.pop_front();
  }
  return grip_;
}

void ScriptedHand::perform(Act act) {
  const bool at_start = plan_.empty() && resting_ == Act::Start;
  plan_.clear();
  motion_ = nullptr;
  repeating_ = act == Act::Trials;
  if (act == Act::Start || ((act == Act::Search || act == Act::Trials) && !at_start)) planStart();
  if (act == Act::Trials) plan_.push_back({Act::Start, [](const Grip& from) { return holding(from, 2); }});
  if (act == Act::Search || act == Act::Trials) return planSearch();
  if (act == Act::Start) return;

  const Route route = routeOf(act, scene_);
  planCarry(route.front().pose.position);
  plan_.push_back(
      {act, [this, route](const Grip& /*from*/) { return following(route, scene_, random_.seed()); }});
}

void ScriptedHand::setScene(const Scene& scene) {
  grip_.plug.position = scene.fromWall(scene_.toWall(grip_.plug.position));
  scene_ = scene;
  const bool repeat = repeating_;
  perform(Act::Start);
  repeating_ = repeat;
}

Trial ScriptedHand::drawTrial() {
  const Seed seed = random_.seed();
  return {scene_, makeStart(scene_, StartKind::Random, 0, seed), seed};
}

void ScriptedHand::planCarry(const Vec3& to) {
  plan_.push_back({std::nullopt, [this, to](const Grip& from) { return carrying(from.plug, to, scene_); }});
}

void ScriptedHand::planStart() {
  trial_ = drawTrial();
  planCarry(trial_.start.position);
  resting_ = Act::Start;
}

void ScriptedHand::planSearch() {
  plan_.push_back({Act::Search, [this](const Grip& /*from*/) {
                     return searching(trial_, kRoster.at(searches_++ % kRoster.size()));
                   }});
  plan_.push_back({Act::Search, [](const Grip& from) { return holding(from, 1); }});
  resting_ = Act::Search;
}

}  // namespace blindplug

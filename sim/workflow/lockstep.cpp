#include "sim/workflow/lockstep.h"

#include "sim/bullet_holder.h"

namespace blindplug {

Lockstep::Lockstep(const std::vector<Contender>& contenders, const Trial& trial,
                   const std::stop_token& stop) {
  for (const Contender& contender : contenders)
    lanes_.emplace_back(simulate(trial, contender.make_agent(trial.scene, trial.seed, stop)));
}

bool Lockstep::step() {
  bool stepped = false;
  for (Lane& lane : lanes_) {
    if (!lane.last && lane.episode.step()) {
      lane.maker.note();
      stepped = true;
    } else {
      lane.finish();
    }
  }
  return stepped;
}

void Lockstep::finish() {
  for (Lane& lane : lanes_) lane.finish();
}

Snapshot Lockstep::snapshot() const {
  std::vector<std::shared_ptr<const Snapshot>> lanes;
  lanes.reserve(lanes_.size());
  for (const Lane& lane : lanes_)
    lanes.push_back(lane.last ? lane.last : std::make_shared<Snapshot>(lane.maker.make(Sight::OpenEyes)));
  Snapshot whole = *lanes.at(0);
  for (const auto& lane : lanes) {
    whole.time = std::max(whole.time, lane->time);
    whole.finished = whole.finished && lane->finished;
    if (!whole.error) whole.error = lane->error;
  }
  whole.lanes = std::move(lanes);
  return whole;
}

void Lockstep::Lane::finish() {
  if (last) return;
  Snapshot snapshot = maker.make(Sight::OpenEyes);
  snapshot.finished = true;
  last = std::make_shared<Snapshot>(std::move(snapshot));
}

}  // namespace blindplug

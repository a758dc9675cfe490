#include "core/episode/episode.h"

namespace blindplug {
namespace {

class RecordedHolder : public Holder {
 public:
  explicit RecordedHolder(std::vector<Frame> frames) : frames_(std::move(frames)) {}

  std::optional<Frame> step(const Twist& /*command*/) override {
    if (next_ == frames_.size()) return std::nullopt;
    return frames_[next_++];
  }

 private:
  std::vector<Frame> frames_;
  std::size_t next_ = 0;
};

class Onlooker : public Agent {
 public:
  Twist act(const Observation& /*observation*/, const MassGrid& /*belief*/) override { return {}; }
};

}  // namespace

Episode::Episode(const Trial& trial, std::unique_ptr<Holder> holder, std::unique_ptr<Agent> agent)
    : trial_(trial),
      holder_(std::move(holder)),
      agent_(std::move(agent)),
      tracker_(trial.scene, trial.start.prior, trial.seed),
      referee_(trial.scene, trial.start.position, trial.until, trial.allowances),
      frame_{{Vec3::Zero(), trial.scene.startOrientation(), {}}, {trial.start.position, false}} {}

bool Episode::step() {
  if (failure_ || referee_.finished() || outcome().duration >= trial_.seconds) return false;
  const std::optional<Twist> command = askAgent();
  const std::optional<Frame> frame = command ? holder_->step(*command) : std::nullopt;
  if (!frame) return false;
  frame_ = *frame;
  tracker_.update(frame_.sample);
  referee_.judge(frame_, tracker_);
  return true;
}

std::optional<Twist> Episode::askAgent() {
  try {
    return agent_->act(tracker_.observation(), tracker_.belief());
  } catch (const AgentFailure& failure) {
    failure_ = failure;
    return std::nullopt;
  }
}

Episode watch(const Trial& trial, std::unique_ptr<Holder> holder) {
  return {trial, std::move(holder), std::make_unique<Onlooker>()};
}

Episode replay(const Trial& trial, std::vector<Frame> frames) {
  return watch(trial, std::make_unique<RecordedHolder>(std::move(frames)));
}

}  // namespace blindplug

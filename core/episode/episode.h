#pragma once

#include <memory>

#include "core/control/agent_failure.h"
#include "core/episode/referee.h"

namespace blindplug {

/// All that fixes an episode, apart from who moves the plug.
struct Trial {
  Scene scene;
  Start start;
  Seed seed = 0;
  Until until = Until::Connected;
  Allowances allowances = {};
  double seconds = Outcome::kTimeLimit;  ///< after which it has failed; no demonstration has another limit
};

/// The one loop:  holder → sample → contact reading → filter → features → agent → holder.
/// The truth goes from the holder to the referee and the caller, never to the tracker or the agent.
class Episode {
 public:
  Episode(const Trial& trial, std::unique_ptr<Holder> holder, std::unique_ptr<Agent> agent);

  /// Runs one sample period. Returns false, having done nothing, once the episode is over.
  bool step();

  const Trial& trial() const { return trial_; }
  const Frame& frame() const { return frame_; }
  const Tracker& tracker() const { return tracker_; }
  Plan plan() const { return agent_->plan(); }
  std::optional<Vec3> direction() const { return agent_->direction(); }
  const Outcome& outcome() const { return referee_.outcome(); }
  /// Why the agent could not go on, if that is what ended the episode. The outcome stands as it was.
  const std::optional<AgentFailure>& failure() const { return failure_; }

 private:
  std::optional<Twist> askAgent();

  Trial trial_;
  std::unique_ptr<Holder> holder_;
  std::unique_ptr<Agent> agent_;
  Tracker tracker_;
  Referee referee_;
  Frame frame_;
  std::optional<AgentFailure> failure_;
};

/// The same loop round a holder that takes no commands.
Episode watch(const Trial& trial, std::unique_ptr<Holder> holder);

/// Plays `frames` back through the same loop. The belief comes out exactly as it did live.
Episode replay(const Trial& trial, std::vector<Frame> frames);

}  // namespace blindplug

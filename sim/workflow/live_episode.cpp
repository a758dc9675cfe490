#include "sim/workflow/live_episode.h"

#include "core/workspace/recording.h"
#include "sim/bullet_holder.h"
#include "sim/workflow/snapshot_maker.h"

namespace blindplug {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// One episode being shown to a viewer.
class Showing {
 public:
  Showing(Episode episode, Sight sight, LiveEpisode::Viewer viewer)
      : episode_(std::move(episode)), maker_(episode_), sight_(sight), viewer_(std::move(viewer)) {
    show(maker_.make(sight_));
  }

  /// Runs until the episode ends or is stopped, calling `after_step` each sample.
  void play(const std::stop_token& stop, const std::atomic<double>& pace,
            const std::function<void()>& after_step = {}) {
    constexpr auto kBetweenSnapshots = 18ms;
    constexpr auto kLongestCatchUp = 100ms;  // after a longer stall the episode resumes rather than rushes
    Clock::time_point due = Clock::now();
    Clock::time_point shown = due;
    while (!stop.stop_requested() && episode_.step()) {
      maker_.note();
      if (after_step) after_step();
      const Clock::time_point now = Clock::now();
      if (now - shown >= kBetweenSnapshots) {
        show(maker_.make(sight_));
        shown = now;
      }
      due = std::max(due, now - kLongestCatchUp) +
            std::chrono::duration_cast<Clock::duration>(1s * kSamplePeriod / pace.load());
      std::this_thread::sleep_until(due);
    }
  }

  const Episode& episode() const { return episode_; }

  void end(std::optional<std::string> saved_as = {}) const {
    Snapshot last = maker_.make(Sight::OpenEyes);
    last.finished = true;
    last.saved_as = std::move(saved_as);
    show(std::move(last));
  }

 private:
  void show(Snapshot snapshot) const { viewer_(std::make_shared<const Snapshot>(std::move(snapshot))); }

  Episode episode_;
  SnapshotMaker maker_;
  Sight sight_;
  LiveEpisode::Viewer viewer_;
};

Trial hiddenTrial(const Scene& scene) {
  std::random_device device;
  const Seed seed = Random(device(), Stream::Demonstration, device()).seed();
  return {scene, makeStart(scene, StartKind::Random, 0, seed), seed, Until::Connected};
}

/// Runs `show(stop, viewer)` on a new thread. If it throws, the viewer still gets its last snapshot,
/// with the reason.
template <typename Show>
std::jthread startShowing(LiveEpisode::Viewer viewer, Show show) {
  return std::jthread([viewer = std::move(viewer), show = std::move(show)](const std::stop_token& stop) {
    try {
      show(stop, viewer);
    } catch (const std::exception& error) {
      const auto last = std::make_shared<Snapshot>();
      last->finished = true;
      last->error = error.what();
      viewer(last);
    }
  });
}

}  // namespace

LiveEpisode::LiveEpisode(const Workspace& workspace, const Teaching& teaching,
                         std::shared_ptr<HandInput> input, Viewer viewer)
    : thread_(startShowing(std::move(viewer), [=, this, input = std::move(input)](const std::stop_token& stop,
                                                                                  const Viewer& to) {
        const Trial trial = hiddenTrial(teaching.scene);
        Showing showing(simulate(trial, makeHand(input)), teaching.sight, to);
        if (!input->waitForMotion(stop) || stop.stop_requested()) return showing.end();
        Recorder recorder(workspace,
                          {"", teaching.teacher, Source::Teleop, teaching.sight, trial, std::nullopt, false});
        showing.play(stop, pace_, [&] { recorder.append(showing.episode().frame()); });
        showing.end(recorder.finish(showing.episode().outcome()).id);
      })) {}

LiveEpisode::LiveEpisode(const Contender& contender, const Trial& trial, Viewer viewer)
    : thread_(startShowing(std::move(viewer), [=, this](const std::stop_token& stop, const Viewer& to) {
        Showing showing(simulate(trial, contender.make_agent(trial.scene, trial.seed)), Sight::OpenEyes, to);
        showing.play(stop, pace_);
        showing.end();
      })) {}

LiveEpisode::LiveEpisode(const Workspace& workspace, const Demonstration& demonstration, Viewer viewer)
    : thread_(startShowing(std::move(viewer), [=, this](const std::stop_token& stop, const Viewer& to) {
        Showing showing(replay(demonstration.trial, readFrames(workspace, demonstration)), Sight::OpenEyes,
                        to);
        showing.play(stop, pace_);
        showing.end();
      })) {}

}  // namespace blindplug

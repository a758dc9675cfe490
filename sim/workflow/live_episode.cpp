#include "sim/workflow/live_episode.h"

#include "core/base/error.h"
#include "sim/bullet_holder.h"
#include "sim/workflow/snapshot_maker.h"

namespace blindplug {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// One episode being shown to a viewer.
class Showing {
 public:
  /// The episode must outlive this. So must the capture that it is part of, if any.
  Showing(const Episode& episode, Sight sight, LiveEpisode::Viewer viewer, const Capture* capture = nullptr)
      : maker_(episode), sight_(sight), viewer_(std::move(viewer)), capture_(capture) {
    show(maker_.make(sight_));
  }

  /// Call after each step.
  void note() {
    maker_.note();
    if (Clock::now() - shown_ >= Snapshot::kInterval) show(maker_.make(sight_));
  }

  void end(std::optional<std::string> saved_as = {}) {
    Snapshot last = maker_.make(Sight::OpenEyes);
    last.finished = true;
    last.saved_as = std::move(saved_as);
    show(std::move(last));
  }

 private:
  void show(Snapshot snapshot) {
    if (capture_ != nullptr) snapshot.warnings = capture_->warnings();
    shown_ = Clock::now();
    viewer_(std::make_shared<const Snapshot>(std::move(snapshot)));
  }

  SnapshotMaker maker_;
  Sight sight_;
  LiveEpisode::Viewer viewer_;
  const Capture* capture_;
  Clock::time_point shown_;
};

/// Runs an episode by the clock until it ends or is stopped, calling `after_step` each sample.
void play(Episode& episode, const std::stop_token& stop, const std::function<void()>& after_step) {
  constexpr auto kLongestCatchUp = 100ms;  // after a longer stall the episode resumes rather than rushes
  Clock::time_point due = Clock::now();
  while (!stop.stop_requested() && episode.step()) {
    after_step();
    due = std::max(due, Clock::now() - kLongestCatchUp) +
          std::chrono::duration_cast<Clock::duration>(1s * kSamplePeriod);
    std::this_thread::sleep_until(due);
  }
}

/// Each has a world of its own, so it does just what it does alone.
TapePlayer::Programme searchesBy(const std::vector<Contender>& contenders, const Trial& trial,
                                 TapePlayer::Kind kind) {
  const auto open = [contenders, trial](const std::stop_token& stop) {
    std::vector<Take> takes;
    takes.reserve(contenders.size());
    for (const Contender& contender : contenders)
      takes.emplace_back(simulate(trial, contender.make_agent(trial.scene, trial.seed, stop)));
    return takes;
  };
  const Contender& first = contenders.at(0);
  return {open, kind, 0, first.value ? std::make_shared<Critic>(Critic{first.name, *first.value}) : nullptr};
}

TapePlayer::Programme replayOf(const Workspace& workspace, const Demonstration& demonstration) {
  const auto open = [workspace, whole = demonstration.untrimmed()](const std::stop_token& /*stop*/) {
    std::vector<Take> takes;
    takes.emplace_back(whole.trial, readFrames(workspace, whole));
    return takes;
  };
  return {open, TapePlayer::Kind::Replay, demonstration.firstKept()};
}

void showHolder(const Scene& scene, const Calibration& calibration, const ReadingSource& readings,
                const LiveEpisode::Viewer& viewer) {
  FrameMaker maker(scene, calibration, firstTracked(readings));
  ContactSensor sensor(scene.friction);
  Clock::time_point shown;
  Snapshot snapshot;
  while (const std::optional<Reading> reading = readings()) {
    const auto [sample, truth] = maker.next(*reading);
    const ContactReading contact =
        sample.gap == Gap::None ? sensor.update(sample.wrench.force) : sensor.skip();
    snapshot.touch = {contact, sensor.averageForce(), sample.orientation.normalized(), {}, sample.gap};
    snapshot.reality = {truth.position, {}, {}};
    snapshot.time += kSamplePeriod;
    snapshot.history.push_back({static_cast<float>(snapshot.time),
                                static_cast<float>(snapshot.touch.force.norm()), contact, std::nullopt,
                                sample.gap});
    if (Clock::now() - shown < Snapshot::kInterval) continue;
    if (const auto surplus = std::ssize(snapshot.history) - Snapshot::kHistorySamples; surplus > 0)
      snapshot.history.erase(snapshot.history.begin(), snapshot.history.begin() + surplus);
    shown = Clock::now();
    viewer(std::make_shared<const Snapshot>(snapshot));
  }
  snapshot.finished = true;
  viewer(std::make_shared<const Snapshot>(snapshot));
}

Trial hiddenTrial(const Scene& scene) {
  const Seed seed = freshSeed();
  return {scene, makeStart(scene, StartKind::Random, 0, seed), seed, Until::Connected};
}

/// Runs `show(stop, viewer)` on a new thread. If it throws, the viewer still gets its last snapshot,
/// with the reason.
template <typename Show>
std::jthread startShowing(LiveEpisode::Viewer viewer, Show show) {
  return std::jthread([viewer = std::move(viewer), show = std::move(show)](const std::stop_token& stop) {
    const auto last = std::make_shared<Snapshot>();
    last->finished = true;
    try {
      return show(stop, viewer);
    } catch (const Cancelled&) {
      // It was stopped before the holder was ever tracked.
    } catch (const std::exception& error) {
      last->error = error.what();
    }
    viewer(last);
  });
}

}  // namespace

LiveEpisode::LiveEpisode(const Workspace& workspace, const Teaching& teaching,
                         std::shared_ptr<HandInput> input, Viewer viewer)
    : thread_(startShowing(std::move(viewer),
                           [=, input = std::move(input)](const std::stop_token& stop, const Viewer& to) {
                             const Trial trial = teaching.trial.value_or(hiddenTrial(teaching.scene));
                             Episode episode = simulate(trial, makeHand(input));
                             Showing showing(episode, teaching.sight, to);
                             if (!input->waitForMotion(stop) || stop.stop_requested()) return showing.end();
                             Recorder recorder(workspace, {"", teaching.teacher, Source::Teleop,
                                                           teaching.sight, trial, std::nullopt, false});
                             play(episode, stop, [&] {
                               recorder.append(episode.frame());
                               showing.note();
                             });
                             showing.end(recorder.finish(episode.outcome()).id);
                           })) {}

LiveEpisode::LiveEpisode(const Workspace& workspace, const CaptureRequest& request, Listen readings,
                         Viewer viewer)
    : thread_(startShowing(std::move(viewer), [=, readings = std::move(readings)](const std::stop_token& stop,
                                                                                  const Viewer& to) {
        Capture capture(workspace, request, readings(stop));
        Showing showing(capture.episode(), Sight::OpenEyes, to, &capture);
        while (!capture.episode().outcome().decided() && capture.step()) showing.note();
        showing.end(capture.finish().id);
      })) {}

LiveEpisode::LiveEpisode(const Scene& scene, const Calibration& calibration, Listen readings, Viewer viewer)
    : thread_(startShowing(std::move(viewer), [=, readings = std::move(readings)](const std::stop_token& stop,
                                                                                  const Viewer& to) {
        showHolder(scene, calibration, readings(stop), to);
      })) {}

LiveEpisode::LiveEpisode(const Contender& contender, const Trial& trial, Viewer viewer)
    : player_(std::make_unique<TapePlayer>(searchesBy({contender}, trial, TapePlayer::Kind::Search),
                                           std::move(viewer))) {}

LiveEpisode::LiveEpisode(const std::vector<Contender>& contenders, const Trial& trial, Viewer viewer)
    : player_(std::make_unique<TapePlayer>(searchesBy(contenders, trial, TapePlayer::Kind::SideBySide),
                                           std::move(viewer))) {}

LiveEpisode::LiveEpisode(const Workspace& workspace, const Demonstration& demonstration, Viewer viewer)
    : player_(std::make_unique<TapePlayer>(replayOf(workspace, demonstration), std::move(viewer))) {}

void LiveEpisode::finish() {
  if (player_) return player_->stop();
  thread_.request_stop();
}

}  // namespace blindplug

#include "core/scene/scene_json.h"
#include "sim/bullet_holder.h"
#include "sim/workflow/compare.h"
#include "sim/workflow/live_episode.h"
#include "tests/support/processes.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

/// What a tracker held at one moment, with the belief as a hash of its bytes.
auto imprintOf(const MassGrid& belief, const Features& features) {
  const std::string_view bytes(reinterpret_cast<const char*>(belief.mass.data()),
                               belief.mass.size() * sizeof(float));
  return std::tuple(std::hash<std::string_view>()(bytes), belief.grid.origin, belief.grid.cell,
                    features.vector());
}

auto imprintOf(const Tracker& tracker) {
  return imprintOf(tracker.belief(), tracker.observation().features);
}

auto imprintOf(const Snapshot& snapshot) {
  return imprintOf(snapshot.belief.value().mass, snapshot.belief.value().features);
}

Episode greedyEpisode(const Trial& trial) {
  return simulate(trial, contenderOf(*findBuiltInPolicy(kGreedy)).make_agent(trial.scene, trial.seed, {}));
}

/// Keeps the latest snapshot.
class Screen {
 public:
  TapePlayer::Viewer viewer() {
    return [this](std::shared_ptr<const Snapshot> snapshot) {
      const std::scoped_lock lock(mutex_);
      latest_ = std::move(snapshot);
    };
  }

  Snapshot once(const std::function<bool(const Snapshot&)>& condition) {
    Snapshot seen;
    REQUIRE(comesTrue([&] {
      const std::scoped_lock lock(mutex_);
      if (latest_) seen = *latest_;
      return latest_ && condition(seen);
    }));
    return seen;
  }

  Snapshot pausedAt(int sample) {
    return once([=](const Snapshot& s) {
      return s.playhead && s.playhead->sample == sample && !s.playhead->playing;
    });
  }

 private:
  std::mutex mutex_;
  std::shared_ptr<const Snapshot> latest_;
};

TEST_CASE("a seek to any sample gives exactly the belief and the choice that the live run had",
          "[playback]") {
  const auto [scene, seed] =
      GENERATE(std::pair{"socket-a", 1}, std::pair{"socket-b", 2}, std::pair{"corner", 3});
  Trial trial = TrialSeries{loadScene(scene)}.trial(seed);
  trial.seconds = 12;
  Episode live = greedyEpisode(trial);
  std::vector imprints{imprintOf(live.tracker())};
  std::vector<std::optional<Vec3>> choices;
  while (live.step()) {
    imprints.push_back(imprintOf(live.tracker()));
    choices.push_back(live.direction());
  }
  choices.emplace_back();
  REQUIRE(choices.front());

  Take take(greedyEpisode(trial));
  Tape tape(take.episode());
  while (take.step(tape)) continue;
  REQUIRE(tape.samples() == live.outcome().samples());
  Random random(seed, Stream::Study);
  for (int seek = 0; seek < 60; ++seek) {
    const auto far = static_cast<int>(random.below(imprints.size()));
    for (const int sample : {far, std::max(0, far - 1), std::min(far + 1, tape.samples())}) {
      CAPTURE(scene, sample);
      const Snapshot snapshot = tape.at(sample);
      REQUIRE((imprintOf(snapshot) == imprints[sample]));
      REQUIRE((snapshot.reality.value().direction == choices[sample]));
      REQUIRE(std::ssize(snapshot.history) == sample);
    }
  }
}

TEST_CASE("a ten-minute recording is taped whole, past its outcome, with few checkpoints", "[playback]") {
  constexpr int kSamples = 600 * kSampleRate;
  const Trial trial = TrialSeries{loadScene(kDefaultScene)}.trial(0);
  std::vector<Frame> frames(kSamples, {{}, {trial.start.position}});
  Random random(4, Stream::Study);
  for (Frame& frame : frames) frame.sample.displacement = 1e-5 * random.normal3();
  Take take(trial, frames);
  Tape tape(take.episode());
  while (take.step(tape)) continue;

  REQUIRE(tape.samples() == kSamples);
  CHECK(tape.checkpoints() <= Tape::kMostCheckpoints);
  CHECK(tape.at(kSamples).reality.value().outcome.duration == Outcome::kTimeLimit);
  Tracker straight(trial.scene, trial.start.prior, trial.seed);
  for (int sample = 1; sample <= kSamples; ++sample) {
    straight.update(frames[sample - 1].sample);
    if (sample % 1009 == 0 || sample % 4096 == 0)
      REQUIRE((imprintOf(tape.at(sample)) == imprintOf(straight)));
  }
}

TEST_CASE("a player obeys the last of many seeks, steps both ways, and plays again from the end",
          "[playback]") {
  Trial trial = TrialSeries{loadScene(kDefaultScene)}.trial(0);
  trial.seconds = 3;
  Screen screen;
  const LiveEpisode live(contenderOf(*findBuiltInPolicy(kGreedy)), trial, screen.viewer());
  TapePlayer& player = *live.player();
  for (int sample = 290; sample >= 120; --sample) player.seek(sample);
  CHECK(screen.pausedAt(120).time == 1.2);
  for (const int samples : {1, 1, -1, 1}) player.step(samples);
  screen.pausedAt(122);
  player.step(-1000);
  screen.pausedAt(0);

  // With one support point and a wide kernel, the value is the same everywhere.
  const Eigen::MatrixXd points = Eigen::MatrixXd::Zero(4, 1);
  player.setCritic(std::make_shared<Critic>(Critic{
      "flat", ValueFunction(points, Eigen::VectorXd::Constant(1, 7), {Eigen::Vector4d::Constant(100)})}));
  player.seek(1'000'000);
  const Snapshot end = screen.once([](const Snapshot& s) { return s.finished; });
  CHECK(end.time == 3);
  CHECK(end.values.value().history.back().first == 3);
  CHECK_THAT(end.values.value().history.back().second, WithinRel(7, 1e-3));

  player.setPace(1e-9);
  player.togglePlaying();
  CHECK(screen.once([](const Snapshot& s) { return s.playhead->playing; }).time == 0);
}

TEST_CASE("policies that are stopped side by side all end where they are", "[playback]") {
  const Contender greedy = contenderOf(*findBuiltInPolicy(kGreedy));
  Screen screen;
  LiveEpisode live({greedy, greedy}, TrialSeries{loadScene(kDefaultScene)}.trial(0), screen.viewer());
  live.player()->seek(1);
  CHECK_FALSE(screen.pausedAt(1).finished);
  live.finish();
  const Snapshot last = screen.once([](const Snapshot& s) { return s.finished; });
  CHECK(last.lanes.at(1)->finished);
  CHECK(last.lanes.at(1)->time == kSamplePeriod);
}

}  // namespace
}  // namespace blindplug

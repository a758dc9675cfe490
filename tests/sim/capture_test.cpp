#include "sim/workflow/capture.h"

#include <sys/resource.h>

#include <csignal>

#include "core/policies/experience.h"
#include "core/teachers/synthetic_teacher.h"
#include "sim/bullet_holder.h"
#include "sim/workflow/train.h"
#include "tests/sim/bench.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

/// The emulated holder at a start, with a perfect calibration and an empty workspace.
struct Lab {
  explicit Lab(Seed seed) : bench(scene, seed) { request.instruments = {bench.holder.hidden(), true, {}}; }

  ReadingSource forSeconds(double seconds, Act act) {
    return [source = bench.doing(act), left = std::lround(seconds * kSampleRate) + 1]() mutable {
      return left-- > 0 ? source() : std::nullopt;
    };
  }

  Demonstration record(const ReadingSource& readings) {
    Capture capture(workspace, request, readings);
    while (!capture.episode().outcome().decided() && capture.step()) {
    }
    warnings = capture.warnings();
    return capture.finish();
  }

  Scene scene = loadScene("socket-a");
  Bench bench;
  ScratchFolder folder;
  Workspace workspace{folder.path()};
  CaptureRequest request{scene, "p01", Source::Holder, Sight::Blindfold, {}, std::nullopt};
  std::vector<std::string> warnings;
};

}  // namespace

TEST_CASE("a tracked search is judged as the simulation judges it", "[capture]") {
  const Seed seed = GENERATE(range(1, 9));
  const Scene scene = loadScene(std::string(bundledSceneNames().at(seed % 4)));
  CAPTURE(seed, scene.name);
  const Trial trial{scene, makeStart(scene, StartKind::Random, 0, seed), seed};
  Episode simulated = simulate(trial, std::make_unique<SyntheticTeacher>(kRoster.at(seed), scene, seed));
  // The body and the sensor are the plug itself.
  const ReadingSource readings = [&, first = true]() mutable -> std::optional<Reading> {
    if (!std::exchange(first, false) && !simulated.step()) return std::nullopt;
    const auto& [sample, truth] = simulated.frame();
    const Rotation R = sample.orientation.normalized();
    return Reading{Pose{scene.toWall(truth.position), R},
                   Wrench{R.conjugate() * sample.wrench.force, R.conjugate() * sample.wrench.torque}};
  };
  const ScratchFolder folder;
  Capture capture(Workspace(folder.path()),
                  {scene, "p01", Source::Import, Sight::Blindfold, {Calibration(), false, {}}, std::nullopt},
                  readings);
  while (capture.step())
    REQUIRE((capture.episode().frame().sample.wrench.force - simulated.frame().sample.wrench.force).norm() <
            0.002);
  const Outcome outcome = capture.finish().outcome.value();
  CHECK(outcome.connected == simulated.outcome().connected);
  CHECK(outcome.found == simulated.outcome().found);
  CHECK_THAT(outcome.search_path, WithinRel(simulated.outcome().search_path, 0.02));  // chords cut corners
  CHECK(outcome.truth_in_belief > 0.95);
}

TEST_CASE("turning the holder in the air is no contact, and jitter is no travel", "[capture]") {
  Lab lab(3);
  const Demonstration turned = lab.record(lab.forSeconds(12, Act::Air));
  CHECK(turned.outcome->peak_force < 0.3);
  CHECK(turned.outcome->search_path < 0.01);
  Rotation before = Rotation::Identity();
  for (const Frame& frame : readFrames(lab.workspace, turned)) {
    REQUIRE(frame.sample.orientation.dot(std::exchange(before, frame.sample.orientation)) > 0.99);
    REQUIRE(frame.sample.wrench.torque.norm() < 0.02);
  }
}

TEST_CASE("lost tracking and saturation are gaps, never motion or force", "[capture]") {
  Lab lab(4);
  lab.bench.spoil = [count = 0](Reading& reading) mutable {
    const int phase = ++count % 300;
    if (phase >= 100 && phase < 140) reading.body.reset();
    if (phase >= 200 && phase < 215) reading.wrench.reset();
    if (phase == 250) reading.body->position.x() += 0.3;  // other markers, taken for the body's
  };
  const Demonstration saved = lab.record(lab.bench.doing(Act::Search));
  CHECK(saved.outcome->connected);
  CHECK(saved.outcome->truth_in_belief > 0.95);
  CHECK_THAT(lab.warnings.at(0), ContainsSubstring("Tracking was lost"));

  const Demonstration stored = lab.workspace.demonstrations().items.at(0);
  const std::vector<Frame> frames = readFrames(lab.workspace, stored);
  Vec3 reckoned = stored.trial.start.position;
  std::map<Gap, int> gaps;
  for (const auto& [sample, truth] : frames) {
    ++gaps[sample.gap];
    REQUIRE(sample.displacement.norm() < 0.006);  // the teacher's speed, with a rebound
    if (sample.gap != Gap::None) REQUIRE(sample.wrench.force.isZero(0));
    if (sample.gap == Gap::Pose) REQUIRE(sample.displacement.isZero(0));
    reckoned += sample.displacement + sample.unseen_shift;
    REQUIRE((reckoned - truth.position).norm() < 1e-9);
  }
  CHECK(gaps[Gap::Pose] >= 41);
  CHECK(gaps[Gap::Force] >= 15);
  CHECK_THAT(readFile(lab.workspace.samplesFile(saved.id), kMegabyte),
             ContainsSubstring("\n1.2,,,,,,,,,,,,,,,,,,,,\n"));

  Episode again = replay(stored.trial, frames);
  experienceOf(again);
  CHECK(again.outcome().final_entropy == saved.outcome->final_entropy);
  CHECK(again.outcome().search_path == saved.outcome->search_path);
}

TEST_CASE("nothing is learned from the way across a gap", "[capture]") {
  const Scene scene = loadScene("socket-a");
  const Trial trial{scene, makeStart(scene, StartKind::Center, 0, 1), 1};
  std::vector<Frame> frames(100, Frame{{{0, 0.001, 0}, Rotation::Identity(), {}}, {}});
  for (int i = 40; i < 50; ++i) frames[i] = whileUnseen(frames[i - 1]);
  frames[50].sample.unseen_shift = {0, 0, 0.05};
  for (int i = 70; i < 80; ++i) frames[i].sample = {{0.001, 0, 0}, Rotation::Identity(), {}, Gap::Force};
  Episode episode = replay(trial, frames);
  const Transitions experience = experienceOf(episode).search;
  REQUIRE(experience.size() > 10);
  CHECK(experience.joint().row(1).minCoeff() == 1);
  CHECK_THAT(episode.tracker().observation().belief.mean.z() - trial.start.prior.box.center().z(),
             WithinAbs(0.05, 0.002));
}

TEST_CASE("the experimenter is warned of a bad start", "[capture]") {
  Lab lab(5);
  lab.record(lab.forSeconds(1, Act::Start));
  CHECK(lab.warnings.empty());
  lab.record(lab.forSeconds(1, Act::Wall));
  CHECK_THAT(lab.warnings.at(0), ContainsSubstring("outside the start box"));
  lab.request.instruments.calibration->sensor.bias.force.x() += 0.8;
  lab.record(lab.forSeconds(1, Act::Start));
  CHECK_THAT(lab.warnings.at(0), ContainsSubstring("0.8 N in free air"));
}

TEST_CASE("a trial that starts plugged in, or is mostly gaps, does not count", "[capture]") {
  Lab lab(9);
  const ReadingSource seating = lab.bench.doing(Act::Seat);
  for (int i = 0; i < 2 * kSampleRate; ++i) seating();
  CHECK(lab.record(seating).excluded);
  CHECK_THAT(lab.warnings.at(0), ContainsSubstring("started at the socket"));
  CHECK(lab.workspace.demonstrations().items.at(0).instruments->warnings == lab.warnings);

  lab.bench.spoil = [count = 0](Reading& reading) mutable {
    if (++count % 100 < 50) reading.wrench.reset();
  };
  const Demonstration numb = lab.record(lab.bench.doing(Act::Search));
  CHECK((numb.outcome->connected && numb.excluded));
}

TEST_CASE("a wall that was nudged still shows the connection, with a warning", "[capture]") {
  Lab lab(9);
  Pose& wall = lab.request.instruments.calibration->wall_in_room;
  wall = wall * Pose{{0, 0.004, 0}};
  const Demonstration saved = lab.record(lab.forSeconds(120, Act::Search));
  CHECK((saved.outcome->connected && !saved.excluded));
  CHECK_THAT(lab.warnings.at(0), ContainsSubstring("Locate the socket again"));
}

TEST_CASE("a calibration can be taken out of a recording again", "[capture]") {
  Lab lab(GENERATE(range(1, 7)));
  const Calibration& calibration = lab.bench.holder.hidden();
  const ReadingSource readings = lab.bench.doing(Act::Wall);
  FrameMaker maker(lab.scene, calibration, firstTracked(readings));
  for (int i = 0; i < 200; ++i) {
    const Reading raw = *readings();
    const auto [sample, truth] = maker.next(raw);
    const Rotation R = sample.orientation.normalized();
    const Reading again =
        uncalibrated({Pose{truth.position, R},
                      Wrench{R.conjugate() * sample.wrench.force, R.conjugate() * sample.wrench.torque}},
                     calibration, lab.scene);
    REQUIRE((again.body->position - raw.body->position).norm() < 1e-5);
    REQUIRE((again.wrench->force - raw.wrench->force).norm() < 0.002);
    REQUIRE((again.wrench->torque - raw.wrench->torque).norm() < 0.0002);
  }
}

TEST_CASE("a recording without a calibration is kept but never trained on", "[capture]") {
  Lab lab(6);
  lab.request.instruments.calibration.reset();
  Demonstration saved = lab.record(lab.forSeconds(5, Act::Search));
  CHECK_THAT(lab.warnings.at(0), ContainsSubstring("no calibration"));
  CHECK(readFrames(lab.workspace, saved).size() == 500);
  saved.excluded = false;
  CHECK_FALSE(Selection().takes(saved));
}

TEST_CASE("readings after the outcome are kept, and are not part of the demonstration", "[capture]") {
  Lab lab(7);
  Capture capture(lab.workspace, lab.request, lab.forSeconds(90, Act::Search));
  while (capture.step()) {
  }
  capture.finish();
  const Demonstration stored = lab.workspace.demonstrations().items.at(0);
  CHECK(stored.outcome->connected);
  CHECK(stored.outcome->duration < 89);
  CHECK(readFrames(lab.workspace, stored).size() == 9000);
}

TEST_CASE("a full disk stops a recording, and what was written opens as interrupted", "[capture]") {
  Lab lab(8);
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{20'000, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  std::string message;
  try {
    lab.record(lab.bench.doing(Act::Search));
  } catch (const Error& error) {
    message = error.what();
  }
  setrlimit(RLIMIT_FSIZE, &usual);
  CHECK_THAT(message,
             ContainsSubstring("cannot be written: File too large") && ContainsSubstring("are kept"));

  const Demonstration stored = lab.workspace.demonstrations().items.at(0);
  CHECK_FALSE(stored.outcome);
  const std::string written = readFile(lab.workspace.samplesFile(stored.id), kMegabyte);
  CHECK(written.size() == 20'000);
  CHECK(std::ssize(readFrames(lab.workspace, stored)) == std::ranges::count(written, '\n') - 1);
}

}  // namespace blindplug

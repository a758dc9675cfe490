#include <QComboBox>
#include <QTableView>
#include <semaphore>

#include "core/scene/scene_json.h"
#include "core/workspace/recording.h"
#include "sim/bullet_holder.h"
#include "sim/workflow/compare.h"
#include "sim/workflow/train.h"
#include "tests/ui/user.h"
#include "ui/playback/scrubber.h"
#include "ui/plots/plot.h"
#include "ui/style/text.h"

namespace blindplug {
namespace {

/// A search that was recorded, and its tracker at every sample as it ran.
std::vector<Tracker> recordGreedy(const Workspace& workspace) {
  const Trial trial = TrialSeries{loadScene(kDefaultScene), StartKind::Beside}.trial(0);
  Episode episode =
      simulate(trial, loadContender(workspace, kGreedy).make_agent(trial.scene, trial.seed, {}));
  Recorder recorder(workspace,
                    {"", "greedy", Source::Synthetic, Sight::Blindfold, trial, std::nullopt, false});
  std::vector<Tracker> live{episode.tracker()};
  while (episode.step()) {
    recorder.append(episode.frame());
    live.push_back(episode.tracker());
  }
  recorder.finish(episode.outcome());
  return live;
}

ValueFunction trainCritic(const Workspace& workspace) {
  TrainRequest request;
  request.name = "critic";
  request.settings.components = 1;
  request.settings.fits = 1;
  request.settings.insertion = false;
  return train(workspace, request, {}).policy.value.value();
}

/// A user who has opened a replay, and paused it at its start.
struct Projection {
  ScratchFolder folder;
  Workspace workspace{folder.path()};
  std::vector<Tracker> live = recordGreedy(workspace);
  int length = static_cast<int>(live.size()) - 1;
  ValueFunction value = trainCritic(workspace);
  User user{workspace};
  const Session& session = user.context().session;

  Projection() {
    user.clickAt(user.find<QTableView>("demonstrations")->viewport(), {20, 10});
    REQUIRE(eventually([this] { return !user.context().view.paths(Layer::Demonstrations).empty(); }));
    user.click("replay");
    REQUIRE(eventually([this] { return session.playhead().has_value(); }));
    user.press("0");
    REQUIRE(pausesAt(0));
  }

  bool pausesAt(int sample) const {
    return eventually([&] { return session.playhead() == Snapshot::Playhead{sample, length, false}; });
  }

  /// Drags with the button held, and returns the sample that is then on show.
  int scrub(int from, int to) const {
    const auto* scrubber = user.find<Scrubber>("scrubber");
    const auto moveTo = [scrubber](int sample) {
      const QPoint point = scrubber->mapToGlobal(QPoint(scrubber->pixelOf(sample), scrubber->height() / 2));
      return QStringList{"mousemove", QString::number(point.x()), QString::number(point.y())};
    };
    user.desktop().input(moveTo(from) + QStringList{"mousedown", "1"} + moveTo(to));
    REQUIRE(eventually([&] {
      return scrubber->isSliderDown() &&
             std::abs(scrubber->pixelOf(scrubber->value()) - scrubber->pixelOf(to)) <= 1;
    }));
    const int reached = scrubber->value();
    REQUIRE(pausesAt(reached));
    user.desktop().input({"mouseup", "1"});
    REQUIRE(eventually([&] { return !scrubber->isSliderDown(); }));
    return reached;
  }

  void checkShows(int sample) const {
    REQUIRE(pausesAt(sample));
    const MassGrid& shown = session.snapshot()->belief.value().mass;
    const MassGrid& had = live[sample].belief();
    REQUIRE(shown.mass.size() == had.mass.size());
    CHECK((shown.mass == had.mass).all());
    CHECK((shown.grid.origin == had.grid.origin));
    CHECK(session.snapshot()->reality.value().direction.has_value());
    const Features& features = live[sample].observation().features;
    const auto plotEnds = [&](const QString& name, double y) {
      const auto& curves = user.find<Plot>(name)->chart().curves;
      return !curves.empty() && !curves.back().points.empty() &&
             (curves.back().points.back() - QPointF(sample * kSamplePeriod, y)).manhattanLength() < 1e-4;
    };
    CHECK(eventually([&] { return plotEnds("Entropy", features.entropy); }));
    CHECK(eventually([&] { return plotEnds("Value", value(features.vector())); }));
  }
};

TEST_CASE_METHOD(Projection, "scrubbing and stepping a replay show the belief that the live run had",
                 "[lesson]") {
  checkShows(scrub(length / 4, 3 * length / 4));
  const int sample = scrub(length / 2, length / 3);
  checkShows(sample);
  user.desktop().input({"key", "period", "period", "Right"});
  checkShows(sample + 3);
  user.click("step back");
  checkShows(sample + 2);

  user.desktop().input({"key", "plus", "plus", "plus", "p"});
  REQUIRE(eventually([this] { return !session.running(); }));
  CHECK(user.find<QComboBox>("speed")->currentText() == "8× speed");
  CHECK(user.reads(outcomeText(workspace.demonstrations().items.at(0).outcome.value())));
  user.press("comma");
  checkShows(length - 1);
  user.startSearch();
  CHECK_FALSE(user.sees("scrubber"));
  CHECK(user.context().problems.messages().empty());
}

TEST_CASE_METHOD(Projection, "a replay is trimmed at the moment on show, and made whole again", "[lesson]") {
  const auto stored = [this] { return workspace.demonstrations().items.at(0); };
  const int begin = scrub(0, length / 4);
  user.click("trim start");
  REQUIRE(eventually([this] { return user.reads("Keeps"); }));
  const int end = scrub(begin, length / 2);
  user.press("bracketright");
  REQUIRE(eventually([this] { return user.reads("s, excluded"); }));
  CHECK(stored().trim.value().begin == begin);
  CHECK(stored().trim.value().end == end);
  checkShows(scrub(end, 3 * length / 4));

  user.click("undo trim");
  REQUIRE(eventually([this] { return !user.reads("Keeps"); }));
  CHECK_FALSE(stored().trim);
  CHECK_FALSE(stored().excluded);
}

/// Pushes the plug blindfolded towards the wall, holding it at each sample to look at the whole window.
/// The last look is that of the first contact.
std::vector<QImage> looksUntilContact(const std::filesystem::path& folder, const Trial& trial) {
  remove_all(folder);
  const Workspace workspace(folder);
  addOneDemonstration(workspace);
  User user(workspace);
  Session& session = user.context().session;
  const auto looked = std::make_shared<std::counting_semaphore<>>(0);
  const auto input = std::make_shared<HandInput>();
  input->setVelocity({{-0.4, 0, 0}, Vec3::Zero()});
  session.begin(
      {"Ada", trial.scene, Activity::Search, {}, Sight::Blindfold}, [&](LiveEpisode::Viewer viewer) {
        const auto held = [looked,
                           viewer = std::move(viewer)](const std::shared_ptr<const Snapshot>& snapshot) {
          viewer(snapshot);
          std::this_thread::sleep_for(Snapshot::kInterval);  // so that the next sample is due to be shown
          looked->acquire();
        };
        return std::make_unique<LiveEpisode>(
            workspace, LiveEpisode::Teaching{trial.scene, "Ada", Sight::Blindfold, trial}, input, held);
      });
  const auto drawn = [&](int sample) {
    if (!session.snapshot() || std::ssize(session.snapshot()->history) != sample) return false;
    const auto& curves = user.find<Plot>("Force (N)")->chart().curves;
    return (curves.empty() ? 0 : curves.front().points.size()) == sample &&
           user.reads("Hidden while you are blindfolded") &&
           user.look() == user.window().grab().toImage().convertToFormat(user.look().format());
  };
  std::vector<QImage> looks;
  for (int sample = 0; eventually([&] { return drawn(sample); }); ++sample) {
    QCoreApplication::processEvents();  // the plots' queued drawing
    looks.push_back(user.window().grab().toImage());
    if (session.snapshot()->touch.reading.touching) break;
    looked->release();
  }
  looked->release(1'000'000);
  session.finish();
  REQUIRE(eventually([&] { return !session.running(); }));
  return looks;
}

TEST_CASE(
    "in Blindfold, two hidden starts with the same input and noise look the same until the first contact",
    "[lesson]") {
  const ScratchFolder folder;
  Trial near = TrialSeries{loadScene(kDefaultScene)}.trial(0);
  Trial far = near;
  near.start.position = Vec3(0.02, -0.2, 0.1) - near.scene.toWall(Vec3::Zero());
  far.start.position = near.start.position + Vec3(0.02, 0.4, -0.15);

  const std::vector<QImage> from_near = looksUntilContact(folder.path(), near);
  const std::vector<QImage> from_far = looksUntilContact(folder.path(), far);
  const std::size_t contact = from_near.size() - 1;
  REQUIRE(contact > 5);
  REQUIRE(from_far.size() > from_near.size());
  for (std::size_t sample = 0; sample < contact; ++sample) {
    CAPTURE(sample);
    CHECK(from_near[sample] == from_far[sample]);
  }
  CHECK(from_near[contact - 1] != from_near.front());
  CHECK(from_near[contact] != from_far[contact]);
}

}  // namespace
}  // namespace blindplug

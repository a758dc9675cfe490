#include <QComboBox>
#include <QSlider>
#include <QStyle>

#include "core/scene/scene_json.h"
#include "sim/workflow/compare.h"
#include "sim/workflow/teach.h"
#include "sim/workflow/train.h"
#include "tests/ui/user.h"
#include "ui/state/policy_pictures.h"
#include "ui/style/text.h"
#include "ui/view/portrait_marks.h"

namespace blindplug {
namespace {

/// Four demonstrations, and a small Q-EM policy of each name.
void addSmallPolicies(const Workspace& workspace, const std::vector<std::string>& names) {
  teach(workspace, {loadScene(kDefaultScene), 4, 1}, {});
  TrainRequest request;
  request.settings.components = 6;
  request.settings.fits = 1;
  for (const std::string& name : names) {
    request.name = name;
    ++request.settings.seed;
    train(workspace, request, {});
  }
}

void dragBy(const User& user, const QWidget* widget, const QPoint& from, int pixels) {
  const QPoint start = widget->mapToGlobal(from);
  user.desktop().input({"mousemove", QString::number(start.x()), QString::number(start.y()), "mousedown", "1",
                        "mousemove_relative", "--", QString::number(pixels), "0", "mouseup", "1"});
}

void dragHandle(const User& user, const QString& name, int pixels) {
  constexpr int kHandle = 12;
  const auto* slider = user.find<QSlider>(name);
  const int x = QStyle::sliderPositionFromValue(slider->minimum(), slider->maximum(), slider->value(),
                                                slider->width() - kHandle);
  dragBy(user, slider, {x + kHandle / 2, slider->height() / 2}, pixels);
}

/// Exports the view, and tells whether the file has the pixels that are on the screen.
bool exportsWhatIsShown(const User& user, const QString& name, const std::filesystem::path& stem) {
  user.press("ctrl+e");
  user.answerFileDialog(stem);
  const QString file = pathText(stem) + ".png";
  return eventually([&] { return QImage(file).convertToFormat(QImage::Format_RGB32) == user.look(name); });
}

}  // namespace

TEST_CASE("a policy's value, extremes, field and Gaussians are drawn and follow their sliders", "[window]") {
  const ScratchFolder folder;
  const Workspace workspace(folder.path());
  addSmallPolicies(workspace, {"qem"});
  User user(workspace);
  const auto seen = [&](const QColor& color) { return user.pixelsOf(color, "room"); };
  const QTabBar* pages = user.find<QTabWidget>("layers")->tabBar();
  user.clickAt(pages, pages->tabRect(1).center());

  const QColor middling = colorAt(ColorMap::Value, 0.4);
  user.click("Value (reward)");
  REQUIRE(eventually([&] { return seen(middling) > 200; }));
  dragHandle(user, "threshold", 300);
  CHECK(eventually([&] { return user.reads("Values above") && seen(middling) < 10; }));

  REQUIRE(seen(PolicyPictures::kWorstStyle.color) < 50);
  user.click("Best and worst");
  CHECK(eventually([&] { return user.reads("worst ") && seen(PolicyPictures::kWorstStyle.color) > 100; }));
  user.click("Best and worst");

  const QColor yellow = policyStyle(Method::Qem).color;
  REQUIRE(seen(yellow) < 50);
  user.click("Vector field");
  CHECK(eventually([&] { return seen(yellow) > 200; }));
  const int without_gaussians = seen(kGaussianColor);
  user.click("Gaussians, to 1 σ");
  CHECK(eventually([&] { return seen(kGaussianColor) > without_gaussians; }));
  const ViewModel& view = user.context().view;
  const Vec3 lowest = portray(workspace.loadPolicy("qem").model, view.scene(), -13).gaussians.at(0).center;
  REQUIRE(view.portrait().gaussians.at(0).center != lowest);
  dragHandle(user, "entropy", -300);
  CHECK(eventually(
      [&] { return user.reads("−13.0 nats") && view.portrait().gaussians.at(0).center == lowest; }));

  CHECK(user.find("entropy")->visibleRegion().boundingRect() == user.find("entropy")->rect());
  CHECK(exportsWhatIsShown(user, "room", folder.path() / "field"));
  CHECK(user.context().problems.messages().empty());
}

TEST_CASE("policies side by side share a camera, end as in a comparison, and give way to a person",
          "[window]") {
  const ScratchFolder folder;
  const Workspace workspace(folder.path());
  addSmallPolicies(workspace, {"first", "second"});
  const TrialSeries series{loadScene(kDefaultScene), StartKind::Beside, Until::Found, 2};
  const Comparison alone = compare(loadTeams(workspace, {"first", "second", kGreedy}), series, {});
  User user(workspace);
  const Session& session = user.context().session;

  user.openStep(2);
  user.choose("Starts", "Beside");
  user.choose("Until", "found");
  user.fill("Episode", "2");
  // The control is hidden until something plays, and the run might end before it could be clicked.
  user.window().findChild<QComboBox*>("speed")->setCurrentText("8× speed");
  user.click("watch side by side");
  REQUIRE(eventually([&] { return user.sees("room 3") && !session.running(); }));
  CHECK_FALSE(user.sees("room"));
  for (int lane = 0; lane < 3; ++lane) {
    const Outcome& expected = alone.rows[lane * series.episodes + 1].outcome;
    CHECK(session.snapshot()->lanes.at(lane)->reality.value().outcome.search_path == expected.search_path);
    CHECK(user.find<QLabel>(QString("standing %1").arg(lane + 1))
              ->text()
              .contains(metresText(expected.search_path)));
    CHECK(
        eventually([&] { return user.pixelsOf(Theme::kMostLikely, QString("room %1").arg(lane + 1)) > 10; }));
  }
  CHECK(exportsWhatIsShown(user, "side by side", folder.path() / "three"));

  user.window().activateWindow();
  const QImage before = user.look("room 3");
  dragBy(user, user.find("room 1"), {40, 40}, 60);
  CHECK(eventually([&] { return user.look("room 3") != before; }));

  user.click("single view");
  REQUIRE(eventually([&] { return user.sees("room") && !user.sees("side by side"); }));
  const auto* button = user.find("watch side by side");
  user.startSearch();
  CHECK_FALSE(button->isEnabled());
  CHECK(user.context().problems.messages().empty());
}

TEST_CASE("without OpenGL, Q-Greedy trains with no demonstrations and runs beside Greedy", "[window]") {
  const ScratchFolder folder;
  const Workspace workspace(folder.path());
  workspace.setExcluded(addOneDemonstration(workspace).id, true);
  User user(workspace, Desktop::Graphics::None);

  user.openStep(1);
  user.choose("Method", "Q-Greedy");
  user.click("Expert settings");
  CHECK(user.find("Weights")->isEnabled());
  user.fill("Components", "3");
  user.fill("Fits", "1");
  user.click("train");
  REQUIRE(eventually([&] { return user.reads("150 searches by Greedy"); }));
  CHECK(workspace.loadPolicy("qgreedy").settings.method == Method::Qgreedy);

  user.openStep(2);
  user.click("watch side by side");
  REQUIRE(eventually([&] { return user.reads("Searching, 0.") && user.reads("needs OpenGL"); }));
  user.click("stop");
  CHECK(eventually([&] { return !user.context().session.running() && !user.reads("Searching"); }));
  user.click("single view");
  CHECK(eventually([&] { return user.sees("no opengl"); }));
}

}  // namespace blindplug

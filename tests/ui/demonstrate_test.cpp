#include <QWindow>

#include "tests/ui/user.h"

namespace blindplug {
namespace {

/// A user at a workspace that already holds one synthetic demonstration.
struct Classroom {
  ScratchFolder folder;
  Workspace workspace{folder.path()};
  Demonstration synthetic = addOneDemonstration(workspace);
  User user{workspace};

  const Snapshot& snapshot() const { return *user.context().session.snapshot(); }
  bool lists(std::size_t count) const {
    return eventually([&] { return user.context().store.demonstrations().size() == count; }) &&
           workspace.demonstrations().items.size() == count;
  }
};

}  // namespace

TEST_CASE_METHOD(Classroom, "a blindfolded window looks the same wherever the plug starts", "[window]") {
  // The timeline is the last thing to be drawn, and is empty until the first snapshot.
  const auto settledLook = [this] {
    REQUIRE(eventually([this] { return user.reads("Hidden while you are blindfolded"); }));
    REQUIRE(eventually([this] {
      return user.look() == user.window().grab().toImage().convertToFormat(user.look().format());
    }));
    return user.look();
  };
  const auto revealStart = [this] {
    user.press("f");
    REQUIRE(eventually([this] { return snapshot().finished && user.reads("contradiction"); }));
    return snapshot().reality.value().position;
  };

  user.startSearch();
  const QImage first_look = settledLook();
  const Vec3 first_start = revealStart();
  user.startSearch();
  CHECK(settledLook() == first_look);
  CHECK(revealStart() != first_start);

  user.startSearch();
  user.moveWith("e");
  CHECK_FALSE(user.sees("room"));
  CHECK_FALSE(user.sees("demonstrations"));
  CHECK_FALSE(user.reads("travelled"));
  CHECK(eventually([this] { return !user.reads("nats"); }));
}

TEST_CASE_METHOD(Classroom, "the belief sight draws the belief but not the plug", "[window]") {
  user.choose("Sight", "Belief");
  user.startSearch();
  CHECK(eventually([this] { return user.pixelsOf(colorAt(ColorMap::Belief, 1), "room") > 1000; }));
  user.click("Belief");
  user.click("Most likely state");
  REQUIRE(eventually([this] {
    return user.pixelsOf(colorAt(ColorMap::Belief, 1), "room") + user.pixelsOf(Theme::kMostLikely, "room") ==
           0;
  }));

  const QImage empty_room = user.look("room");
  user.moveWith("d");
  CHECK(user.look("room") == empty_room);
  user.press("f");
  CHECK(eventually([&] { return user.look("room") != empty_room; }));
}

TEST_CASE_METHOD(Classroom, "next keeps a search, redo and discard do not, and a discard can be undone",
                 "[window]") {
  user.startSearch();
  user.moveWith("d");
  user.startSearch();
  user.moveWith("Up");
  user.press("r");
  REQUIRE(eventually([this] { return user.context().session.snapshot() && snapshot().time == 0; }));
  user.moveWith("q");
  user.press("x");
  REQUIRE(eventually([this] { return snapshot().finished; }));
  CHECK(lists(2));

  user.press("ctrl+z");
  CHECK(lists(3));
  user.click("undo");
  CHECK(lists(4));
}

TEST_CASE_METHOD(Classroom, "the captured mouse moves the plug, and comes back to where it was", "[window]") {
  user.startSearch();
  user.desktop().input({"mousemove", "500", "300", "key", "m"});
  REQUIRE(eventually([this] { return user.reads("Esc frees the pointer"); }));

  // Farther in all than the screen is high: only a pointer that is put back in the centre can go on.
  for (int stroke = 0; stroke < 10; ++stroke) {
    const double begun = snapshot().time;
    user.desktop().input({"mousemove_relative", "--", "0", "-100"});
    REQUIRE(eventually([&] { return snapshot().time > begun + 0.25; }));
  }
  CHECK(user.recentMove().z() > 0.15);
  user.press("Escape");
  CHECK(eventually([] { return QCursor::pos() == QPoint(500, 300) && QWidget::mouseGrabber() == nullptr; }));
}

TEST_CASE_METHOD(Classroom, "a held key moves the plug steadily, until the window loses the focus",
                 "[window]") {
  user.startSearch();
  user.desktop().input({"keydown", "q"});
  // Long enough for the key to repeat; at 0.1 m/s, two seconds are 0.2 m.
  REQUIRE(eventually([this] { return snapshot().time > 2.5; }));
  CHECK(user.recentMove().x() > 0.18);

  QWidget other_window;
  other_window.show();
  REQUIRE(eventually([&] { return other_window.windowHandle()->isExposed(); }));
  other_window.activateWindow();
  REQUIRE(eventually([&] { return other_window.isActiveWindow(); }));
  const double left_at = snapshot().time;
  REQUIRE(eventually([&] { return snapshot().time > left_at + 3; }));
  CHECK(user.recentMove().norm() < 0.005);
  user.desktop().input({"keyup", "q"});
}

TEST_CASE_METHOD(Classroom, "closing the window keeps the search in progress", "[window]") {
  user.startSearch();
  user.moveWith("a");
  user.press("ctrl+q");
  REQUIRE(eventually([this] { return !user.window().isVisible(); }));
  const std::vector<Demonstration> all = workspace.demonstrations().items;
  CHECK(all.size() == 2);
  CHECK(std::ranges::all_of(all, [](const Demonstration& d) { return d.outcome.has_value(); }));
}

}  // namespace blindplug

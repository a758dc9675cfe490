#include <SDL.h>

#include <QCheckBox>
#include <QWindow>
#include <csignal>
#include <cstring>

#include "core/scene/scene_json.h"
#include "tests/ui/ear.h"
#include "tests/ui/user.h"
#include "ui/feel/senses.h"

namespace blindplug {
namespace {

/// A gamepad inside SDL, plugged in while this lives.
class VirtualGamepad {
 public:
  VirtualGamepad() {
    SDL_VirtualJoystickDesc description{};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    description.naxes = SDL_CONTROLLER_AXIS_MAX;
    description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    description.vendor_id = description.product_id = Desktop::kGamepadId;
    description.name = "<b>Test pad";
    description.userdata = this;
    description.Rumble = [](void* self, Uint16 heavy, Uint16 light) {
      static_cast<VirtualGamepad*>(self)->motors_ = {heavy, light};
      return 0;
    };
    index_ = SDL_JoystickAttachVirtualEx(&description);
    joystick_ = SDL_JoystickOpen(index_);
    if (joystick_ == nullptr) throw Error("No virtual gamepad: {}", SDL_GetError());
  }
  VirtualGamepad(const VirtualGamepad&) = delete;
  VirtualGamepad& operator=(const VirtualGamepad&) = delete;
  ~VirtualGamepad() {
    SDL_JoystickClose(joystick_);
    SDL_JoystickDetachVirtual(index_);
  }

  /// From −1 to 1. A trigger rests at −1.
  void set(SDL_GameControllerAxis axis, double value) {
    SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(value * SDL_JOYSTICK_AXIS_MAX));
  }

  /// Down and up again before the window can look.
  void press(SDL_GameControllerButton button) {
    for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
      SDL_JoystickSetVirtualButton(joystick_, button, state);
      SDL_JoystickUpdate();
    }
  }

  bool still() const { return motors_.first == 0 && motors_.second == 0; }
  bool tellsOfPressureAlone() const { return motors_.first > 0 && motors_.second == 0; }

 private:
  int index_;
  SDL_Joystick* joystick_;
  std::pair<Uint16, Uint16> motors_;
};

struct Player {
  ScratchFolder folder;
  Workspace workspace{folder.path()};
  Demonstration synthetic = addOneDemonstration(workspace);
  User user{workspace, Desktop::Graphics::None};
  std::optional<VirtualGamepad> pad;

  const Session& session() const { return user.context().session; }

  std::filesystem::path recordSound() const {
    std::filesystem::path file = folder.path() / "sound.raw";
    qputenv("SDL_AUDIODRIVER", "disk");
    qputenv("SDL_DISKAUDIOFILE", file.c_str());
    return file;
  }

  void plugIn() {
    REQUIRE(user.reads("No gamepad"));
    pad.emplace();
    REQUIRE(eventually([this] { return user.reads("<b>Test pad"); }));
  }

  void startWithGamepad() {
    const auto before = session().snapshot();
    pad->press(SDL_CONTROLLER_BUTTON_A);
    REQUIRE(eventually(
        [&] { return session().teaching() && session().snapshot() && session().snapshot() != before; }));
  }

  /// Some starts are beside the wall. Those, and any other that has not come to rest on it, are redone.
  void driveIntoSomething() {
    pad->set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    REQUIRE(eventually([this] {
      const auto& now = session().snapshot();
      if (now && (now->time > 8 || now->finished)) {
        pad->press(SDL_CONTROLLER_BUTTON_X);
        eventually([this] {
          return session().teaching() && !(session().snapshot() && session().snapshot()->time > 8);
        });
        return false;
      }
      return now && now->touch.reading == ContactReading{true, Sides::kAhead} && pad->tellsOfPressureAlone();
    }));
  }

  bool comesToRest() const {
    const double from = session().snapshot()->time;
    return eventually([&] { return session().snapshot()->time > from + 3; }) &&
           user.recentMove().norm() < 0.005;
  }
};

/// What SDL's disk driver has written so far.
Sound soundIn(const std::filesystem::path& file) {
  const std::string bytes = exists(file) ? readFile(file, 1U << 30U) : "";
  Sound sound(bytes.size() / sizeof(Synthesiser::Stereo));
  std::memcpy(static_cast<void*>(sound.data()), bytes.data(), std::span(sound).size_bytes());
  return sound;
}

}  // namespace

TEST_CASE_METHOD(Player, "a gamepad starts a search, drives to the wall, and is felt and heard there",
                 "[lesson]") {
  const std::filesystem::path recording = recordSound();
  const auto hears = [&](const ContactReading& reading) {
    return eventually([&] {
      const Sound sound = soundIn(recording);
      return sound.size() > kEarFrames && readingHeardIn(sound) == reading;
    });
  };
  plugIn();
  CHECK(SDL_WasInit(SDL_INIT_AUDIO) == 0);
  startWithGamepad();
  CHECK(user.reads("With the gamepad"));
  CHECK(eventually([this] { return !pad->still(); }));
  CHECK(eventually([this] { return pad->still(); }));

  driveIntoSomething();
  CHECK(hears({true, Sides::kAhead}));
  user.click("rumble");
  CHECK(eventually([this] { return pad->still(); }));
  user.press("F8");
  CHECK(eventually([this] { return !pad->still(); }));

  pad->set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
  pad->set(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
  CHECK(eventually([this] { return pad->still() && user.recentMove().x() > 0.02; }));
  CHECK(hears({}));
  pad->press(SDL_CONTROLLER_BUTTON_B);
  CHECK(eventually([this] { return user.reads("2 demonstrations") && !session().running(); }));
  CHECK(eventually([] { return SDL_WasInit(SDL_INIT_AUDIO) == 0; }));
  CHECK(user.context().problems.messages().empty());
}

TEST_CASE_METHOD(Player, "only a search that connects ends on the top note", "[lesson]") {
  const std::filesystem::path recording = recordSound();
  ProblemLog problems;
  Session search(problems);
  const Senses senses(search, &user.window());
  // The planner stands in for a person.
  const Scene scene = loadScene("socket-a");
  for (const bool connects : {false, true}) {
    std::filesystem::remove(recording);
    search.begin({"", scene, Activity::Search}, [&](LiveEpisode::Viewer viewer) {
      const Trial trial{scene, makeStart(scene, StartKind::Beside, 0, 1), 1,
                        connects ? Until::Connected : Until::Found};
      return std::make_unique<LiveEpisode>(loadContender(workspace, "planner"), trial, std::move(viewer));
    });
    REQUIRE(eventually(
        [&] { return !search.running() && exists(recording) && SDL_WasInit(SDL_INIT_AUDIO) == 0; }));

    const Sound sound = soundIn(recording);
    double top_note = 0;
    for (std::size_t from = 0; from + kEarFrames <= sound.size(); from += kEarFrames)
      top_note = std::max(top_note, amplitudeAt(SoundView(sound).subspan(from, kEarFrames), 1046.5)[0]);
    CAPTURE(top_note);
    CHECK((top_note > 0.03) == connects);
  }
}

TEST_CASE_METHOD(Player, "unplugging the gamepad stops the plug, and another carries on", "[lesson]") {
  plugIn();
  startWithGamepad();
  pad->set(SDL_CONTROLLER_AXIS_LEFTY, -1);
  REQUIRE(eventually([this] { return user.recentMove().z() > 0.02; }));
  pad.reset();
  REQUIRE(eventually([this] { return user.reads("No gamepad") && !user.reads("With the gamepad"); }));
  CHECK(comesToRest());

  plugIn();
  pad->set(SDL_CONTROLLER_AXIS_LEFTX, 1);
  CHECK(eventually([this] { return user.recentMove().y() > 0.02; }));
  pad->press(SDL_CONTROLLER_BUTTON_Y);
  CHECK(eventually([this] { return !session().running() && user.reads("1 demonstration"); }));
  CHECK(user.context().problems.messages().empty());
}

TEST_CASE_METHOD(Player, "the gamepad does nothing while another window is in front", "[lesson]") {
  plugIn();
  startWithGamepad();
  pad->set(SDL_CONTROLLER_AXIS_LEFTX, -1);
  REQUIRE(eventually([this] { return user.recentMove().y() < -0.02; }));

  QWidget other_window;
  other_window.show();
  REQUIRE(eventually([&] { return other_window.windowHandle()->isExposed(); }));
  other_window.activateWindow();
  REQUIRE(eventually([&] { return other_window.isActiveWindow(); }));
  pad->press(SDL_CONTROLLER_BUTTON_B);
  CHECK(comesToRest());
  CHECK(session().teaching());
}

TEST_CASE_METHOD(Player, "a missing sound device is no problem, and is not mentioned when muted",
                 "[lesson]") {
  qputenv("SDL_AUDIODRIVER", "absent");
  user.startSearch();
  CHECK(eventually([this] { return user.reads("No sound device"); }));
  user.moveWith("w");
  CHECK(user.context().problems.messages().empty());

  user.press("F7");
  REQUIRE(eventually([this] { return !user.reads("No sound device"); }));
}

TEST_CASE_METHOD(Player, "sound, volume and rumble are remembered", "[lesson]") {
  user.click("volume");
  user.click("sound");
  REQUIRE(eventually([this] { return !user.find<QCheckBox>("sound")->isChecked(); }));
  const int volume = user.window().findChild<Senses*>()->volume();
  CHECK(volume < 70);

  QWidget next_launch;
  const Senses senses(session(), &next_launch);
  CHECK_FALSE(senses.sound()->isChecked());
  CHECK(senses.rumble()->isChecked());
  CHECK(senses.volume() == volume);
}

TEST_CASE("SDL leaves Ctrl+C and SIGTERM alone", "[lesson]") {
  const int number = GENERATE(SIGINT, SIGTERM);
  const auto handler = std::signal(number, SIG_DFL);  // SDL takes only those that nobody handles
  const Gamepad gamepad;
  CHECK(SDL_WasInit(SDL_INIT_EVENTS) != 0);
  CHECK(std::signal(number, handler) == SIG_DFL);
}

}  // namespace blindplug

#include "ui/feel/gamepad.h"

#include "ui/feel/sdl_subsystem.h"

namespace blindplug {
namespace {

std::optional<PadButton> padButtonOf(Uint8 button) {
  switch (button) {
    case SDL_CONTROLLER_BUTTON_A:
      return PadButton::A;
    case SDL_CONTROLLER_BUTTON_B:
      return PadButton::B;
    case SDL_CONTROLLER_BUTTON_X:
      return PadButton::X;
    case SDL_CONTROLLER_BUTTON_Y:
      return PadButton::Y;
    default:
      return std::nullopt;
  }
}

}  // namespace

struct Gamepad::Device {
  SdlSubsystem sdl{SDL_INIT_GAMECONTROLLER};
  std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> pad{nullptr,
                                                                              SDL_GameControllerClose};
};

Gamepad::Gamepad() {
  // SDL has no window here, so it cannot know who has the focus.
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  device_ = std::make_unique<Device>();
}

Gamepad::~Gamepad() = default;

std::vector<PadButton> Gamepad::poll() {
  std::vector<PadButton> pressed;
  if (!device_->sdl.running()) return pressed;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type != SDL_CONTROLLERBUTTONDOWN) continue;
    if (const auto button = padButtonOf(event.cbutton.button)) pressed.push_back(*button);
  }
  auto& pad = device_->pad;
  if (pad && SDL_GameControllerGetAttached(pad.get()) == SDL_FALSE) pad.reset();
  for (int index = 0; !pad && index < SDL_NumJoysticks(); ++index) {
    if (SDL_IsGameController(index) == SDL_FALSE) continue;
    pad.reset(SDL_GameControllerOpen(index));
    SDL_GameControllerUpdate();  // or its triggers would read as half pulled
  }
  return pressed;
}

std::optional<std::string> Gamepad::name() const {
  if (!device_->pad) return std::nullopt;
  const char* name = SDL_GameControllerName(device_->pad.get());
  return name != nullptr && *name != '\0' ? name : "Gamepad";
}

Sticks Gamepad::sticks() const {
  SDL_GameController* pad = device_->pad.get();
  if (pad == nullptr) return {};
  const auto axis = [pad](SDL_GameControllerAxis which) {
    return SDL_GameControllerGetAxis(pad, which) / double{SDL_JOYSTICK_AXIS_MAX};
  };
  const auto held = [pad](SDL_GameControllerButton which) { return SDL_GameControllerGetButton(pad, which); };
  // SDL's y points down.
  return {Vec2(axis(SDL_CONTROLLER_AXIS_LEFTX), -axis(SDL_CONTROLLER_AXIS_LEFTY)),
          Vec2(axis(SDL_CONTROLLER_AXIS_RIGHTX), -axis(SDL_CONTROLLER_AXIS_RIGHTY)),
          Vec2(held(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) - held(SDL_CONTROLLER_BUTTON_DPAD_LEFT),
               held(SDL_CONTROLLER_BUTTON_DPAD_UP) - held(SDL_CONTROLLER_BUTTON_DPAD_DOWN)),
          axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT),
          axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT),
          held(SDL_CONTROLLER_BUTTON_LEFTSHOULDER) != 0,
          held(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) != 0,
          held(SDL_CONTROLLER_BUTTON_RIGHTSTICK) != 0};
}

void Gamepad::rumble(const Rumble& rumble) {
  constexpr Uint32 kLasts = 500;  // [ms]
  const auto speed = [](float share) { return static_cast<Uint16>(share * SDL_MAX_UINT16); };
  // A pad without motors refuses, which is no error.
  if (device_->pad)
    SDL_GameControllerRumble(device_->pad.get(), speed(rumble.heavy), speed(rumble.light), kLasts);
}

}  // namespace blindplug

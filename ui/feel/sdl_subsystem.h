#pragma once

#include <SDL.h>

namespace blindplug {

/// Keeps a part of SDL running, if it can start. Two of these must not begin or end at the same time.
class SdlSubsystem {
 public:
  explicit SdlSubsystem(Uint32 flag) : flag_(flag) {
    // Or SDL would turn Ctrl+C and SIGTERM into events that nobody reads.
    SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_OVERRIDE);
    running_ = SDL_InitSubSystem(flag) == 0;
  }
  SdlSubsystem(const SdlSubsystem&) = delete;
  SdlSubsystem& operator=(const SdlSubsystem&) = delete;
  ~SdlSubsystem() {
    if (running_) SDL_QuitSubSystem(flag_);
  }

  bool running() const { return running_; }

 private:
  Uint32 flag_;
  bool running_ = false;
};

}  // namespace blindplug

#pragma once

#include <memory>

#include "core/base/names.h"
#include "core/base/random.h"
#include "core/sensing/calibration.h"

namespace blindplug {

/// What the emulator's scripted hand does with the holder. Each act goes on until another is asked for.
enum class Act {
  Trials,  ///< Start and Search in turn, for ever
  Start,   ///< holds it still at a new random place in the start box
  Search,  ///< searches from where it is, as one of the synthetic teachers, and stays where that ends
  // The motions that the steps of a calibration ask for.
  Air,
  Seat,
  Wall,
  Edges,
};

template <>
inline constexpr auto kNames<Act> = std::to_array<Named<Act>>({{Act::Trials, "trials"},
                                                               {Act::Start, "start"},
                                                               {Act::Search, "search"},
                                                               {Act::Air, "air"},
                                                               {Act::Seat, "seat"},
                                                               {Act::Wall, "wall"},
                                                               {Act::Edges, "edges"}});

/// The simulated holder as its devices would measure it: with noise, and in frames, and with a tool weight
/// and a bias, that are drawn from the seed.
class EmulatedHolder {
 public:
  EmulatedHolder(const Scene& scene, Seed seed);
  EmulatedHolder(const EmulatedHolder&) = delete;
  EmulatedHolder& operator=(const EmulatedHolder&) = delete;
  ~EmulatedHolder();

  // `time` [s] counts from 0. It may run back by up to a second, so that two devices can ask in turn.
  Pose bodyAt(double time);      ///< X_RB
  Wrench wrenchAt(double time);  ///< in F

  /// The hand first carries the holder to where the act begins.
  void perform(Act act);
  /// None while the holder is being carried.
  std::optional<Act> doing() const;
  /// Mounts another scene's socket. The hand goes to a start.
  void setScene(const Scene& scene);

  /// What a perfect calibration would find.
  const Calibration& hidden() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace blindplug

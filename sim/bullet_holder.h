#pragma once

#include "core/episode/episode.h"

namespace blindplug {

/// The plug on an impedance spring, in contact with the scene in Bullet. A command moves the spring's anchor,
/// never the plug. The wrench is the sum of the contact impulses;
/// it and the displacement get the scene's noise.
std::unique_ptr<Holder> makeBulletHolder(const Trial& trial);

inline Episode simulate(const Trial& trial, std::unique_ptr<Agent> agent) {
  return {trial, makeBulletHolder(trial), std::move(agent)};
}

}  // namespace blindplug

#pragma once

#include <functional>

#include "core/episode/episode.h"
#include "core/teachers/roster.h"
#include "sim/emulator/hand/routes.h"

namespace blindplug {

/// The true state of the emulated holder, in S.
struct Grip {
  Pose plug;
  Wrench wrench;
};

/// Gives the state one sample period later each time, and nothing once it is over.
using HandMotion = std::function<std::optional<Grip>()>;

HandMotion holding(const Grip& grip, double seconds);

/// Straight back from the wall, across, and straight in. There is no physics on the way, and so no contact.
HandMotion carrying(const Pose& from, const Vec3& to, const Scene& scene);

/// Round the route for ever, in Bullet. The hand has its eyes open, as whoever calibrates does.
HandMotion following(const Route& route, const Scene& scene, Seed seed);

/// A synthetic teacher's blind search. A plug that connects is then pushed home.
HandMotion searching(const Trial& trial, const TeacherStyle& teacher);

}  // namespace blindplug

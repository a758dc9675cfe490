#pragma once

#include <array>
#include <string_view>

namespace blindplug {

/// How a teacher narrows down where the plug is, once it is on the wall.
enum class Strategy {
  Straight,  ///< not at all: it heads for where it guesses the socket is
  SideEdge,  ///< slides to a side edge
  TopEdge,   ///< slides to the top edge
  BothEdges,
  Zigzag,
  Spiral,
  LetsGo,  ///< finds the edges, then leaves the wall to line up, as the paper's teacher 5 did
};

struct TeacherStyle {
  std::string_view name;
  Strategy strategy;
  double speed;         ///< far from the socket [m/s]
  double pressure;      ///< [N]
  double tremor;        ///< standard deviation of the heading [rad]
  double reaction;      ///< how long it keeps a heading before thinking again [s]
  double misjudgement;  ///< standard deviation of its slowly changing error about where the holes are [m]
};

/// The synthetic teachers. Together they are fitted to the distances and times of the paper's people,
/// and to nothing else.
inline constexpr auto kRoster = std::to_array<TeacherStyle>({
    {"synthetic-01", Strategy::SideEdge, 0.20, 5, 0.12, 0.15, 0.006},
    {"synthetic-02", Strategy::Straight, 0.16, 4, 0.20, 0.25, 0.008},
    {"synthetic-03", Strategy::TopEdge, 0.18, 6, 0.12, 0.15, 0.006},
    {"synthetic-04", Strategy::Zigzag, 0.22, 7, 0.20, 0.25, 0.009},
    {"synthetic-05", Strategy::LetsGo, 0.20, 4, 0.20, 0.25, 0.011},
    {"synthetic-06", Strategy::BothEdges, 0.24, 8, 0.15, 0.20, 0.007},
    {"synthetic-07", Strategy::Spiral, 0.20, 6, 0.25, 0.30, 0.010},
    {"synthetic-08", Strategy::SideEdge, 0.15, 9, 0.30, 0.35, 0.012},
    {"synthetic-09", Strategy::TopEdge, 0.22, 5, 0.25, 0.30, 0.009},
    {"synthetic-10", Strategy::Straight, 0.20, 8, 0.35, 0.40, 0.013},
});

}  // namespace blindplug

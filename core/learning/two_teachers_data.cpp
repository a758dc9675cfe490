// Where the demonstrations of two_teachers.h come from: a file, or two synthetic teachers.

#include <map>

#include "core/base/error.h"
#include "core/base/table.h"
#include "core/learning/two_teachers.h"

namespace blindplug::two_teachers {
namespace {

/// A hand that steers, with some lag and tremor, through its own rough idea of the waypoints.
Path traceRoute(std::vector<Eigen::Vector2d> waypoints, Random& random) {
  constexpr double kAim = 0.15;      // standard deviation of a waypoint
  constexpr double kReach = 0.4;     // this near a waypoint, the hand turns to the next
  constexpr double kAgility = 0.25;  // share of the heading corrected in a step
  constexpr double kTremor = 0.08;   // of the heading in a step [rad]
  const auto noise = [&] { return Eigen::Vector2d{random.normal(), random.normal()}; };
  for (Eigen::Vector2d& waypoint : waypoints) waypoint += kAim * noise();
  waypoints.push_back(kGoal);

  std::vector<Eigen::Vector2d> points{kStart + kAim * noise()};
  Eigen::Vector2d heading = (waypoints.front() - points.back()).normalized();
  for (const Eigen::Vector2d& waypoint : waypoints) {
    const double reach = &waypoint == &waypoints.back() ? kReach / 2 : kReach;
    while ((waypoint - points.back()).norm() > reach) {
      heading += kAgility * ((waypoint - points.back()).normalized() - heading) + kTremor * noise();
      heading.normalize();
      points.emplace_back(points.back() + kStep * heading);
    }
  }
  return Path::Map(points.front().data(), 2, std::ssize(points));
}

}  // namespace

std::vector<Demonstration> readDemonstrations(const std::filesystem::path& path) {
  constexpr std::array<std::string_view, 4> kColumns{"episode", "teacher", "x", "y"};
  constexpr double kLargestLabel = 1e9;
  constexpr double kLargestCoordinate = 10;  // the area, and a generous margin
  const NumberTable table = readNumberTable(path, kColumns, {.max_bytes = 4 * kMegabyte});

  std::map<std::pair<int, int>, std::vector<Eigen::Index>> rows_of;  // by teacher and episode
  for (Eigen::Index row = 0; row < table.values.cols(); ++row) {
    const Eigen::Vector4d cells = table.values.col(row);
    const auto refuse = [&](Eigen::Index column, std::string_view rule) {
      return Error("{}: line {}, column {}: {} is not {}.", path.string(), table.lines[row], kColumns[column],
                   cells(column), rule);
    };
    for (const Eigen::Index column : {0, 1}) {
      const double label = cells(column);
      if (label != std::floor(label) || std::abs(label) > kLargestLabel) {
        throw refuse(column, "a whole number of at most nine digits");
      }
    }
    for (const Eigen::Index column : {2, 3}) {
      if (std::abs(cells(column)) > kLargestCoordinate) {
        throw refuse(column, "in or near the area, which spans -5 to 5. Rescale the paths");
      }
    }
    rows_of[{static_cast<int>(cells(1)), static_cast<int>(cells(0))}].push_back(row);
  }
  if (rows_of.empty())
    throw Error("{}: has a header but no rows. Add a row for each point of each path.", path.string());

  std::vector<Demonstration> demonstrations;
  for (const auto& [label, rows] : rows_of) {
    if (rows.size() < 2) {
      throw Error("{}: line {}: is the only point of teacher {}'s episode {}. A path needs at least two.",
                  path.string(), table.lines[rows.front()], label.first, label.second);
    }
    demonstrations.push_back({label.first, table.values.bottomRows<2>()(Eigen::all, rows)});
  }
  return demonstrations;
}

std::vector<Demonstration> syntheticDemonstrations(Seed seed) {
  const std::vector<Eigen::Vector2d> round_the_obstacle{{0, -1.5},   {0, 1.4},    {-2, 1.4},
                                                        {-3.8, 1.6}, {-3.8, 3.6}, {-2, 4}};
  const std::vector<Eigen::Vector2d> detour{{2, -4}, {4.2, -3.6}, {4.2, -1}, {3.2, 1.2}, {0, 1.2}, {0, 3}};
  constexpr int kEach = 5;
  std::vector<Demonstration> demonstrations;
  for (int episode = 0; episode < 2 * kEach; ++episode) {
    Random random(seed, Stream::Demonstration, episode);
    const int teacher = 1 + episode / kEach;
    demonstrations.push_back({teacher, traceRoute(teacher == 1 ? round_the_obstacle : detour, random)});
  }
  return demonstrations;
}

}  // namespace blindplug::two_teachers

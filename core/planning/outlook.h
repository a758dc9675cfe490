#pragma once

#include "core/base/random.h"
#include "core/control/agent.h"

namespace blindplug {

struct Forecast {
  double distance = 0;  ///< expected, from here to the target [m]
  int corners = 0;      ///< of the plan, that any hypothesis heads for
};

/// What would come of each plan, from the present belief.
///
/// A plan is followed until something is felt, so each hypothesis is run along it to its first contact. Those
/// that would feel the same are one outcome. It costs the way so far, plus the costToGo of the doubt that is
/// left among them.
class Outlook {
 public:
  static constexpr int kMostCorners = 20;

  virtual ~Outlook() = default;

  virtual Forecast forecast(const Plan& plan) const = 0;
  /// A rough plan to start from, another each time.
  virtual Plan sketch(Random& random) const = 0;
  /// The size of the largest changes worth trying, on each axis [m].
  virtual Vec3 scale() const = 0;
};

}  // namespace blindplug

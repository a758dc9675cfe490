#pragma once

#include "core/planning/outlook.h"
#include "core/planning/terrain.h"

namespace blindplug {

/// Through the air, to the socket.
class Flight : public Outlook {
 public:
  /// The terrain must outlive this. There is at least one hypothesis.
  Flight(const Terrain& terrain, std::vector<Vec3> hypotheses);

  Forecast forecast(const Plan& plan) const override;
  Plan sketch(Random& random) const override;
  Vec3 scale() const override;

 private:
  const Terrain& terrain_;
  std::vector<Vec3> hypotheses_;
  Box doubt_;
};

}  // namespace blindplug

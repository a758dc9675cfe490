#pragma once

#include <QTabWidget>

#include "ui/state/context.h"

namespace blindplug {

class PolicyLayers;

/// A switch and a legend for each layer of the 3D view: the searches' on one page, a policy's on another.
class LayersPanel : public QTabWidget {
 public:
  explicit LayersPanel(Context& context);

  /// Whose pictures to draw, now or as soon as the workspace lists the policy.
  void choosePolicy(const std::string& name);

 private:
  PolicyLayers* policy_layers_;
};

}  // namespace blindplug

#pragma once

#include <QPushButton>

#include "sim/workflow/compare.h"
#include "ui/panels/check_list.h"
#include "ui/state/context.h"
#include "ui/state/task.h"

namespace blindplug {

/// Plays one episode of the ticked policies side by side. It never interrupts a person's search.
class SideBySideButton : public QPushButton {
 public:
  struct Choice {
    std::vector<PolicyChoice> policies;  ///< those that are ticked
    TrialSeries series;
    int episode = 0;  ///< counting from 0
  };

  SideBySideButton(Context& context, const CheckList& policies, std::function<Choice()> choose);

 private:
  bool personAtWork() const;
  void showWhetherPossible();
  void load();
  void begin(const std::vector<Contender>& contenders, const Choice& choice);

  Context& context_;
  const CheckList& policies_;
  std::function<Choice()> choose_;
  Task loading_;
};

}  // namespace blindplug

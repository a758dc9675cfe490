#pragma once

#include <QWidget>

#include "ui/holder/trial_ledger.h"

namespace blindplug {

/// A row for each socket, with a mark for each trial: filled once it is done, outlined while it is due.
class TrialTally : public QWidget {
 public:
  explicit TrialTally(const TrialLedger& ledger);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  const TrialLedger& ledger_;
};

}  // namespace blindplug

#pragma once

#include <QLabel>

#include "ui/state/context.h"

namespace blindplug {

/// Trims the demonstration that is being replayed, at the moment on show. It is hidden for anything else.
class TrimBar : public QWidget {
 public:
  explicit TrimBar(Context& context);

  /// For a menu, in which their keys work.
  QList<QAction*> menuActions() const { return {start_, end_, undo_}; }

 private:
  void trimHere(void (*trim)(const Workspace&, const std::string&, int));
  void showTrim();

  Context& context_;
  QAction* start_;
  QAction* end_;
  QAction* undo_;
  QLabel* kept_;
};

}  // namespace blindplug
